"""Cards that a user lists, and what they can bid without buildings."""

from collections import Counter
from collections.abc import Iterable

from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.rialto.engine.bids import all_bids
from boardgames.rialto.engine.components import CARDS_PER_KIND, KINDS, Cards
from boardgames.rialto.engine.state import Bid, Board, in_order


def read_cards(cards: Field) -> Cards:
    return in_order(card.choice(KINDS) for card in cards.items())


def check_box_holds(cards: Iterable[str]) -> None:
    for kind, count in Counter(cards).items():
        if count > CARDS_PER_KIND:
            raise InputError("rialto.error.too-many", kind=kind, count=count, limit=CARDS_PER_KIND)


def plain_bids(stage: str, hand: Cards) -> dict[int, Bid]:
    """A bid for each strength in reach, weakest first. It saves Jokers where it can."""
    bids = sorted(all_bids(stage, Board(hand)).values(), key=lambda b: (b.strength, -b.jokers))
    return {bid.strength: bid for bid in bids}
