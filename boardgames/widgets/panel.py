"""The one Jupyter widget: it carries a session's pages to the browser, and its messages back."""

from collections.abc import Callable, Sequence
from threading import Thread
from typing import Any

import anywidget
import traitlets
from markupsafe import Markup

from boardgames.core.game import Game
from boardgames.draw.html import tag
from boardgames.screens.screen import Screen
from boardgames.screens.session import Session
from boardgames.widgets.static import SCRIPT, STYLE

STILL_CLASS = "boardgames-still"
"""Marks this package's outputs, whose live half is dropped when a notebook is saved."""


class _ShownGame(traitlets.TraitType[Game, Game]):
    """Read from the screen, so that a handler of `step` finds the game of the new step."""

    def get(self, obj: Any, cls: Any = None) -> Game:
        game: Game = obj.screen.game
        return game


class Panel(anywidget.AnyWidget):
    _esm = SCRIPT
    _css = STYLE

    page = traitlets.Dict().tag(sync=True)
    slots = traitlets.Dict().tag(sync=True)

    step = traitlets.Int(help="The step shown, from 0.").tag(sync=True)
    step_count = traitlets.Int(read_only=True)
    game = _ShownGame(read_only=True, help="The game as the widget shows it now.")

    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self.session = Session(screen, _on_a_thread, lambda slots: self.set_trait("slots", slots))
        self._show()
        self.on_msg(self._receive)

    @property
    def screen(self) -> Any:
        return self.session.screen

    @traitlets.validate("step")
    def _keep_within_steps(self, proposal: Any) -> int:
        return max(0, min(int(proposal.value), self.step_count - 1))  # As a slider does.

    @traitlets.observe("step")
    def _go_to_step(self, change: Any) -> None:
        if change.new != self.session.step:
            self.session.go_to_step(change.new)
            self._show()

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
        self.set_trait("step_count", len(self.session.steps))
        self.step = self.session.step
        if game := getattr(self.screen, "game", None):
            self.set_trait("game", game)

    def still(self) -> Markup:
        return tag("div", self.screen.still(), class_=STILL_CLASS)

    def __repr__(self) -> str:
        return str(self.screen.summary())

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": str(self.still()), "text/plain": repr(self)}, metadata


def _on_a_thread(work: Callable[[], None]) -> None:
    Thread(target=work, daemon=True).start()
