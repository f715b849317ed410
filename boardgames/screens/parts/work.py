"""What a user has made in a widget, as text that outlives the kernel.

The text comes back from a browser, so it is data that is checked, and never a pickle.
"""

from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from boardgames.core import scenario
from boardgames.core.errors import InputError
from boardgames.core.game import Game

_Kind = TypeVar("_Kind")


class Work(msgspec.Struct, frozen=True):
    """A screen's part. Its fields are games and plain data."""

    @property
    def title(self) -> str:
        raise NotImplementedError


class Branch(msgspec.Struct, frozen=True):
    """A screen that was opened from another, by the name and the fields of its request."""

    kind: str
    request: Any
    work: Any
    is_showing: bool


class Record(msgspec.Struct, frozen=True):
    """A whole session's."""

    titles: list[str]
    first: Any
    branches: list[Branch]
    earlier: list["Record"] = []
    """Those of earlier sessions, which were offered to this one and not answered."""


def write(record: Record) -> str:
    return msgspec.json.encode(record, enc_hook=scenario.dumps).decode("utf-8")


def read(text: str) -> Record | None:
    """None if it is damaged, or from a release that wrote it otherwise."""
    try:
        return msgspec.json.decode(text, type=Record)
    except (ValueError, TypeError, RecursionError):
        return None


def unpack(text: str) -> list[Record]:
    """The work of each session that a text holds, the latest first."""
    record = read(text)
    found = [replace(record, earlier=[]), *record.earlier] if record else []
    return [each for each in found if each.titles]


def convert(data: Any, kind: type[_Kind]) -> _Kind:
    """A request or a screen's work, from its place in a record that was read."""
    try:
        return msgspec.convert(data, kind, dec_hook=_read_game)
    except msgspec.ValidationError as error:
        raise InputError("panel.unusable", cause=str(error)) from None


def _read_game(_: type, text: str) -> Game:
    return scenario.loads(text)
