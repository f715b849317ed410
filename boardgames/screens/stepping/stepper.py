"""The stepper: an exhibit, with drawers for charts, what-ifs, the coach and files."""

from collections.abc import Callable
from functools import partial
from typing import Any

from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.html import Content, tag
from boardgames.draw.key_steps import SHORT
from boardgames.screens.coaching.coach import coach_job, coach_slot
from boardgames.screens.parts import controls
from boardgames.screens.parts.acting import Acting
from boardgames.screens.parts.exhibit import Exhibiting, Share, afresh
from boardgames.screens.parts.filebar import FileBar
from boardgames.screens.parts.screen import Job
from boardgames.screens.stepping.charts import charts_at, charts_job
from boardgames.screens.stepping.steps import exhibit_of
from boardgames.screens.stepping.what_if import WhatIfDrawer


class Stepper(Exhibiting):
    def __init__(
        self, game: Game, *, charts: bool | None = None, is_private: bool = False, **options: Any
    ) -> None:
        self.shown = exhibit_of(game, is_private=is_private, **options)
        self._given, self._is_private, self.charts = game, is_private, charts
        is_long = len(self.cursor.places) > 2 * SHORT
        self.drawer = "charts" if charts or (charts is None and is_long) else ""
        self.whatif = WhatIfDrawer(self)
        self.files = FileBar(current=lambda: self.shown.source, load=self._load)

    @property
    def has_secrets(self) -> bool:
        return self._is_private

    @property
    def has_strayed(self) -> bool:
        return self.shown.source != self._given

    def arguments(self) -> dict[str, Any]:
        return self.shown.arguments() | {"charts": self.charts, "is_private": self._is_private}

    def _load(self, game: Game) -> None:
        viewer = self.shown.figure.viewer
        self.shown = exhibit_of(game, viewer=viewer if viewer in game.players else None)

    def parts(self) -> list[Acting]:
        """A what-if or a file would open every hand."""
        return [self.shown] if self.has_secrets else [self.shown, self.whatif, self.files]

    def act_drawer(self, name: str) -> None:
        self.drawer = name if name != self.drawer and name in self._drawers() else ""

    def act_moment(self, number: str) -> None:
        self.shown.act("go", self.shown.figure.find(f"move {number}", ""))

    def prepare(self) -> None:
        shown = self.shown
        if not shown.cursor.is_last:
            so_far = shown.hold_back and not shown.is_whole
            shown.figure.html(shown.index + 1, shown.is_whole, so_far)

    def jobs(self) -> dict[str, Job]:
        if self.drawer == "charts":
            return charts_job(self.shown.figure, self.shown.index)
        if self.drawer in ("coach", "review"):
            return coach_job(
                self._advised(self.game if self.drawer == "coach" else self.shown.figure.game)
            )
        return {}

    def _advised(self, game: Game) -> Game | None:
        """Advice would give away the mover's hand, and a held-back answer."""
        is_open = self.shown.figure.viewer in (None, game.to_move) and not self.shown.is_asking
        return game if is_open else None

    def _drawers(self) -> list[str]:
        offered = {
            "charts": self.charts is not False,
            "whatif": not (self.shown.is_asking or self.has_secrets),  # It names the move played.
            "coach": True,
            "review": self.shown.figure.game.is_over,
            "file": not self.has_secrets,
        }
        return [name for name, is_offered in offered.items() if is_offered]

    def render(self, share: Share = afresh) -> Content:
        return self.shown.render(share, self._handles(), self._drawer())

    def _handles(self) -> Content:
        handles = (
            controls.button(
                say(f"stepper.drawer.{name}"),
                f"drawer {name}",
                aria_expanded=str(name == self.drawer).lower(),
            )
            for name in self._drawers()
        )
        note = self.has_secrets and tag("p", say("stepper.private", who=self.shown.figure.viewer))
        return [note, controls.bar(handles, class_="bg-handles")]

    def _drawer(self) -> Content:
        drawers: dict[str, Callable[[], Content]] = {
            "charts": partial(controls.slot, "charts", data_waiting=say("stepper.drawing-charts")),
            "whatif": lambda: not self.shown.is_asking and self.whatif.render(),
            "coach": coach_slot,
            "review": coach_slot,
            "file": self.files.render,
        }
        return tag(
            "div",
            bool(self.error) and controls.message(self.error),
            self.drawer in drawers and drawers[self.drawer](),
            class_="bg-drawers",
        )

    def still(self) -> Content:
        shown, figure = self.shown, self.shown.figure
        charts = self.charts and controls.folded(
            say("stepper.still-charts"), charts_at(figure, figure.indexes[-1])
        )
        return shown.still(charts)
