"""The components of Rights, and where they all are at one moment."""

from functools import cache
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from boardgames.rights.engine.parameters import PRINTED

PATTERNS = tuple(map(int, PRINTED["cards"]))
HAND_SIZE = 3
PLAYER_COUNTS = range(3, 6)
_CARDS_TO_END: dict[int, int] = PRINTED["cards_to_end"]

HIDDEN = 0
"""Stands for a card that the viewer cannot see."""

Cards = tuple[int, ...]
_Item = TypeVar("_Item")


class Box(Struct, frozen=True, gc=False, cache_hash=True):
    """The numbers that one game is played with. `Box()` is the printed game."""

    coins: int = PRINTED["coins"]
    refusal: int = PRINTED["refusal"]
    fee: int = PRINTED["fee"]
    cards: tuple[int, ...] = tuple(PRINTED["cards"].values())
    """How many there are of each of `PATTERNS`."""
    cards_to_end: int | None = None
    """None leaves it to the number of players."""
    taker_plays_next: bool = PRINTED["taker_plays_next"]

    def copies(self, pattern: int) -> int:
        return self.cards[PATTERNS.index(pattern)]

    @property
    def deck(self) -> Cards:
        """Every card in the game, in order."""
        return _deck(self.cards)


@cache
def _deck(counts: tuple[int, ...]) -> Cards:
    return tuple(card for card, count in zip(PATTERNS, counts, strict=True) for _ in range(count))


class Offer(Struct, frozen=True, gc=False):
    card: int
    coins: int
    offerer: int


class State(Struct, frozen=True, gc=False):
    """Hands, tables and coins go by seat. Hands and tables are sorted; the deck is top first."""

    players: tuple[str, ...]
    hands: tuple[Cards, ...]
    tables: tuple[Cards, ...]
    coins: tuple[int, ...]
    deck: Cards
    mover: int | None
    pay_each: bool = False
    debt: bool = False
    turn: int = 0
    drawn: int | None = None
    """The card that the mover has just drawn, until they choose."""
    offer: Offer | None = None
    purses: tuple[int, ...] | None = None
    """The money as final scoring moves it. Set once the hands are shown; `coins` stays put."""
    pattern: int | None = None
    """The pattern being settled."""
    settled: bool = False
    masked: bool = False
    box: Box = Box()  # New fields go last: pickles hold them by position.

    @property
    def cards_to_end(self) -> int:
        return self.box.cards_to_end or _CARDS_TO_END[len(self.players)]

    def holding(self, seat: int, pattern: int) -> int:
        """Cards of a pattern, face up and in hand."""
        return self.tables[seat].count(pattern) + self.hands[seat].count(pattern)


def put(values: tuple[_Item, ...], seat: int, value: _Item) -> tuple[_Item, ...]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)


@cache
def with_card(cards: Cards, card: int) -> Cards:
    return tuple(sorted((*cards, card)))


@cache
def without_card(cards: Cards, card: int) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def to_move(state: State) -> str | None:
    return None if state.mover is None else state.players[state.mover]


def mask(state: State, player: str | None) -> State:
    deck = (HIDDEN,) * len(state.deck)
    if state.purses is not None:
        return replace(state, deck=deck, masked=True)
    hands = [*state.hands]
    for seat, name in enumerate(state.players):
        if name != player:
            hands[seat] = (HIDDEN,) * len(hands[seat])
    drawn = state.drawn if state.drawn is None or to_move(state) == player else HIDDEN
    return replace(state, hands=tuple(hands), deck=deck, drawn=drawn, masked=True)
