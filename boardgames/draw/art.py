"""What a game supplies to be drawn."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Generic

from boardgames.core.moves import Move
from boardgames.core.ruleset import State
from boardgames.core.spec import find_spec
from boardgames.core.table import Step, Table
from boardgames.draw.svg import Picture, Spots


@dataclass(frozen=True)
class CloseUps(Generic[State]):
    """A zone is a part of the table, named by words such as "hand", "seat 0" or "pattern 9"."""

    zones: Callable[[Step], Iterable[str]]
    """Those that a step is about."""
    scene: Callable[[State], Hashable]
    """The steps of one scene all show the zones that any of them is about."""
    draw: Callable[[Step, State, Set[str], Spots | None], Sequence[Picture]]
    """A step, given the state before it, in these zones."""
    spot: Callable[[State, Move], str | None]
    """The piece that a reader would click to choose a move."""
    parts: Sequence[str]
    """The first words of the zones that a question may ask to `show`."""
    guesses: Mapping[str, str] = field(default_factory=dict)
    """By event key, the fact worth predicting. The event's sentence has a `-guess` form."""


@dataclass(frozen=True)
class Art(Generic[State]):
    table: Callable[[Table[State], Table[State] | None, Spots | None], Picture]
    cards: Callable[[], Picture] | None = None
    """The game's cards, for its player aid."""
    close_ups: CloseUps[State] | None = None
    """Without them, every step shows the whole table."""


def draw_table(table: Table, before: Table | None = None, spots: Spots | None = None) -> Picture:
    """The table, with what differs from `before` highlighted."""
    return find_spec(table.ruleset.name).art().table(table, before, spots)
