"""Learn and teach the board games Rights and Rialto. `docs/python.md` describes this interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from boardgames import rialto, rights
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.game import Game
from boardgames.core.language import set_language
from boardgames.core.library import scenario
from boardgames.core.result import sample_sheet
from boardgames.core.rulebook import rules
from boardgames.core.scenario import load, loads

if TYPE_CHECKING:
    from boardgames.analysis.bots import BotError, play_out
    from boardgames.analysis.simulation import simulate

__all__ = [
    "BotError",
    "Game",
    "IllegalMove",
    "InputError",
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
]

# Loaded on first use, so that playing a game imports no pandas.
_LAZY = {"BotError": "bots", "play_out": "bots", "simulate": "simulation"}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"boardgames.analysis.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return __all__
