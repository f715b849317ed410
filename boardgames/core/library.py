"""The scenarios that come with the package, and finding a user's own.

Each bundled one is an ordinary scenario file, `data/scenarios/<game>/<order>-<name>.toml`. The file
`data/lang/<language>/scenarios/<name>.toml` translates its texts and the notes on its moves.
The walkthroughs' questions are the same kind of file, under `data/questions/`.
"""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.game import Game, replay
from boardgames.core.language import get_language
from boardgames.core.paths import data_files, read_data
from boardgames.core.ruleset import game_names
from boardgames.core.scenario import loads


def _files(folder: str) -> dict[str, Path]:
    return {
        path.stem.partition("-")[2]: path
        for game in game_names()
        for path in data_files(f"{folder}/{game}/*.toml")
    }


def _all_files() -> dict[str, Path]:
    return _files("scenarios") | _files("questions")


def scenario_names(game: str | None = None) -> tuple[str, ...]:
    """Of one game or of all, in teaching order."""
    games = game_names() if game is None else (Field(game, "game").choice(game_names()),)
    return tuple(name for name, path in _files("scenarios").items() if path.parent.name in games)


def scenario(name: str) -> Game:
    """A bundled scenario in the current language, played out. `.at(0)` is its position."""
    return _translated(Field(name, "scenario").choice(tuple(_all_files())), get_language())


def scenario_files(source: object) -> dict[str, Path]:
    """A user's own, by name: a file, the files of a folder in order, or a list of either."""
    found: dict[str, Path] = {}
    for given in source if isinstance(source, list | tuple | Iterator) else [source]:
        path = files.allowed(given)
        for file in sorted(path.glob("[!.]*.toml")) if path.is_dir() else [path]:
            found[str(file) if file.stem in found else file.stem] = file
    if not found:
        raise InputError("input.no-scenarios").in_file(source)
    return found


@cache
def _translated(name: str, language: str) -> Game:
    game = loads(_all_files()[name].read_text(encoding="utf-8-sig"))
    texts = read_data("lang", language, "scenarios", f"{name}.toml")
    if not texts:
        return game
    if ask := game.setup.ask:
        pairs = zip(ask.choices, texts.pop("choices"), strict=True)
        texts["ask"] = replace(ask, choices=tuple(replace(old, **new) for old, new in pairs))
    notes = texts.pop("notes", {})
    moves = (f"{move} # {notes.get(str(n), '')}" for n, move in enumerate(game.moves, 1))
    return replay(replace(game.setup, **texts), moves)
