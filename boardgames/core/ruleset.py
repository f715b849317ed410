"""What a game supplies, to get replay, views, what-if and saving in return."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from msgspec import Struct
from typing_extensions import TypeVar

from boardgames.core.events import Log
from boardgames.core.fields import Field
from boardgames.core.moves import Move
from boardgames.core.parameters import Parameter

State = TypeVar("State", default=Any)


class Moment(Struct, frozen=True):
    """Where in a game a step falls. A game fills in the parts that it has."""

    turn: int | None = None
    round: int | None = None
    phase: int | None = None
    stage: str | None = None


@dataclass(frozen=True)
class Ruleset(Generic[State]):
    """Pure functions over a game's immutable state. Players go by name."""

    name: str
    player_counts: range

    read_rules: Callable[[Field, tuple[str, ...]], dict[str, Any]]
    """Check `[rules]` for these players; fill in the keys of file format 1 that are left out."""
    start: Callable[[tuple[str, ...], int, dict[str, Any], Field, Log[State]], State]
    """From players, seed, rules and `[position]` to the first decision. Logs at least once."""

    to_move: Callable[[State], str | None]
    legal_moves: Callable[[State], Sequence[Move]]
    check: Callable[[State, Move], Move]
    """The move as `legal_moves` spells it. Raises `IllegalMove` if it is not among them."""
    apply: Callable[[State, Move, Log[State]], State]
    """Play a checked move and all that follows by itself. Logs at least once."""
    scores: Callable[[State], dict[str, int]]
    winners: Callable[[State], tuple[str, ...]]
    """Who would win if the game were scored now."""

    report: Callable[[State], dict[str, Any]]
    """A state as plain data, with counts for any masked cards."""
    position: Callable[[State], dict[str, Any] | None]
    """The `[position]`, every card pinned, that starts here. None in mid-turn or mid-stage."""
    moment: Callable[[State], Moment]
    headings: Callable[[State], tuple[str, ...]]
    """The moment in words, widest first, such as ("Round 2", "Bidding", "B Gold")."""

    mask: Callable[[State, str | None], State]
    """Blank out all that this player cannot see. None is an onlooker, who sees no hand."""
    secrets: Mapping[str, tuple[str, ...]]
    """By event key, the facts that only the event's `who` sees."""
    describe: Callable[..., str] = str
    """A move in words, short enough for a button. It is given `in_force` as keywords.

    Raises `KeyError` for text that is no move at any table, such as a slip of the keys.
    """

    parameters: tuple[Parameter, ...] = ()
    """What a house rule may change."""
    in_force: Callable[[State], dict[str, Any]] = lambda state: {}
    """Each parameter's value at this table, as `[rules]` writes it."""

    def __reduce__(self) -> tuple[Any, ...]:
        return find_ruleset, (self.name,)


RULESETS: dict[str, Ruleset] = {}
"""The list of games, which `spec.register` adds to."""


def game_names() -> tuple[str, ...]:
    return tuple(RULESETS)


def find_ruleset(name: str) -> Ruleset:
    return RULESETS[name]
