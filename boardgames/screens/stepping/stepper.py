"""The stepper: a step viewer, with drawers for charts, what-ifs, the coach and files."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.html import Content, tag
from boardgames.draw.key_steps import SHORT
from boardgames.screens.coaching.coach import coach_job, coach_slot
from boardgames.screens.parts import controls
from boardgames.screens.parts.filebar import FileBar
from boardgames.screens.parts.screen import Job
from boardgames.screens.stepping.charts import charts_at, charts_job
from boardgames.screens.stepping.step_viewer import StepViewer
from boardgames.screens.stepping.what_if import WhatIfDrawer


class Stepper(StepViewer):
    def __init__(
        self,
        game: Game,
        *,
        charts: bool | None = None,
        key_steps: Sequence[int | str] | None = None,
        is_private: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(game, **options)
        self._is_private = is_private
        wanted = Field(key_steps, "key_steps").default([]).items()
        self.key_steps = [self.figure.find(step.value, step.place) for step in wanted]
        self.charts = charts
        is_long = len(self.figure.indexes) > 2 * SHORT
        self.drawer = "charts" if charts or (charts is None and is_long) else ""
        self.whatif = WhatIfDrawer(self)
        self.files = FileBar(current=lambda: self.source, load=self._load)
        if not is_private:  # Each can open every hand.
            self.act_whatif, self.act_file = self.whatif.act, self.files.act

    @property
    def has_secrets(self) -> bool:
        return self._is_private

    def _load(self, game: Game) -> None:
        viewer = self.figure.viewer if self.figure.viewer in game.players else None
        self.show(game, viewer=viewer)

    def act_drawer(self, name: str) -> None:
        self.drawer = name if name != self.drawer and name in self._drawers() else ""

    def prepare(self) -> None:
        if not self.cursor.is_last:
            self.figure.html(self.index + 1, self.is_whole, self.hold_back and not self.is_whole)

    def jobs(self) -> dict[str, Job]:
        if self.drawer == "charts":
            return charts_job(self.figure, self.index)
        if self.drawer in ("coach", "review"):
            return coach_job(
                self._advised(self.game if self.drawer == "coach" else self.figure.game)
            )
        return {}

    def _advised(self, game: Game) -> Game | None:
        """Advice would give away the mover's hand, and a held-back answer."""
        is_open = self.figure.viewer in (None, game.to_move) and not self.is_asking
        return game if is_open else None

    def _drawers(self) -> list[str]:
        offered = {
            "charts": self.charts is not False,
            "whatif": not (self.is_asking or self.has_secrets),  # It names the move played.
            "coach": True,
            "review": self.figure.game.is_over,
            "file": not self.has_secrets,
        }
        return [name for name, is_offered in offered.items() if is_offered]

    def more(self) -> Content:
        handles = (
            controls.button(
                say(f"stepper.drawer.{name}"),
                f"drawer {name}",
                aria_expanded=str(name == self.drawer).lower(),
            )
            for name in self._drawers()
        )
        note = self.has_secrets and tag("p", say("stepper.private", who=self.figure.viewer))
        return [note, controls.bar(handles, class_="bg-handles")]

    def below(self) -> Content:
        drawers: dict[str, Callable[[], Content]] = {
            "charts": partial(controls.slot, "charts", data_waiting=say("stepper.drawing-charts")),
            "whatif": lambda: not self.is_asking and self.whatif.render(),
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

    def folded(self) -> Content:
        if not self.charts:
            return super().folded()
        charts = charts_at(self.figure, self.figure.indexes[-1])
        return [super().folded(), controls.folded(say("stepper.still-charts"), charts)]

    def recipe(self, **more: Any) -> str | None:
        return super().recipe(charts=bool(self.charts), **more)
