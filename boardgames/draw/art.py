"""What a game supplies to be drawn."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from boardgames.core.ruleset import State
from boardgames.core.spec import find_spec
from boardgames.core.table import Table
from boardgames.draw.svg import Picture, Spots


@dataclass(frozen=True)
class Art(Generic[State]):
    table: Callable[[Table[State], Table[State] | None, Spots | None], Picture]
    cards: Callable[[], Picture] | None = None
    """The game's cards, for its player aid."""


def draw_table(table: Table, before: Table | None = None, spots: Spots | None = None) -> Picture:
    """The table, with what differs from `before` highlighted."""
    return find_spec(table.ruleset.name).art().table(table, before, spots)
