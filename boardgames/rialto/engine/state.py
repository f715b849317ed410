"""Where everything is at one moment. A seat is an index into `State.players`."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from boardgames.rialto.engine.components import (
    BUILDINGS,
    COPIES,
    COUNCILMEN,
    DISTRICTS,
    GONDOLA,
    GONDOLAS,
    JOKER,
    KINDS,
    Box,
    Cards,
    Link,
    Tile,
)
from boardgames.rialto.engine.parameters import PRINTED

HIDDEN = "hidden"
"""Stands for a card that the viewer cannot see."""
HIDDEN_TILE: Tile = (0, 0)

Decision = Literal[
    "first-building",
    "row",
    "green",
    "discard",
    "bid",
    "build",
    "bridge",
    "gondola",
    "send",
    "blue",
]

Step = Literal["first-buildings", "rows", "greens", "bids", "actions", "blues"]

_Item = TypeVar("_Item")
_RANK = {name: rank for rank, name in enumerate((*KINDS, *BUILDINGS))}


class Board(Struct, frozen=True, gc=False):
    """One player's things. Neutral has only a hand, a Doge space and councilmen."""

    hand: Cards = ()
    """In the order of `KINDS`."""
    gold: int = 0
    points: int = 0
    doge: int = 0
    reserve: int = 0
    buildings: tuple[str, ...] = ()
    """In the order of `BUILDINGS`."""
    used: tuple[str, ...] = ()
    """One entry for each copy used this round."""
    councilmen: tuple[int, ...] = (0,) * len(DISTRICTS)
    """In the order of `DISTRICTS`."""

    @property
    def supply(self) -> int:
        return COUNCILMEN - self.reserve - sum(self.councilmen)

    @property
    def unused(self) -> tuple[str, ...]:
        return without(self.buildings, self.used) if self.used else self.buildings

    def present(self, district: str) -> int:
        return self.councilmen[DISTRICTS.index(district)]


class Bid(Struct, frozen=True, gc=False):
    """What one player laid down in the stage `kind`. A pass has nothing, and strength 0."""

    kind: str
    cards: int = 0
    """Plain cards of the stage's kind."""
    jokers: int = 0
    yellow2: Cards = ()
    """The card turned by each yellow2."""
    yellow3: int = 0
    yellow4: Cards = ()
    """The card turned by each yellow4."""
    strength: int = 0

    @property
    def laid(self) -> Cards:
        """Every card that left the hand."""
        return (self.kind,) * self.cards + self.yellow2 + self.yellow4 + (JOKER,) * self.jokers

    @property
    def buildings(self) -> tuple[str, ...]:
        return (
            ("yellow2",) * len(self.yellow2)
            + ("yellow3",) * self.yellow3
            + ("yellow4",) * len(self.yellow4)
        )


class Crossing(Struct, frozen=True, gc=False):
    """A bridge or gondola on a link: `ends[0]` faces `link[0]`."""

    link: Link
    """As `Box.links` has it."""
    ends: tuple[int, int]

    @property
    def tile(self) -> Tile:
        return min(self.ends), max(self.ends)

    @property
    def is_gondola(self) -> bool:
        return self.ends == GONDOLA


@dataclass(frozen=True, slots=True)
class Recall:
    """What everyone saw and may remember. No rule reads it, so it makes no two tables differ."""

    rows: tuple[Cards, ...] = field(default=(), compare=False)
    """By seat, the row taken in this round. A game that starts in mid-round has none."""


