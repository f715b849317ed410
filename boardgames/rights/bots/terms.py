"""One game's numbers, as the bots price them."""

from functools import lru_cache
from math import exp, sqrt

from boardgames.rights.engine.parameters import PRINTED
from boardgames.rights.engine.state import HAND_SIZE, PATTERNS, Box

_NEXT_TO_NO_FEE = 0.1
_PAID_BY_THE_BROKE, _PAID_FOR_A_COIN = 0.28, 0.09
"""The share of fees paid in full rises with the coins dealt: fitted to `heuristic`'s games."""
_FULLEST = 1.25
"""The fullest table has about this many times the average table's cards."""


class Terms:
    """Money is in the printed game's coins, which the bots' constants are in too.

    Doubling the fee, the refusal and the purses would change nothing, so the fee sets the rate.
    """

    def __init__(self, box: Box, seats: int, debt: bool) -> None:
        self.coin = Box().fee / (box.fee or _NEXT_TO_NO_FEE)
        """What one of this game's coins is worth."""
        self.seats = seats
        self.fee, self.refusal = box.fee * self.coin, box.refusal * self.coin
        paid = _PAID_BY_THE_BROKE + _PAID_FOR_A_COIN * box.coins * self.coin
        self.paid = 1.0 if debt else min(paid, 1.0)
        """How much of a fee is felt: the box pays for whoever runs out of coins."""
        self.turn = float(box.taker_plays_next)
        """Whether taking a card brings a turn."""
        self.copies, self.cards = dict(zip(PATTERNS, box.cards, strict=True)), sum(box.cards)
        cards_to_end = box.cards_to_end or PRINTED["cards_to_end"][seats]
        self.end = min(cards_to_end, int(_FULLEST * (self.cards / seats - HAND_SIZE)))
        """The cards on the fullest table when the game ends, by that or by the deck."""
        self.card_worth = lru_cache(200_000)(self._card_worth)

    def _card_worth(self, card: int, mine: int, pool: int, turns: int, *rivals: int) -> float:
        """Roughly how much better off a seat is with a card than with a rival holding it."""
        unseen = self.copies[card] - 1 - mine - sum(rivals)
        # Each player is expected to get their share of the pattern's unseen cards.
        share = unseen / max(pool, 1)
        my_total = mine + share * (turns - 1)
        theirs = [count + share * (HAND_SIZE + turns - 1) for count in sorted(rivals)]
        doubt = 0.15 + 0.5 * sqrt(share * (HAND_SIZE + turns))
        shared = [count + 1 / len(theirs) for count in theirs]
        return self._standing(my_total + 1, theirs, doubt) - self._standing(my_total, shared, doubt)

    def _standing(self, mine: float, theirs: list[float], doubt: float) -> float:
        """The fees that I expect from a pattern, less those that I expect to pay."""
        margin = mine - max(theirs)
        leads = 1 / (1 + exp((0.5 - margin) / doubt))
        trails = 1 / (1 + exp((0.5 + margin) / doubt))
        return self.fee * (leads * sum(theirs) - self.paid * trails * mine)


terms_of = lru_cache(32)(Terms)
