"""Learn and teach the board games Rights and Rialto. `docs/python.md` describes this interface."""

from typing import TYPE_CHECKING, Any

from boardgames import _forwards, rialto, rights
from boardgames.analysis.bots import BotError, play_out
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

register(_RIGHTS)
register(_RIALTO)
_forwards.install()


def __getattr__(name: str) -> Any:
    """`simulate` is loaded on first use, so that playing a game imports no pandas."""
    if name != "simulate":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from boardgames.analysis.simulation import simulate

    return simulate


def __dir__() -> list[str]:
    return __all__
