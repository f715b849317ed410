"""What a game supplies, to get the four bots, simulation and the coach in return."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Generic

from msgspec import Struct

from boardgames.core.events import Event
from boardgames.core.moves import Move
from boardgames.core.ruleset import State
from boardgames.core.spec import find_spec


class Ending(Struct, frozen=True):
    """By player, the chance of winning and the final score to expect."""

    wins: Mapping[str, float]
    scores: Mapping[str, float]
    doubt: float = 0.0
    """The variance of a final score about the one expected. Once the game is over, 0."""


@dataclass(frozen=True)
class GameBots(Generic[State]):
    """Each reads only what the mover can see."""

    sampler: Callable[[State, str, Sequence[Event]], Callable[[Random], State]]
    """From a player's masked state and events, a dealer of whole states that agree with them."""
    heuristic: Callable[[State, Sequence[Move], Random], Move]
    """Choose by rules of thumb."""
    candidates: Callable[[State], Sequence[Move]]
    """The legal moves that are worth a search's time."""
    expert: Callable[[State, Sequence[Move], Random], Move] = None  # type: ignore[assignment]
    """As `heuristic`, but trained. A game that gives none gets its heuristic."""
    search_budget: int = 600
    """Playouts a move that take well under a second."""
    search_guess: Callable[[State], Mapping[str, float] | None] = lambda state: None
    """The final scores, or a guess at them, wherever a search's playout may stop."""
    coach_estimate: Callable[[State], Ending | None] = lambda state: None
    """How play between experts tends to end, wherever the coach's playouts may stop."""
    reasons: Callable[[State, Move], Iterable[Event]] = lambda state, move: ()
    """What a legal move does for the mover, as short phrases."""

    def __post_init__(self) -> None:
        if self.expert is None:
            object.__setattr__(self, "expert", self.heuristic)


@cache
def bots_of(game: str) -> GameBots:
    return find_spec(game).bots()
