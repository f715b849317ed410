"""The chance that a rival can beat a bid, by counting the ways that their hidden cards can fall."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import comb
from typing import TYPE_CHECKING, Any

from boardgames.analysis.statistics.counting import splits
from boardgames.core.fields import Field
from boardgames.core.variant import Variant
from boardgames.rialto.analysis.hands import check_box_holds, plain_bids, read_cards
from boardgames.rialto.engine.bids import best_bidder
from boardgames.rialto.engine.components import CARDS, JOKER, STAGES, Cards

if TYPE_CHECKING:
    import pandas as pd


def outbid_odds(
    row: Sequence[str],
    stage: str,
    *,
    seen: Sequence[str] = (),
    hidden: int | None = None,
    rival_wins_ties: bool = False,
    rules: Mapping[str, Any] | None = None,
) -> "pd.DataFrame":
    """For each `strength` that you might bid, the `chance` that a rival who took `row` can beat it.

    They also hold `hidden` cards, dealt at random from those in neither the row nor `seen`. They
    keep their best for this stage and use no building. `blind` treats the row as hidden too.
    `rules` may change `row`, `hand_limit`, and `hidden_draw`, which is the default of `hidden`.
    """
    import pandas as pd  # The auction screen loads this package, and needs no pandas.

    known, others = read_cards(Field(row, "row")), read_cards(Field(seen, "seen"))
    values = Variant.read("rialto", 2, rules).values
    size, limit = values["row"], values["hand_limit"]
    if len(known) > size:
        raise Field(row, "row").error("rialto.error.long-row", count=len(known), limit=size)
    check_box_holds(known + others)
    stage = Field(stage, "stage").choice(STAGES)
    pool = Counter(CARDS) - Counter(others)
    drawn = Field(hidden, "hidden").default(values["hidden_draw"])
    hidden = drawn.integer(0, pool.total() - len(known))
    doge_order = (1, 0) if Field(rival_wins_ties, "rival_wins_ties").flag() else (0, 1)

    def beats(reach: dict[int, float], mine: int) -> float:
        return sum(p * (best_bidder((mine, most), doge_order) == 1) for most, p in reach.items())

    knowing = _reach(stage, known, pool - Counter(known), hidden, limit)
    blind = _reach(stage, (), pool, len(known) + hidden, limit)
    rows = [(n, beats(knowing, n), beats(blind, n)) for n in range(1, limit + 1)]
    return pd.DataFrame(rows, columns=["strength", "chance", "blind"])


def _reach(
    stage: str, known: Cards, pool: Counter[str], hidden: int, limit: int
) -> dict[int, float]:
    """The chance of each strength being the most that the hand can bid."""
    ways: Counter[int] = Counter()
    for (own, jokers), count in splits(hidden, (pool[stage], pool[JOKER]), pool.total()):
        useful = (stage,) * (known.count(stage) + own) + (JOKER,) * (known.count(JOKER) + jokers)
        ways[max(plain_bids(stage, useful[:limit]))] += count
    return {strength: count / comb(pool.total(), hidden) for strength, count in ways.items()}
