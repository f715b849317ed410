"""What every part of the picture is drawn from, and the words for it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from string import digits
from typing import NamedTuple

from boardgames.core.language import display_name, say
from boardgames.draw import prose
from boardgames.draw.layout import remembered
from boardgames.draw.svg import Spots
from boardgames.rialto.engine.bids import best_bidder
from boardgames.rialto.engine.components import LETTERS
from boardgames.rialto.engine.scoring import settle, tally
from boardgames.rialto.engine.state import State


@remembered
def words(key: str, /, **facts: object) -> str:
    return say(f"rialto.picture.{key}", **facts)


def name_of(thing: str) -> str:
    return say(f"rialto.name.{thing}")


def stage_title(stage: str) -> str:
    return words("stage", letter=LETTERS[stage], kind=stage)


def seat_colours(state: State) -> list[str]:
    return prose.seat_colours(state.players)


def initials(names: Sequence[str]) -> list[str]:
    """A different letter for each seat, so that colour is not all that tells its pieces apart."""
    marks: list[str] = []
    for name in names:
        options = [*filter(str.isalnum, name), *digits[1:]]
        marks.append(next(mark for mark in (c.upper()[0] for c in options) if mark not in marks))
    return marks


class Player(NamedTuple):
    seat: int
    name: str
    colour: str
    initial: str


class Scene(NamedTuple):
    state: State
    before: State
    spots: Spots | None
    players: tuple[Player, ...]


def scene_of(state: State, before: State | None = None, spots: Spots | None = None) -> Scene:
    """With no earlier table of the same players to compare, `before` is the state itself."""
    before = before if before and before.players == state.players else state
    return Scene(state, before, spots, _players(*state.players))


@remembered
def _players(*players: str) -> tuple[Player, ...]:
    names, colours = [*map(display_name, players)], prose.seat_colours(players)
    return tuple(map(Player, range(len(names)), names, colours, initials(names)))


def arrivals(now: Sequence[str], before: Sequence[str]) -> Iterator[bool]:
    """For each thing, whether it is new."""
    old = Counter(before)
    for thing in now:
        old[thing] -= 1
        yield old[thing] < 0


def points(state: State, seat: int) -> int:
    return state.boards[seat].points if state.totals is None else state.totals[seat]


def bid_status(state: State, seat: int) -> str:
    """Where a seat stands in this stage, as a key of the catalogue's `status`."""
    bid = state.bids[seat]
    if bid is None:
        return "to-bid" if seat == state.mover else "waits" if seat in state.waited else "to-come"
    if not bid.strength:
        return "passed"
    if None not in state.bids:  # Until the winner is announced, the picture lets the reader guess.
        return "won" if seat == state.winner else "bid"
    strengths = [bid.strength if bid else 0 for bid in state.bids]
    return "ahead" if seat == best_bidder(strengths, state.doge_order) else "bid"


def bidding_order(state: State) -> list[int]:
    """Clockwise from the leader."""
    count = len(state.bids)
    return [((state.lead or 0) + n) % count for n in range(count)]


def final_winner(state: State) -> int | None:
    """The winner's seat, once final scoring has nothing left to add."""
    if state.totals is None or state.settling:
        return None
    result = settle(tally(state))
    done = all(state.totals[state.players.index(who)] == n for who, n in result.scores.items())
    return state.players.index(result.winner) if done else None
