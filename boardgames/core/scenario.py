"""Scenario files: a starting position and the moves played from it, in TOML."""

import os
import re
import tomllib
import warnings
from typing import Any

from boardgames.core import files
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.events import Event
from boardgames.core.fields import Field, fold, quote
from boardgames.core.game import Game, replay
from boardgames.core.saving import FORMAT, check_length, scenario_text
from boardgames.core.setup import KEYS, Setup
from boardgames.core.toml_slips import explain_slip

_DEEPEST_TABLE = 4
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.|[^"\\]|"(?!""))*+"{0,5}|"(?:\\.|[^"\\\n])*+"?|'''
    r"""'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|#[^\n]*+""",
    re.DOTALL,
)
_DEEP_KEY = re.compile(r"(?:\.[^.,=\n]*+){16}")


def load(path: str | os.PathLike[str], *, encoding: str | None = None) -> Game:
    """Open a scenario file or a saved game. Its encoding is guessed, unless one is given."""
    content = files.read_bytes(path)
    try:
        return _warning_of(*read_file(content, encoding))
    except InputError as error:
        raise error.in_file(path) from None


def loads(text: str | bytes) -> Game:
    """Open a scenario from its text, or from the bytes of its file."""
    if isinstance(text, bytes):
        return _warning_of(*read_file(text))
    files.check_size(len(Field(text).text().encode("utf-8", "replace")))
    return _read(text)


def _warning_of(game: Game, doubts: tuple[Event, ...]) -> Game:
    for doubt in doubts:
        warnings.warn(doubt.text, stacklevel=3)
    return game


def read_file(content: bytes, encoding: str | None = None) -> tuple[Game, tuple[Event, ...]]:
    """The scenario in a file's bytes, and any guess at their encoding."""
    from boardgames.core.decoding import decode  # Not for those who only play.

    files.check_size(len(content))
    text, doubts = decode(content, "input.not-text", encoding)
    try:
        return _read(text), doubts
    except InputError as error:
        raise error.with_context(doubts) from None


def _read(text: str) -> Game:
    data = _parse(text)
    # A later format may have keys that this one lacks, so its number is read first.
    version = Field(next((v for k, v in data.items() if fold(k) == "format"), FORMAT), "format")
    if version.integer(1) > FORMAT:
        raise version.error("input.newer-format", found=version.value, known=FORMAT)
    fields = Field(data).table(("format", *KEYS, "moves"))
    _check_moves_placed(data)
    moves = fields["moves"].default([]).items()
    check_length(len(moves))
    game = replay(Setup.read(fields))
    for number, move in enumerate(moves, 1):
        try:
            game = game.play(move.text())
        except IllegalMove as refusal:
            raise InputError(
                "input.bad-move", number=number, move=quote(move.value), reason=str(refusal)
            ) from None
    return game


def dumps(game: Game) -> str:
    return scenario_text(game.setup, game.annotated_moves)


def _check_moves_placed(table: dict[str, Any], place: str = "") -> None:
    """In TOML, moves added at the end of a file fall into its last table."""
    for key, value in table.items():
        if isinstance(value, dict) and place.count(".") < _DEEPEST_TABLE:
            _check_moves_placed(value, f"{place}.{key}")
        elif place and fold(key) == "moves":
            raise InputError("input.misplaced-moves").at(place[1:])


def _parse(text: str) -> dict[str, Any]:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # tomllib takes quadratic time and memory over the parts of a dotted key.
    if _DEEP_KEY.search(_STRING_OR_COMMENT.sub("", text)):
        raise InputError("input.too-deep")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise InputError("input.too-deep") from None
    except ValueError as error:
        if place := re.search(r"at line (\d+)", str(error)):
            number = int(place[1])
            line = quote(text.split("\n")[number - 1].strip(" \t"))
            advice = explain_slip(text, number)
            raise InputError("input.bad-line", cause=str(error), line=line, advice=advice) from None
        raise InputError("input.not-toml", cause=str(error)) from None
