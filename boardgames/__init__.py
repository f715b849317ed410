"""Learn and teach the board games Rights and Rialto. `docs/python.md` describes this interface."""

from boardgames import rights
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.game import Game
from boardgames.core.language import set_language
from boardgames.core.rulebook import rules
from boardgames.core.scenario import load, loads

__all__ = [
    "Game",
    "IllegalMove",
    "InputError",
    "load",
    "loads",
    "rights",
    "rules",
    "set_language",
]