class State(Struct, frozen=True, gc=False):
    box: Box
    players: tuple[str, ...]
    """Clockwise. Neutral, if it plays, is last, and so sits just before the first seat."""
    boards: tuple[Board, ...]
    doge_order: tuple[int, ...]
    """Seats, first place first. On one space, the earlier is higher in the stack."""
    districts: tuple[str, ...]
    """In round order."""
    crossings: tuple[Crossing, ...]
    bridges: tuple[Tile, ...]
    """The stack, top first."""
    side_bonuses: tuple[str, ...]
    deck: Cards
    """Top first."""
    discards: Cards
    seed: int
    round: int
    stage: str
    """One of "setup", "draft", `STAGES`, "blue" and "end"."""
    fresh: bool = True
    """Whether nothing has happened yet in this stage."""

    decision: Decision | None = None
    """What `mover` is asked. Both are None during automatic steps, and at the end."""
    mover: int | None = None
    step: Step | None = None
    """The part of the stage that is going round the table."""
    queue: tuple[int, ...] = ()
    """The seats whose turn is still to come in this step."""

    first_buildings: tuple[str, ...] = ()
    """Those taken so far at set-up."""
    rows: tuple[Cards, ...] = ()
    """Through phase I. A taken row is empty."""
    takers: tuple[int | None, ...] = ()
    """The seat that took each row."""
    hand_limit: int = PRINTED["hand_limit"]
    """Of the player who is using greens or discarding."""
    reshuffles: int = 0
    """So far in this round."""

    lead: int | None = None
    bids: tuple[Bid | None, ...] = ()
    """By seat, through a stage. None until that seat has bid or passed."""
    waited: tuple[int, ...] = ()
    """The seats that used yellow1 in this stage."""
    winner: int | None = None
    """Fixed once all have bid."""
    allowance: int = 0
    """What the mover has left: value to build, or councilmen to send."""
    destination: str | None = None
    """Where a `send` goes."""

    totals: tuple[int, ...] | None = None
    """By seat, the points as final scoring adds to them; `Board.points` stays put."""
    settling: str | None = None
    """The district being scored."""

    masked: bool = False
    viewer: int | None = None
    """The seat that a masked state is for."""

    recall: Recall = Recall()  # New fields go last: pickles hold them by position.

    @property
    def district(self) -> str:
        """The round's district."""
        return self.districts[self.round - 1]

    @property
    def neutral(self) -> int | None:
        """Neutral's seat."""
        return len(self.players) - 1 if self.box.neutral else None

    @property
    def players_in_order(self) -> tuple[int, ...]:
        """Doge order without Neutral."""
        neutral = self.neutral
        if neutral is None:
            return self.doge_order
        return tuple(seat for seat in self.doge_order if seat != neutral)

    @property
    def leftover(self) -> Cards:
        """The row that nobody took, once everyone has one."""
        return self.rows[self.takers.index(None)]

    @property
    def free_links(self) -> tuple[Link, ...]:
        taken = {crossing.link for crossing in self.crossings}
        return tuple([link for link in self.box.links if link not in taken])

    @property
    def gondolas(self) -> int:
        """How many are not yet placed."""
        return GONDOLAS - sum(crossing.is_gondola for crossing in self.crossings)

    @property
    def target(self) -> Link | None:
        """Rule 40: Neutral's link, the district with the lower round number first."""
        if not self.box.neutral or not self.free_links:
            return None
        low, high = min(sorted(map(self.districts.index, link)) for link in self.free_links)
        return self.districts[low], self.districts[high]

    @property
    def stock(self) -> dict[str, int]:
        """The copies left of each building."""
        stock = dict.fromkeys(BUILDINGS, COPIES)
        for board in self.boards:
            for building in board.buildings:
                stock[building] -= 1
        return stock

    def ends_facing(self, district: str) -> tuple[int, ...]:
        beside = [crossing for crossing in self.crossings if district in crossing.link]
        return tuple([crossing.ends[crossing.link.index(district)] for crossing in beside])

    def worth(self, district: str) -> int:
        return sum(self.ends_facing(district))

    def hides_hand(self, seat: int) -> bool:
        return self.masked and seat not in (self.viewer, self.neutral)

    def with_board(self, seat: int, board: Board) -> "State":
        boards = [*self.boards]
        boards[seat] = board
        return replace(self, boards=tuple(boards))

    def asking(self, seat: int, decision: Decision) -> "State":
        return replace(self, mover=seat, decision=decision)


def put(values: tuple[_Item, ...], index: int, value: _Item) -> tuple[_Item, ...]:
    changed = [*values]
    changed[index] = value
    return tuple(changed)


def in_order(items: Iterable[str]) -> tuple[str, ...]:
    """Cards or buildings, in the order that a player would lay them out."""
    return tuple(sorted(items, key=_RANK.__getitem__))


def without(items: tuple[str, ...], removed: Iterable[str]) -> tuple[str, ...]:
    rest = [*items]
    for item in removed:
        rest.remove(item)
    return tuple(rest)


def to_move(state: State) -> str | None:
    return None if state.mover is None else state.players[state.mover]


def mask(state: State, player: str | None) -> State:
    viewer = None if player is None else state.players.index(player)
    shown = (viewer, state.neutral)
    return replace(
        state,
        boards=tuple(
            board if seat in shown else replace(board, hand=(HIDDEN,) * len(board.hand))
            for seat, board in enumerate(state.boards)
        ),
        bridges=state.bridges[:1] + (HIDDEN_TILE,) * (len(state.bridges) - 1),
        deck=(HIDDEN,) * len(state.deck),
        discards=(HIDDEN,) * len(state.discards),
        seed=0,
        masked=True,
        viewer=viewer,
    )
