"""The stepper: a step viewer, and below it drawers for charts, what-ifs, the coach and files."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from boardgames.core import scenario
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.language import get_language, say
from boardgames.draw.figure import Figure
from boardgames.draw.html import Content, tag
from boardgames.draw.key_steps import SHORT, key_steps_table, pick_key_steps
from boardgames.screens import controls
from boardgames.screens.charts import charts_at, charts_job
from boardgames.screens.coach import coach_job, coach_slot
from boardgames.screens.cursor import Cursor
from boardgames.screens.filebar import FileBar
from boardgames.screens.question import Question
from boardgames.screens.screen import Job
from boardgames.screens.step_viewer import StepViewer
from boardgames.screens.what_if import WhatIfDrawer


class Stepper(StepViewer):
    def __init__(
        self,
        game: Game,
        *,
        charts: bool | None = None,
        key_steps: Sequence[int | str] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(game, **options)
        figure = self.figure
        wanted = Field(key_steps, "key_steps").default([]).items()
        self.key_steps = [figure.find(step.value, step.place) for step in wanted]
        self.charts = charts
        is_long = len(figure.indexes) > 2 * SHORT
        self.drawer = "charts" if charts or (charts is None and is_long) else ""
        self.whatif = WhatIfDrawer(self)
        self.files = FileBar(current=lambda: self.figure.game, load=self._load)
        self.act_whatif, self.act_file = self.whatif.act, self.files.act

    @property
    def game(self) -> Game:
        """The game up to the move that is shown."""
        return self.figure.game.at(self.step.move_number)

    def _load(self, game: Game) -> None:
        viewer = self.figure.viewer if self.figure.viewer in game.players else None
        self.figure, self.key_steps = Figure(game, viewer=viewer), []
        self.cursor, self.question = Cursor(self.figure.indexes), None

    def act_drawer(self, name: str) -> None:
        self.drawer = "" if name == self.drawer else name

    def prepare(self) -> None:
        if not self.cursor.is_last:
            self.figure.picture(self.index + 1)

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
        is_open = self.figure.viewer in (None, game.to_move) and not self.question
        return game if is_open else None

    def render(self) -> Content:
        drawers: dict[str, Callable[[], Content]] = {
            "charts": partial(controls.slot, "charts", data_waiting=say("stepper.drawing-charts")),
            "whatif": self.whatif.render,
            "coach": coach_slot,
            "review": coach_slot,
            "file": self.files.render,
        }
        offered = {"charts": self.charts is not False, "review": self.figure.game.is_over}
        handles = (
            controls.button(
                say(f"stepper.drawer.{name}"),
                f"drawer {name}",
                aria_expanded=str(name == self.drawer).lower(),
            )
            for name in drawers
            if offered.get(name, True)
        )
        return [
            super().render(),
            tag(
                "div",
                controls.bar(handles),
                bool(self.error) and controls.message(self.error),
                self.drawer in drawers and drawers[self.drawer](),
                class_="bg-drawers",
            ),
        ]

    def still(self) -> Content:
        figure = self.figure
        pictured = key_steps_table(figure, self.key_steps or pick_key_steps(figure))
        if self.hold_back:
            picture = figure.picture(self.index).img("width:68%;height:auto")
            question = Question(self.prompt(), pictured)
            answer = question.folded(tag("b", question.prompt, " ", say("stepper.unfold")))
            pictured = tag("div", picture, tag("p", self.step.text), answer)
        return [
            tag(
                "div",
                pictured,
                tag("p", tag("i", say("stepper.still")), class_="bg-live-only"),
                class_="bg-key-steps",
                data_stepper=self._recipe(),
            ),
            bool(self.charts)
            and [
                tag("p", tag("i", say("stepper.still-charts"))),
                charts_at(figure, figure.indexes[-1]),
            ],
        ]

    def _recipe(self) -> str | None:
        """All that an exported page needs to step this game again, with no kernel."""
        figure = self.figure
        options = {
            "first": figure.indexes[0],
            "last": figure.indexes[-1],
            "start": self.index,
            "viewer": figure.viewer,
            "public_notes": figure.public_notes,
            "hold_back": self.hold_back,
        }
        with suppress(InputError):  # A game too long to be saved keeps its key steps.
            recipe = {"game": scenario.dumps(figure.game), "language": get_language(), **options}
            return json.dumps(recipe, ensure_ascii=False)
        return None

    def summary(self) -> str:
        indexes = self.figure.indexes
        return say(
            "stepper.summary",
            game=self.figure.game.name,
            count=len(indexes),
            number=self.cursor.number,
            text=self.step.text,
        )
