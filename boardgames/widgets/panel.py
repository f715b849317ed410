"""The one Jupyter widget: it carries a session's pages to the browser, and its messages back."""

from collections.abc import Callable, Sequence
from threading import Thread
from typing import Any

import anywidget
import traitlets

from boardgames.core.game import Game
from boardgames.draw.html import tag
from boardgames.screens.screen import Screen
from boardgames.screens.session import Session
from boardgames.widgets.static import SCRIPT, STYLE

STILL_CLASS = "boardgames-still"
"""Marks this package's outputs, whose live half is dropped when a notebook is saved."""


class Panel(anywidget.AnyWidget):
    _esm = SCRIPT
    _css = STYLE

    page = traitlets.Dict().tag(sync=True)
    slots = traitlets.Dict().tag(sync=True)

    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self.session = Session(screen, _on_a_thread, lambda slots: self.set_trait("slots", slots))
        self._show()
        self.on_msg(self._receive)

    @property
    def screen(self) -> Any:
        return self.session.screen

    @property
    def game(self) -> Game:
        """The game as the widget shows it now."""
        return self.session.screen.game

    def act(self, act: str, *values: Any) -> None:
        """Do what a click on `data-act="<act>"` does."""
        self.session.act(act, *values)
        self._show()

    def _receive(self, _: object, message: dict[str, Any], buffers: Sequence[memoryview]) -> None:
        self.session.receive(message, *map(bytes, buffers))
        self._show()

    def _show(self) -> None:
        self.page = self.session.page
        while self.session.downloads:
            download = self.session.downloads.pop(0)
            self.send({"download": download.name}, [download.content])

    def __repr__(self) -> str:
        return str(self.screen.summary())

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        still = tag("div", self.screen.still(), class_=STILL_CLASS)
        return {**data, "text/html": str(still), "text/plain": repr(self)}, metadata


def _on_a_thread(work: Callable[[], None]) -> None:
    Thread(target=work, daemon=True).start()
