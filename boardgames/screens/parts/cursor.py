"""A place in a run of steps or moves, with the acts and the controls that change it."""

from typing import Any

from markupsafe import Markup

from boardgames.core.language import say
from boardgames.draw.html import Content, tag
from boardgames.screens.parts import controls
from boardgames.screens.parts.acting import Acting

_KEYS = {
    "first": "Home",
    "back": "ArrowLeft ArrowUp PageUp",
    "next": "ArrowRight ArrowDown PageDown Space",
    "last": "End",
}


class Cursor(Acting):
    def __init__(self, places: range, index: int | None = None) -> None:
        self.places = places
        self.index = places[0] if index is None else index

    @property
    def is_first(self) -> bool:
        return self.index == self.places[0]

    @property
    def is_last(self) -> bool:
        return self.index == self.places[-1]

    @property
    def number(self) -> int:
        """From 1, as a reader counts."""
        return self.index - self.places[0] + 1

    def act_go(self, index: str | int) -> None:
        self.index = min(max(int(index), self.places[0]), self.places[-1])

    def act_first(self) -> None:
        self.act_go(self.places[0])

    def act_last(self) -> None:
        self.act_go(self.places[-1])

    def act_back(self) -> None:
        self.act_go(self.index - 1)

    def act_next(self) -> None:
        self.act_go(self.index + 1)

    def button(self, act: str, label: Content = None, **attributes: Any) -> Markup:
        """The button `first`, `back`, `next` or `last`, with its keys."""
        usual: dict[str, Any] = {
            "enabled": not (self.is_first if act in ("first", "back") else self.is_last),
            "class_": "bg-primary" if act == "next" else None,
            "title": say(f"stepper.hint.{act}"),
            "data_keys": _KEYS[act],
            "data_repeat": True,
        }
        return controls.button(label or say(f"stepper.{act}"), act, **usual | attributes)

    def slider(self, **attributes: Any) -> Markup:
        ends = {"min": self.places[0], "max": self.places[-1], "value": self.index}
        return tag("input", type="range", **ends, data_act="go", data_eager=True, **attributes)
