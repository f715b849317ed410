"""The table at one moment: whole, or as one player sees it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from msgspec import Struct

from boardgames.core.events import Event
from boardgames.core.fields import Field
from boardgames.core.frames import make_frame
from boardgames.core.ruleset import Ruleset, State
from boardgames.core.spec import find_spec

if TYPE_CHECKING:
    from pandas import DataFrame

    from boardgames.core.variant import Variant
    from boardgames.draw.svg import Picture

# Each move's events, newest move first. Views share the older ones, so making one costs little.
Trail: TypeAlias = "tuple[tuple[Event, ...], Trail] | None"


class Table(Generic[State]):
    """A state that can report and draw itself. `player` is whose eyes it is seen through."""

    def __init__(
        self,
        ruleset: Ruleset[State],
        players: tuple[str, ...],
        state: State,
        player: str | None = None,
    ) -> None:
        self.ruleset = ruleset
        self.players = players
        self.state = state
        self.player = player

    @property
    def to_move(self) -> str | None:
        return self.ruleset.to_move(self.state)

    @property
    def headings(self) -> tuple[str, ...]:
        return self.ruleset.headings(self.state)

    @property
    def variant(self) -> "Variant":
        from boardgames.core.variant import Variant  # It only tells of the rules: play needs none.

        return Variant(self.ruleset, len(self.players), self.ruleset.in_force(self.state))

    def seen_by(self, player: str | None) -> "Table":
        """With all that `player` cannot see face down. None is an onlooker, who sees no hand."""
        if player is not None:
            player = Field(player, "player").choice(self.players)
        return Table(self.ruleset, self.players, self.ruleset.mask(self.state, player), player)

    def to_dict(self) -> dict[str, Any]:
        """Plain data under the keys of a scenario's `[position]`; hidden cards are counts."""
        return self.ruleset.report(self.state)

    def picture(self) -> "Picture":
        """The table drawn, to show or to `.save` as SVG or PNG."""
        return find_spec(self.ruleset.name).art().table(self, None, None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and (self.state, self.player) == (other.state, other.player)

    def __hash__(self) -> int:
        return hash((self.state, self.player))

    def __repr__(self) -> str:
        eyes = f", seen by {self.player}" if self.player else ""
        return f"<{self.ruleset.name}: {', '.join(self.headings)}{eyes}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": str(self.picture().still()), "text/plain": repr(self)}


class View(Table):
    """All that one player has seen, and nothing more."""

    player: str

    def __init__(
        self, ruleset: Ruleset, players: tuple[str, ...], state: Any, player: str, trail: Trail
    ) -> None:
        super().__init__(ruleset, players, state, player)
        self._trail = trail

    @cached_property
    def events_by_move(self) -> list[tuple[Event, ...]]:
        """The set-up's come first."""
        batches, trail = [], self._trail
        while trail:
            batch, trail = trail
            batches.append(batch)
        return batches[::-1]

    @cached_property
    def events(self) -> tuple[Event, ...]:
        return tuple(chain.from_iterable(self.events_by_move))

    def frame(self, name: str) -> "DataFrame":
        """As `Game.frame`. A view keeps no earlier tables, so its "scores" are this move's."""
        moves, own = self.events_by_move, find_spec(self.ruleset.name).frames()
        return make_frame(name, self.ruleset, own, moves, {len(moves) - 1: self.state})

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and super().__eq__(other) and self.events == other.events

    __hash__ = Table.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        # A trail is nested too deeply to be pickled as it is.
        return _view, (self.ruleset, self.players, self.state, self.player, self.events_by_move)


def extended(trail: Trail, events_by_move: Iterable[tuple[Event, ...]]) -> Trail:
    for events in events_by_move:
        trail = events, trail
    return trail


def _view(
    ruleset: Ruleset,
    players: tuple[str, ...],
    state: Any,
    player: str,
    events_by_move: Iterable[tuple[Event, ...]],
) -> View:
    return View(ruleset, players, state, player, extended(None, events_by_move))


def events_seen_by(
    ruleset: Ruleset, events: Iterable[Event], player: str | None
) -> tuple[Event, ...]:
    secrets, seen = ruleset.secrets, []
    for event in events:
        is_secret = event.key in secrets and event.facts["who"] != player
        seen.append(event.without(secrets[event.key]) if is_secret else event)
    return tuple(seen)


class Step(Struct, frozen=True):
    """An event and the table just after it. Move 0 is the set-up."""

    event: Event
    table: Table
    move_number: int
    turn: int | None
    round: int | None
    phase: int | None
    stage: str | None

    @property
    def rule(self) -> str:
        return self.event.rule

    @property
    def text(self) -> str:
        return self.event.text

    def seen_by(self, player: str | None) -> "Step":
        table = self.table.seen_by(player)
        (event,) = events_seen_by(table.ruleset, [self.event], table.player)
        return Step(event, table, self.move_number, self.turn, self.round, self.phase, self.stage)
