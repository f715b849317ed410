"""The table at one moment: whole, or as one player sees it."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Generic, TypeAlias

from msgspec import Struct

from boardgames.core.events import Event
from boardgames.core.fields import Field
from boardgames.core.ruleset import Ruleset, State
from boardgames.core.spec import find_spec

# Events, newest batch first. Views share their older batches, so making one costs a move's worth.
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

    def seen_by(self, player: str | None) -> "Table":
        """With all that `player` cannot see face down. None is an onlooker, who sees no hand."""
        if player is not None:
            player = Field(player, "player").choice(self.players)
        return Table(self.ruleset, self.players, self.ruleset.mask(self.state, player), player)

    def to_dict(self) -> dict[str, Any]:
        """Plain data under the keys of a scenario's `[position]`; hidden cards are counts."""
        return self.ruleset.report(self.state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and (self.state, self.player) == (other.state, other.player)

    def __hash__(self) -> int:
        return hash((self.state, self.player))

    def __repr__(self) -> str:
        eyes = f", seen by {self.player}" if self.player else ""
        return f"<{self.ruleset.name}: {', '.join(self.headings)}{eyes}>"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        picture = find_spec(self.ruleset.name).art().table(self, None, None)
        return {"text/html": str(picture.img()), "text/plain": repr(self)}


class View(Table):
    """All that one player has seen, and nothing more."""

    player: str

    def __init__(
        self, ruleset: Ruleset, players: tuple[str, ...], state: Any, player: str, trail: Trail
    ) -> None:
        super().__init__(ruleset, players, state, player)
        self._trail = trail

    @cached_property
    def events(self) -> tuple[Event, ...]:
        batches, trail = [], self._trail
        while trail:
            batch, trail = trail
            batches.append(batch)
        return tuple(event for batch in reversed(batches) for event in batch)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and super().__eq__(other) and self.events == other.events

    __hash__ = Table.__hash__

    def __reduce__(self) -> tuple[Any, ...]:
        return View, (self.ruleset, self.players, self.state, self.player, (self.events, None))


def events_seen_by(
    ruleset: Ruleset, events: Iterable[Event], player: str | None
) -> tuple[Event, ...]:
    secrets = ruleset.secrets
    return tuple(
        event.without(secrets[event.key])
        if event.key in secrets and event.facts["who"] != player
        else event
        for event in events
    )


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
