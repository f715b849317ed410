"""Simple habits to lay over a bot. Each says which moves it allows; the bot picks among those."""

from collections.abc import Callable
from functools import partial

from boardgames.core.moves import Move
from boardgames.rights.engine.moves import PAY, TAKE
from boardgames.rights.engine.state import PATTERNS, State


def _hoards(pattern: int, state: State, move: Move) -> bool:
    if state.offer:
        return state.offer.card != pattern or move == TAKE
    return move != f"offer {pattern}"


def _shuns(pattern: int, state: State, move: Move) -> bool:
    if state.offer:
        return state.offer.card != pattern or move == PAY
    return move == f"offer {pattern}"


HABITS: dict[str, Callable[[State, Move], bool]] = {
    "never pays": lambda state, move: move != PAY,
    "always pays": lambda state, move: move != TAKE,
    "never keeps": lambda state, move: move.verb != "keep",
    "never offers": lambda state, move: move.verb != "offer",
    "plays the card drawn": lambda state, move: move.args == (str(state.drawn),),
    **{f"hoards {pattern}s": partial(_hoards, pattern) for pattern in PATTERNS},
    **{f"shuns {pattern}s": partial(_shuns, pattern) for pattern in PATTERNS},
}
