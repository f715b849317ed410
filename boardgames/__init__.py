"""Learn and teach the board games Rights and Rialto. `docs/python.md` describes this interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from boardgames import _forwards, rialto, rights
from boardgames.analysis.bots import BotError, play_out
from boardgames.analysis.bots import find_bot as bot
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.game import Game
from boardgames.core.language_choice import set_language
from boardgames.core.library import scenario
from boardgames.core.rulebook import rules
from boardgames.core.scenario import load, loads
from boardgames.core.spec import register
from boardgames.rialto.spec import SPEC as _RIALTO
from boardgames.rights.spec import SPEC as _RIGHTS
from boardgames.sheets.result import sample_sheet

if TYPE_CHECKING:
    from boardgames.analysis.simulation import simulate
    from boardgames.analysis.tournament import tournament

__all__ = [
    "BotError",
    "Game",
    "IllegalMove",
    "InputError",
    "bot",
    "load",
    "loads",
    "play_out",
    "rialto",
    "rights",
    "rules",
    "sample_sheet",
    "scenario",
    "set_language",
    "simulate",
    "tournament",
]

register(_RIGHTS)
register(_RIALTO)
_forwards.install()


def __getattr__(name: str) -> Any:
    """These are loaded on first use, so that playing a game imports no pandas."""
    modules = {"simulate": "simulation", "tournament": "tournament"}
    if name not in modules:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"boardgames.analysis.{modules[name]}"), name)


def __dir__() -> list[str]:
    return __all__
