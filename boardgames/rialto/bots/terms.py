"""What one game's numbers come to, for the bots' prices. A ratio is to the printed game."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import fsum, sqrt
from operator import mul

from boardgames.rialto.engine.components import Box, Payout
from boardgames.rialto.engine.parameters import PRINTED


class Terms:
    def __init__(
        self, row: int, hidden_draw: int, limit: int, side_bonus: int, penalty: int, payout: Payout
    ) -> None:
        self.hidden_draw = hidden_draw
        dealt, usual = row + hidden_draw, PRINTED["row"] + PRINTED["hidden_draw"]
        self.hand: float = min(dealt, limit) / PRINTED["hand_limit"]
        """The cards that a player has to bid in a round."""
        self.kept: float = self.hand * usual / dealt
        """The share of a row that outlasts the discards."""
        self.blind: float = hidden_draw / PRINTED["hidden_draw"]
        self.side: float = side_bonus / PRINTED["side_bonus"]
        self.side_begun = PRINTED["side_bonus"] * sqrt(self.side)
        """The bonus, to a side that is only begun: more rivals race for a larger one."""
        self.penalty: float = penalty - PRINTED["pass_penalty"]
        """The points that a pass in the Bridge stage costs, over the printed ones."""
        self.shares = payout and [percent / 100 for percent in payout]
        """Of a district, by place. None is the printed halving, which has quicker sums."""


_terms = lru_cache(32)(Terms)


def terms_of(box: Box) -> Terms:
    """By its numbers alone: comparing two boxes' maps would cost a tenth of a move."""
    return _terms(
        box.row, box.hidden_draw, box.hand_limit, box.side_bonus, box.pass_penalty, box.payout
    )


def _counts(chances: Iterable[float]) -> list[float]:
    """The chance that just 0, 1, 2... of some independent things happen."""
    counts = [1.0]
    for chance in chances:
        pairs = zip([*counts, 0.0], [0.0, *counts], strict=True)
        counts = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return counts


def expected_share(shares: Sequence[float], ahead: Iterable[float]) -> float:
    """Of a district, given the chance of each rival's being ahead there."""
    return fsum(map(mul, shares, _counts(ahead)))


def expected_paid(shares: Sequence[float], present: Sequence[float]) -> float:
    """The share of a district that is paid out in all, given each seat's chance of being there."""
    totals = accumulate([0.0, *shares, *[0.0] * len(present)])
    return fsum(map(mul, totals, _counts(present)))
