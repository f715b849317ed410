"""The one widget behind all others: Python writes its HTML, and clicks come back as acts.

A subclass gives `render`, `still` and `summary`, and a method `act_<verb>` for each act. An element
with `data-act="go 3"` calls `act_go("3")`; an input adds its value as the last argument, and a file
input its name and bytes. `panel.js` lists the other attributes that the browser acts on.
"""

import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Lock, Thread
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from boardgames.core import files
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.language import get_language, say
from boardgames.draw.html import Content, join, tag
from boardgames.widgets.controls import button

STILL_CLASS = "boardgames-still"
"""Marks this package's outputs, whose live half is dropped when a notebook is saved."""

_HERE = Path(__file__).parent
SCRIPT = (_HERE / "panel.js").read_text(encoding="utf-8")
STYLE = "\n".join(path.read_text(encoding="utf-8") for path in sorted(_HERE.glob("*.css")))


class Screen:
    """What a panel shows. It is plain Python, so opening one in another's place adds no widget."""

    error = ""
    """Why the last act failed, for `render` to show. The next act clears it."""
    panel: "Panel"

    def render(self) -> Content:
        raise NotImplementedError

    def still(self) -> Content:
        """What a reader without a kernel sees. Only images and inline styles survive there."""
        raise NotImplementedError

    def summary(self) -> str:
        """The key facts as plain text, for the notebook tests to compare."""
        raise NotImplementedError

    def announcement(self) -> str:
        """What a screen reader is told after an act."""
        return ""

    def on_idle(self) -> None:
        """Called once the browser has shown a change and no other follows: time for slow extras."""

    def open(self, other: "Screen") -> None:
        """Show another screen in this one's place, with a button that leads back."""
        self.panel.push(other)


class Panel(anywidget.AnyWidget):
    """Shows the top of a stack of screens, and passes that screen's attributes through."""

    _esm = SCRIPT
    _css = STYLE

    page = traitlets.Dict().tag(sync=True)
    slots = traitlets.Dict().tag(sync=True)

    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self._screens: list[Screen] = []
        self._revision = self._oldest_clickable = 0
        self._slot_lock = Lock()
        self.push(screen)
        self.refresh()
        self.on_msg(self._receive)

    @property
    def screen(self) -> Any:
        return self._screens[-1]

    @property
    def game(self) -> Any:
        """The game as the widget shows it now."""
        return self.screen.game

    def push(self, screen: Screen) -> None:
        screen.panel = self
        self._screens.append(screen)
        self.slots = {}

    def act(self, act: str, *values: Any) -> None:
        """Do what a click on `data-act="<act>"` does. A user's mistake is shown, not raised."""
        verb, *words = act.split()
        self.screen.error = ""
        try:
            if verb == "close" and len(self._screens) > 1:
                self._screens.pop()
                self.slots = {}
            elif handler := getattr(self.screen, f"act_{verb}", None):
                handler(*words, *values)
        except (IllegalMove, InputError) as error:
            self.screen.error = str(error)
        self.refresh()

    def refresh(self) -> None:
        screen = self.screen
        back = len(self._screens) > 1 and button(say("panel.back"), "close", class_="bg-back")
        html = join(back, screen.render())
        self._revision += 1
        self.page = {
            "html": str(html),
            "spoken": screen.error or screen.announcement(),
            "revision": self._revision,
            "depth": len(self._screens),
            "language": get_language(),
        }

    def fill(self, slot: str, make: Callable[[Callable[[], bool]], Content]) -> Thread:
        """Work out `<div data-slot="<slot>">` on a thread, so that the controls stay free.

        `make` gets a function that tells when the page has moved on and its work is not wanted.
        """
        revision = self._revision

        def is_stale() -> bool:
            return self._revision != revision

        def work() -> None:
            try:
                content = join(make(is_stale))
            except Exception as error:
                content = tag("p", _describe(error), class_="bg-error")
            with self._slot_lock:
                if not is_stale():
                    self.slots = {**self.slots, slot: {"html": str(content), "revision": revision}}

        thread = Thread(target=work, daemon=True)
        thread.start()
        return thread

    def download(self, name: str, content: bytes) -> None:
        self.send({"download": name}, [content])

    def _receive(self, _: object, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        # A click carries the revision it was aimed at, and is void if another has landed since.
        # An edit voids nothing: leaving a field to click a button sends the two at once.
        if message.get("revision", self._revision) < self._oldest_clickable:
            return
        try:
            if "idle" in message:
                if message["revision"] == self._revision:
                    self.screen.on_idle()
            elif "file" in message:
                _check_upload(message["file"], message["size"])
                self.act(message["act"], message["file"], bytes(buffers[0]))
            elif "values" in message:
                self.act(message["act"], *message["values"])
            else:
                self._oldest_clickable = self._revision + 1
                self.act(message["act"])
        except Exception as error:  # Jupyter would show a callback's exception nowhere.
            self.screen.error = _describe(error)
            self.refresh()

    def __repr__(self) -> str:
        return str(self.screen.summary())

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        still: Markup = tag("div", self.screen.still(), class_=STILL_CLASS)
        return {**data, "text/html": str(still), "text/plain": repr(self)}, metadata


def _check_upload(name: str, size: int) -> None:
    try:
        files.check_size(size)
    except InputError as error:
        raise error.in_file(name) from None


def _describe(error: Exception) -> str:
    if isinstance(error, IllegalMove | InputError):
        return str(error)
    logging.getLogger(__name__).error("A widget failed", exc_info=error)
    return say("panel.fault", error=repr(error))
