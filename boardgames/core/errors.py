"""The two errors that a user can cause. Both keep their facts, to be told in any language."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from boardgames.core.language import say
from boardgames.core.rule import cite


class _ExplainedError(ValueError):
    def __init__(self, key: str, /, **facts: Any) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts

    def render(self, language: str | None = None) -> str:
        return say(self.key, language, **self.facts)

    @property
    def reason(self) -> str:
        """The cause alone, without the rule or the place."""
        return say(self.key, **self.facts)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.key, **self.facts), (), self.__dict__


class IllegalMove(_ExplainedError):
    """A refused move: `str(error)` says why, and `error.rule` is the id of the rule."""

    @property
    def rule(self) -> str:
        return self.key.rpartition(".")[0]

    def render(self, language: str | None = None) -> str:
        citation = cite(self.rule, language)
        return say("common.refusal", language, reason=super().render(language), rule=citation)


class InputError(_ExplainedError):
    """A file, position or argument that cannot be used: names the file, the place and the cause."""

    file = ""
    place = ""
    context: Sequence[Any] = ()
    """Events that may explain it, such as a row that was left out."""

    def at(self, place: str) -> "InputError":
        self.place = place
        return self

    def with_context(self, events: Sequence[Any]) -> "InputError":
        self.context = events
        return self

    @property
    def reason(self) -> str:
        return " ".join([super().reason, *map(str, self.context)])

    def in_file(self, file: object) -> "InputError":
        self.file = str(file)
        return self

    def render(self, language: str | None = None) -> str:
        message = ": ".join(filter(None, (self.file, self.place, super().render(language))))
        return " ".join([message, *(event.render(language) for event in self.context)])
