"""Learn and teach the board games Rights and Rialto. `docs/python.md` describes this interface."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from boardgames import _forwards, rialto, rights
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.game import Game
from boardgames.core.language_choice import set_language
from boardgames.core.library import scenario
from boardgames.core.rulebook import rules
from boardgames.core.scenario import load, loads
from boardgames.core.spec import register
from boardgames.rialto.spec import SPEC as _RIALTO
from boardgames.rights.spec import SPEC as _RIGHTS

if TYPE_CHECKING:
    from boardgames.analysis.bots import BotError, play_out
    from boardgames.analysis.bots import find_bot as bot
    from boardgames.analysis.playtest import playtest
    from boardgames.analysis.simulation.simulate import simulate
    from boardgames.analysis.simulation.tournament import tournament
    from boardgames.sheets.result import sample_sheet

__all__ = [
    "BotError",
    "Game",
    "IllegalMove",
    "InputError",
    "bot",
    "load",
    "loads",
    "play_out",
    "playtest",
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


_LOADED_ON_USE = {
    "BotError": "analysis.bots:BotError",
    "bot": "analysis.bots:find_bot",
    "play_out": "analysis.bots:play_out",
    "playtest": "analysis.playtest:playtest",
    "sample_sheet": "sheets.result:sample_sheet",
    "simulate": "analysis.simulation.simulate:simulate",
    "tournament": "analysis.simulation.tournament:tournament",
}


def __getattr__(name: str) -> Any:
    """So that playing a game loads the rules and nothing else."""
    if name not in _LOADED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return resolve_name(f"boardgames.{_LOADED_ON_USE[name]}")


def __dir__() -> list[str]:
    return __all__
