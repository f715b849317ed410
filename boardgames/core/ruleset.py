"""What a game supplies, to get replay, what-if, saving, search and simulation in return."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from msgspec import Struct
from typing_extensions import TypeVar

from boardgames.core.events import Event, Log
from boardgames.core.fields import Field
from boardgames.core.moves import Move

State = TypeVar("State", default=Any)


class Moment(Struct, frozen=True):
    """Where in a game a step falls. A game fills in the parts that it has."""

    turn: int | None = None
    round: int | None = None
    phase: int | None = None
    stage: str | None = None


def _same_as_heuristic(state: Any, moves: Sequence[Move], rng: Random) -> Move:
    raise AssertionError("`Ruleset.__post_init__` replaces this")


class Prospects(Struct, frozen=True):
    """By player, the chance of winning and the final score to expect."""

    wins: Mapping[str, float]
    scores: Mapping[str, float]
    doubt: float = 0.0
    """The variance of a final score about the one expected. Once the game is over, 0."""


@dataclass(frozen=True)
class Ruleset(Generic[State]):
    """Pure functions over a game's immutable state. Players go by name."""

    name: str
    player_counts: range

    read_rules: Callable[[Field, tuple[str, ...]], dict[str, Any]]
    """Check `[rules]` for these players; fill in all that is left out, as file format 1 does."""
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
    sampler: Callable[[State, str, Sequence[Event]], Callable[[Random], State]]
    """From a player's masked state and events, a dealer of whole states that agree with them."""

    heuristic: Callable[[State, Sequence[Move], Random], Move]
    """Choose by rules of thumb, reading only what the mover can see."""
    candidates: Callable[[State], Sequence[Move]]
    """The legal moves that are worth a search's time."""
    expert: Callable[[State, Sequence[Move], Random], Move] = _same_as_heuristic
    """As `heuristic`, but trained. A game that gives none gets its heuristic."""
    describe: Callable[[Move], str] = str
    """A move in words, short enough for a button."""
    search_budget: int = 600
    """Playouts a move that take well under a second."""
    forecast: Callable[[State], Mapping[str, float] | None] = lambda state: None
    """The final scores, or a guess at them, wherever a playout may stop. Elsewhere None."""
    prospects: Callable[[State], Prospects | None] = lambda state: None
    """How play between experts tends to end, wherever the coach's playouts may stop."""
    reasons: Callable[[State, Move], Iterable[Event]] = lambda state, move: ()
    """What a legal move does for the mover, as short phrases, from what the mover can see."""

    def __post_init__(self) -> None:
        if self.expert is _same_as_heuristic:
            object.__setattr__(self, "expert", self.heuristic)

    def __reduce__(self) -> tuple[Any, ...]:
        return find_ruleset, (self.name,)


RULESETS: dict[str, Ruleset] = {}
"""The list of games, which `spec.register` adds to."""


def game_names() -> tuple[str, ...]:
    return tuple(RULESETS)


def find_ruleset(name: str) -> Ruleset:
    return RULESETS[name]


def describe_move(game_name: str, move: str) -> str:
    """Such as "Offer the 9", for a move spelled as `legal_moves` spells it."""
    return find_ruleset(game_name).describe(Move(move))
