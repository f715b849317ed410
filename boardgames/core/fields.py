"""Reading what a user typed: forgiving about spelling, exact about the place of a mistake."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from math import isnan
from numbers import Integral, Real
from typing import Any, TypeVar

from boardgames.core import limits
from boardgames.core.errors import InputError

_QUOTE_LENGTH = 60
_Kind = TypeVar("_Kind")


def fold(text: str) -> str:
    """Drop what people vary freely, so that `San Marco` and `san-marco` are equal."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(folded.replace("-", " ").replace("_", " ").split())


def quote(value: object) -> str:
    """A user's value, short enough to show in a message."""
    text = repr(value)
    return text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + "…"


def closest(word: str, options: Iterable[str]) -> str | None:
    """The option that `word` may be a slip for."""
    by_fold = {fold(option): option for option in options}
    matches = get_close_matches(fold(word[:_QUOTE_LENGTH]), by_fold, n=1)
    return by_fold[matches[0]] if matches else None


class Field:
    """A value and the place it came from. `None` is a value that was left out."""

    def __init__(self, value: Any, place: str = "") -> None:
        self.value = value
        self.place = place

    @property
    def given(self) -> bool:
        return self.value is not None

    def default(self, value: Any) -> "Field":
        return self if self.given else Field(value, self.place)

    def error(self, key: str, /, **facts: Any) -> InputError:
        return InputError(key, **facts).at(self.place)

    def _expect(self, kind: str, holds: bool) -> None:
        if not self.given:
            raise self.error("input.missing")
        if not holds:
            raise self.error("input.wrong-kind", kind=kind, value=quote(self.value))

    def integer(self, low: int = 0, high: int = limits.NUMBER) -> int:
        value = self.value
        is_whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
        self._expect("integer", is_whole and not isinstance(value, bool))
        if not low <= value <= high:
            key = "input.too-low" if value < low else "input.too-high"
            shown = value if abs(value) < 10**_QUOTE_LENGTH else "…"
            raise self.error(key, value=shown, limit=low if value < low else high)
        return int(value)

    def number(self) -> float:
        self._expect("number", isinstance(self.value, Real) and not isnan(self.value))
        return float(self.value)

    def made_by(self, source: str, kind: type[_Kind]) -> _Kind:
        """The value, if it is of the kind that the function `source` gives."""
        if not isinstance(self.value, kind):
            raise self.error("input.not-made-by", source=source, value=quote(self.value))
        return self.value

    def flag(self) -> bool:
        self._expect("flag", isinstance(self.value, bool))
        return bool(self.value)

    def text(self) -> str:
        self._expect("text", isinstance(self.value, str))
        return str(self.value)

    def name(self) -> str:
        name = self.text().strip()
        if len(name) > limits.NAME_LENGTH:
            raise self.error("input.long-name", value=quote(name), limit=limits.NAME_LENGTH)
        if not name or any(_is_unprintable(letter) for letter in name):
            raise self.error("input.bad-name", value=quote(name))
        return name

    def choice(self, options: Sequence[str]) -> str:
        """The option that the value spells, whatever its letter case, spaces and hyphens."""
        word = self.text()
        if word in options:
            return options[options.index(word)]
        matches = [option for option in options if fold(option) == fold(word)]
        if len(matches) == 1:
            return matches[0]
        if guess := closest(word, options):
            raise self.error("input.did-you-mean", value=quote(word), guess=quote(guess))
        raise self.error("input.unknown", value=quote(word), options=list(options))

    def items(self) -> list["Field"]:
        self._expect("list", isinstance(self.value, list | tuple))
        return [Field(item, f"{self.place}[{n}]") for n, item in enumerate(self.value, 1)]

    def table(self, keys: Sequence[str]) -> dict[str, "Field"]:
        """A field for each of `keys`, given or not. Any other key is an error."""
        entries = self.default({}).value
        Field(entries, self.place)._expect("table", isinstance(entries, Mapping))
        values: dict[str, Any] = {}
        for spelling, value in entries.items():
            key = Field(str(spelling), self.place).choice(keys)
            if key in values:
                raise self.error("input.twice", value=quote(key))
            values[key] = value
        prefix = f"{self.place}." if self.place else ""
        return {key: Field(values.get(key), prefix + key) for key in keys}


def _is_unprintable(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in "\ufffe\uffff"


def read_names(fields: Iterable[Field]) -> tuple[str, ...]:
    """Players' names, each once."""
    names: dict[str, None] = {}
    for field in fields:
        name = field.name()
        if name in names:
            raise field.error("input.twice", value=quote(name))
        names[name] = None
    return tuple(names)
