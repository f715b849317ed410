"""Sentences in the reader's language, from the catalogues in `data/lang/`.

A language's files make one catalogue, in which the key `rights.pay.paid` is `paid` in the table
`[rights.pay]`. A sentence is a `str.format` template, with these additions:

    {names}              a list reads "Ann, Bo and Cy"
    {names:or}           "Ann, Bo or Cy"
    {ends:sum}           "1 + 4 + 6"
    {count:card|cards}   the word that agrees with a number, or with a list's length
    {count:a card|# cards}  the same, with the number in place of #
    {fee=2}              the fact, or 2 if it is not given: a number that a house rule may change
    {kind:rialto.name}   the entry `rialto.name.<value>`; for a list, each of them
    {game:*.about.title} the entry `<value>.about.title`
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from string import Formatter
from typing import Any

from boardgames.core.paths import DATA, data_files, read_toml

ENGLISH = "en"
LANGUAGE_VARIABLE = "BOARDGAMES_LANG"


class Role(str):
    """A name that the game gives, and so is translated, unlike a name that a user gives."""

    __slots__ = ()


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.name for path in (DATA / "lang").iterdir() if path.is_dir()))


# The command line passes its language to the kernels that it starts through the environment.
_current = next((tag for tag in languages() if tag == os.environ.get(LANGUAGE_VARIABLE)), ENGLISH)


def speak(language: str) -> None:
    """`language` is one of `languages()`. A user's spelling goes through `set_language`."""
    global _current
    _current = language


def get_language() -> str:
    return _current


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Switch the language for the length of a `with` block."""
    before = _current
    speak(language)
    try:
        yield
    finally:
        speak(before)


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


@cache
def catalogue(language: str) -> dict[str, str]:
    """Every template, by its key."""
    files = map(read_toml, data_files(f"lang/{language}/*.toml"))
    return {key: template for file in files for key, template in _flatten(file)}


@cache
def any_games_key(rest: str) -> str | None:
    """The key `<game>.<rest>`, for a word that belongs to a game but is met without it."""
    return next((key for key in catalogue(ENGLISH) if key.partition(".")[2] == rest), None)


class _Wording(Formatter):
    def __init__(self, language: str) -> None:
        if not isinstance(language, str) or language not in languages():
            raise ValueError(say("input.unknown", value=repr(language), options=languages()))
        self.language = language

    def template(self, key: str) -> str:
        return catalogue(self.language)[key]

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        name, _, printed = str(key).partition("=")
        return kwargs.get(name, int(printed)) if printed else kwargs[name]

    def format_field(self, value: Any, format_spec: str) -> str:
        is_list = isinstance(value, list | tuple)
        if "|" in format_spec:
            one, many = format_spec.split("|")
            count = len(value) if is_list else value
            return (one if count == 1 else many).replace("#", str(count))
        if is_list:
            return self._format_list(value, format_spec)
        if format_spec.startswith("*."):
            return self.template(f"{value}{format_spec[1:]}")
        if "." in format_spec and format_spec[0].isalpha():
            return self.template(f"{format_spec}.{value}")
        if isinstance(value, Role):
            return self.template(any_games_key(f"role.{value}") or value)
        return format(value, format_spec)

    def _format_list(self, values: Sequence[Any], format_spec: str) -> str:
        if format_spec == "sum":
            return " + ".join(map(str, values)) or "0"
        last, each = ("or", "") if format_spec == "or" else ("and", format_spec)
        words = [self.format_field(value, each) for value in values]
        if len(words) < 2:
            return words[0] if words else self.template("common.list.empty")
        head = self.template("common.list.comma").join(words[:-1])
        return head + self.template(f"common.list.{last}") + words[-1]


def say(key: str, language: str | None = None, /, **facts: Any) -> str:
    """The sentence `key`, filled in with `facts`, as plain text."""
    is_plain = _PLAIN.issuperset(map(type, (language, *facts.values())))
    return (_say_plain if is_plain else _say)(key, language or _current, **facts)


def _say(key: str, language: str, /, **facts: Any) -> str:
    wording = _Wording(language)
    return wording.vformat(wording.template(key), (), facts)


_PLAIN = {str, int, type(None)}
_say_plain = lru_cache(4096)(_say)  # A picture's labels are the same at every step.


def display_name(name: str) -> str:
    """A player's name as the reader should see it."""
    return _Wording(_current).format_field(name, "")
