"""The one Jupyter widget: it carries a session's pages to the browser, and its messages back."""

import time
from collections.abc import Sequence
from threading import Lock, Thread
from typing import Any
from uuid import uuid4

import anywidget
import traitlets
from markupsafe import Markup

from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.charts import with_pictures
from boardgames.draw.html import tag
from boardgames.screens.parts.screen import Screen
from boardgames.screens.recipes import describe
from boardgames.screens.session import Session
from boardgames.widgets.jupyter.assets import LOADER, assets_reference
from boardgames.widgets.jupyter.chart_worker import draw_charts
from boardgames.widgets.jupyter.origin import current_origin

STILL_CLASS = "boardgames-still"
"""Marks this package's outputs, whose live half is dropped when a notebook is saved."""

_NOTICES = "stopped", "silent", "revive", "by-hand", "unkept"


class _ShownGame(traitlets.TraitType[Game, Game]):
    """Read from the screen, so that a handler of `step` finds the game of the new step."""

    def get(self, obj: Any, cls: Any = None) -> Game:
        game: Game = obj.screen.game
        return game


class Panel(anywidget.AnyWidget):
    _esm = LOADER
    _assets = traitlets.Unicode().tag(sync=True)
    _views = traitlets.Int().tag(sync=True)
    _id = traitlets.Unicode().tag(sync=True)
    _words = traitlets.Dict().tag(sync=True)
    _storage_key = traitlets.Unicode().tag(sync=True)
    _record = traitlets.Unicode().tag(sync=True)

    page = traitlets.Dict().tag(sync=True)
    slots = traitlets.Dict()
    # Sent apart, so that a click which outdates a chart does not send the chart again.
    _slot_html = traitlets.Dict().tag(sync=True)
    _fresh_slots = traitlets.List[str]().tag(sync=True)

    step = traitlets.Int(help="The step shown, from 0.").tag(sync=True)
    step_count = traitlets.Int(read_only=True)
    game = _ShownGame(read_only=True, help="The game as the widget shows it now.")

    def __init__(self, screen: Screen) -> None:
        self._is_replaced = False
        self.session = Session(screen)
        self._working, self._filling = Lock(), Lock()
        self._show()
        self._id, self._assets = uuid4().hex, assets_reference()
        self._storage_key = self._take_over()
        self._words = {key: say(f"panel.{key}") for key in _NOTICES}
        super().__init__(model_id=self._id)
        self._own_layout = self.layout
        self.on_msg(self._receive)

    # Coming and going

    def _take_over(self) -> str:
        """Retire what earlier runs of this cell made, and give the key that their work is under."""
        origin = self._origin = current_origin()
        if origin is None:
            return self._id
        siblings = _made_by.setdefault(origin.cell, [])
        for earlier in [panel for panel in siblings if panel._origin != origin]:
            siblings.remove(earlier)
            earlier._is_replaced = True
            earlier._retire_if_unseen()
        kind = type(self.screen)
        number = sum(type(panel.session.screens[0]) is kind for panel in siblings)
        siblings.append(self)
        return origin.storage_key(f"{kind.__name__} {number}")

    @traitlets.observe("_views")
    def _retire_if_unseen(self, _: object = None) -> None:
        if self._is_replaced and not self._views and self.comm:
            self.session.slots.want({})
            self.close()
            self._own_layout.close()
            self.__dict__.pop("_repr_mimebundle_", None)  # Closing hid it. We may be shown again.

    @property
    def model_id(self) -> str:
        """Asked for whenever the widget is shown or put in a box, which revives a retired one."""
        if self.comm is None:
            self._is_replaced = False
            self._own_layout.open()
            self.open()
        return self._id

    # What it shows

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
        self._show(message.get("view"))
        if "idle" in message:
            Thread(target=self._run_jobs, daemon=True).start()

    def _run_jobs(self) -> None:
        with self._working:
            while self.session.slots.advance(draw_charts):
                self._fill_slots()
                time.sleep(0)  # Hands the interpreter to a click that is waiting.

    def _show(self, view: float | None = None) -> None:
        """`view` is the one that was clicked, of those that the widget has in any browser."""
        with self.hold_sync():  # Each further message would hold up the browser's next frame.
            self.page, self._record = self.session.page, self.session.record
            self.set_trait("step_count", len(self.session.steps))
            self.step = self.session.step
        self._fill_slots()
        while self.session.downloads:
            download = self.session.downloads.pop(0)
            self.send({"download": download.name, "view": view}, [download.content])
        if game := getattr(self.screen, "game", None):
            self.set_trait("game", game)

    def _fill_slots(self) -> None:
        with self._filling:
            if (slots := self.session.slots.fillings) == self.slots:
                return
            self.slots = slots
            self._slot_html = {name: slot["html"] for name, slot in slots.items()}
            self._fresh_slots = [name for name, slot in slots.items() if slot["fresh"]]

    def still(self) -> Markup:
        recipe = describe(self.screen) or ""
        still = tag("div", self.screen.still(), class_=STILL_CLASS, data_screen=recipe)
        return with_pictures(still)

    def __repr__(self) -> str:
        return str(self.screen.summary())

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": str(self.still()), "text/plain": repr(self)}, metadata


_made_by: dict[str, list[Panel]] = {}
"""By cell, the widgets of its latest run."""
