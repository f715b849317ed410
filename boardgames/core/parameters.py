"""The kinds of house rule. A game declares its own, and its checks and forms follow from them."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from boardgames.core.fields import Field, fold, quote
from boardgames.core.language import say


class Parameter(Struct, frozen=True):
    key: str
    rules: tuple[str, ...]
    """The ids of the rules whose words it changes, the chief one first."""
    default: Any

    @property
    def rule(self) -> str:
        return self.rules[0]

    @property
    def label(self) -> str:
        return say(f"{self.rule.partition('.')[0]}.parameter.{self.key}")

    @property
    def is_in_format_1(self) -> bool:
        """Such a key is in every file, and its rule is the house rule's own card."""
        return False

    def printed(self, players: int) -> Any:
        return self.default

    def read(self, field: Field) -> Any:
        raise NotImplementedError

    def show(self, value: Any) -> str:
        return str(value)


class Number(Parameter, frozen=True):
    """`default` is one number, or a number for each count of players."""

    low: int
    high: int

    def printed(self, players: int) -> Any:
        return self.default if isinstance(self.default, int) else self.default[players]

    def read(self, field: Field) -> int:
        return field.integer(self.low, self.high)


class Switch(Parameter, frozen=True):
    other: Any
    format: int = 3

    @property
    def is_in_format_1(self) -> bool:
        return self.format == 1

    def read(self, field: Field) -> Any:
        is_flag = isinstance(self.default, bool)
        return field.flag() if is_flag else field.choice((self.default, self.other))

    def show(self, value: Any) -> str:
        is_on = value if isinstance(value, bool) else value == self.other
        return say("common.house.yes" if is_on else "common.house.no")


class Counts(Parameter, frozen=True):
    """A number for each of several names. Those left out keep their default."""

    low: int
    high: int

    def read(self, field: Field) -> dict[str, int]:
        counts = field.table(tuple(self.default)).items()
        return {k: f.default(self.default[k]).integer(self.low, self.high) for k, f in counts}

    def show(self, value: Mapping[str, int]) -> str:
        each = [say(f"{self.rule}.count", name=name, count=n) for name, n in value.items()]
        return say("common.list.comma").join(each)


class Shares(Parameter, frozen=True):
    """The word `default`, or a percentage for each of up to `places` places."""

    low: int
    high: int
    places: int

    def read(self, field: Field) -> str | list[int]:
        if isinstance(field.value, str):
            typed = field.value.strip("[] ")
            if not re.fullmatch(r"(-?\d{1,9}(\s*[%％])?([\s,，、]+|$))+", typed):
                return self._read_word(field)
            field = Field([*map(int, re.findall(r"-?\d+", typed))], field.place)
        if not isinstance(field.value, list | tuple) or not 0 < len(field.value) <= self.places:
            return self._read_word(field)
        return [share.integer(self.low, self.high) for share in field.items()]

    def _read_word(self, field: Field) -> str:
        if fold(str(field.value)) not in (self.default, fold(self.show(self.default))):
            facts = {"word": self.default, "places": self.places, "value": quote(field.value)}
            raise field.error("input.bad-shares", **facts)
        return str(self.default)

    def show(self, value: Any) -> str:
        if value == self.default:
            return say(f"{self.rule}.{value}")
        return say("common.list.comma").join(f"{share}%" for share in value)


def read_parameters(
    parameters: Iterable[Parameter], fields: Mapping[str, Field], players: int
) -> dict[str, Any]:
    """As a file holds them: the keys of format 1, and whatever else is not as printed."""
    values = {}
    for each in parameters:
        field, printed = fields[each.key], each.printed(players)
        value = each.read(field) if field.given else printed
        if value != printed or each.is_in_format_1:
            values[each.key] = value
    return values


def unless_printed(printed: Mapping[str, Any], /, **values: Any) -> dict[str, Any]:
    """Facts for an event. Its sentence knows the printed values, so it is told only of others."""
    return {key: value for key, value in values.items() if value != printed[key]}
