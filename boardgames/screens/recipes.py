"""Any screen as text, from which an exported page opens it again."""

import json
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any

from boardgames.core import scenario
from boardgames.core.errors import InputError
from boardgames.core.language import get_language
from boardgames.screens.parts.screen import Screen

# Saved notebooks hold these names. A browser compiles what it imports, so each is loaded late.
_SCREENS = {
    "stepper": "boardgames.screens.stepping.stepper:Stepper",
    "compare": "boardgames.screens.stepping.comparison:Comparison",
    "table": "boardgames.screens.playing.table:TableScreen",
    "guided": "boardgames.screens.playing.guide:Guide",
    "editor": "boardgames.screens.editing.editor:Editor",
    "picker": "boardgames.screens.practice.picker:Picker",
    "quiz": "boardgames.screens.practice.quiz:Quiz",
    "scorer": "boardgames.screens.reference.scorer:Scorer",
    "lookup": "boardgames.screens.reference.lookup:Lookup",
    "auction": "boardgames.rialto.screens.auction:AuctionScreen",
}
_NAMES = {path: name for name, path in _SCREENS.items()}
_GAME = ".toml"
"""An object with a list under this key stands for a game."""


def make_screen(name: str, /, **arguments: Any) -> Screen:
    screen: Screen = resolve_name(_SCREENS[name])(**arguments)
    return screen


def describe(screen: Screen) -> str | None:
    """None if it cannot travel: a seat holds a user's function, or no file could hold its game."""
    name = _NAMES.get(f"{type(screen).__module__}:{type(screen).__name__}")
    if name and (arguments := screen.arguments()) is not None:
        recipe = {"screen": name, "language": get_language(), "arguments": arguments}
        with suppress(InputError):
            return json.dumps(recipe, ensure_ascii=False, default=_write_game)
    return None


def language_of(text: str) -> str:
    return str(json.loads(text)["language"])


def open_screen(text: str) -> Screen:
    """In the current language. It also reads the `data-stepper` that a release saved."""
    recipe = json.loads(text, object_hook=_read_game)
    del recipe["language"]
    if "screen" in recipe:
        return make_screen(recipe["screen"], **recipe["arguments"])
    if "quiz" in recipe:
        return make_screen("quiz", **recipe["quiz"])
    return make_screen("stepper", **recipe | {"game": scenario.loads(recipe["game"])})


def _write_game(game: Any) -> dict[str, list[str]]:
    return {_GAME: [scenario.dumps(game)]}


def _read_game(data: dict[str, Any]) -> Any:
    return scenario.loads(data[_GAME][0]) if isinstance(data.get(_GAME), list) else data
