"""What a game supplies to be drawn."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from typing import Any, Generic, NamedTuple
from zlib import crc32

from boardgames.core.moves import Move
from boardgames.core.ruleset import State
from boardgames.core.spec import find_spec
from boardgames.core.table import Step, Table
from boardgames.draw.svg import Picture, Spots


class Zone(NamedTuple):
    """One of a game's areas, such as the hands or a district, and which one or how large."""

    area: Enum
    detail: Any = None


Zones = frozenset[Zone]


@lru_cache(maxsize=1024)
def view_of(zones: Zones) -> str:
    """A short name that is the same in every process."""
    return str(crc32(" ".join(sorted(map(repr, zones))).encode()))


@lru_cache(maxsize=1024)
def by_area(zones: Zones) -> dict[Enum, list[Any]]:
    """The areas that are shown, each with its details in order."""
    return {
        area: sorted(detail for its, detail in zones if its is area and detail is not None)
        for area in {zone.area for zone in zones}
    }


@dataclass(frozen=True)
class CloseUps(Generic[State]):
    zones: Callable[[Step], Iterable[Zone]]
    """Those that a step is about."""
    scene: Callable[[State], Hashable]
    """The steps of one scene all show the zones that any of them is about."""
    draw: Callable[[Step, State, Zones, Spots | None], Picture]
    """A step, given the state before it, in these zones."""
    spot: Callable[[State, Move], str | None]
    """The piece that a reader would click to choose a move."""
    named: Mapping[str, Zone]
    """What a question may ask to `show`. "seats" is everyone's place."""
    guesses: Mapping[str, str] = field(default_factory=dict)
    """By event key, the fact worth predicting. The event's sentence has a `-guess` form."""

    @property
    def parts(self) -> Sequence[str]:
        return list(dict.fromkeys(name.split()[0] for name in self.named))


@dataclass(frozen=True)
class Art(Generic[State]):
    table: Callable[[Table[State], Table[State] | None, Spots | None], Picture]
    cards: Callable[[], Picture] | None = None
    """The game's cards, for its player aid."""
    close_ups: CloseUps[State] | None = None
    """Without them, every step shows the whole table."""
    cover: Callable[[], Picture] | None = None
    icon: Callable[[str], Picture] | None = None
    """A card or tile by its name in a move, as small as a word."""
    mentions: Callable[[], Mapping[str, str]] = dict
    """By that name, a regular expression for the words that get its icon in a sentence."""


def draw_table(table: Table, before: Table | None = None, spots: Spots | None = None) -> Picture:
    """The table, with what differs from `before` highlighted."""
    return find_spec(table.ruleset.name).art().table(table, before, spots)
