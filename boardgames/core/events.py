"""What happened, as data. The sentence is made when someone reads it."""

from collections.abc import Collection
from typing import Any, Protocol, TypeVar

from msgspec import Struct

from boardgames.core.language import say
from boardgames.core.language_choice import find_language

_State_contra = TypeVar("_State_contra", contravariant=True)


class Event(Struct, frozen=True):
    """`key` is a rule's id and one more word, such as `rights.pay.paid`."""

    key: str
    facts: dict[str, Any]

    @property
    def rule(self) -> str:
        return self.key.rpartition(".")[0]

    @property
    def text(self) -> str:
        return self.render()

    def render(self, language: str | None = None) -> str:
        return say(self.key, find_language(language), **self.facts)

    def without(self, secrets: Collection[str]) -> "Event":
        """The public form: "Bo draws a card"."""
        facts = self.facts.copy()
        for name in secrets:
            facts.pop(name, None)
        return Event(f"{self.key}-hidden", facts)

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.rule}: {self.text}>"


class Log(Protocol[_State_contra]):
    """Rules report each event here, with the state just after it."""

    def __call__(self, state: _State_contra, key: str, /, **facts: Any) -> None: ...


def ignore(state: object, key: str, /, **facts: Any) -> None:
    """The log of a look-ahead, which nobody reads."""


class Journal(list[tuple[Any, Event]]):
    """Keeps what is reported to its `log`."""

    __slots__ = ()

    def log(self, state: object, key: str, /, **facts: Any) -> None:
        self.append((state, Event(key, facts)))

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for _, event in self)
