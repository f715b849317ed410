"""What a class sees of a stepper: the board, the caption and the controls that move them."""

from collections.abc import Sequence
from typing import Any

from markupsafe import Markup

from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.rulebook import rules
from boardgames.core.table import Step
from boardgames.draw.figure import Figure, caption
from boardgames.draw.html import Content, join, tag
from boardgames.draw.svg import path, text_width
from boardgames.screens import controls
from boardgames.screens.cursor import Cursor
from boardgames.screens.question import Question
from boardgames.screens.requests import (
    Request,
)
from boardgames.screens.screen import Screen

_ICONS = {
    "first": "M2 2h2v12H2zM14 2v12L5 8z",
    "last": "M12 2h2v12h-2zM2 2v12l9-6z",
    "full-screen": "M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z",
}
_ROOMY_CAPTION = 210
"""The length in ems that fits the caption's box at full size. Longer ones are set smaller."""


class StepViewer(Screen):
    """Shows the figure at the cursor. Under `hold_back`, a step forward asks before it tells."""

    cursor: Cursor

    def __init__(
        self,
        game: Game,
        *,
        first: int | str = 0,
        last: int | str = -1,
        start: int | str | None = None,
        viewer: str | None = None,
        public_notes: bool = False,
        hold_back: bool = False,
    ) -> None:
        figure = self.figure = Figure(game, first, last, viewer, public_notes)
        self.cursor = Cursor(figure.indexes, None if start is None else figure.find(start, "start"))
        self.hold_back = hold_back

    @property
    def index(self) -> int:
        return self.cursor.index

    @property
    def step(self) -> Step:
        return self.figure.step(self.index)

    # Acts

    def act(self, verb: str, *values: Any) -> Request | None:
        was_asking = self.question is not None
        if verb in ("first", "back", "next", "last", "go", "hold"):
            self.question = None
        if verb == "next" and self.hold_back and not (was_asking or self.cursor.is_last):
            self.question = Question(self.prompt())
        elif not (verb == "back" and was_asking):
            return super().act(verb, *values)
        return None

    def act_hold(self) -> None:
        self.hold_back = not self.hold_back

    def act_eyes(self, player: str) -> None:
        self.figure.look_as(player or None)

    # Being recorded

    @property
    def place(self) -> tuple[Any, ...]:
        return self.figure.viewer or "", self.index, self.hold_back, self.question is not None

    @place.setter
    def place(self, place: tuple[Any, ...]) -> None:
        viewer, self.cursor.index, self.hold_back, is_asking = place
        self.act_eyes(viewer)
        self.question = Question(self.prompt()) if is_asking else None

    def inputs(self) -> dict[str, tuple[int, Sequence[Any]]]:
        return {"eyes": (0, ("", *self.figure.game.players)), "go": (1, self.cursor.places)}

    # Showing

    def render(self) -> Content:
        return tag(
            "div",
            tag("div", self.figure.picture(self.index).svg, class_="bg-steps-board"),
            self._caption(),
            self._transport(),
            self._settings(),
            class_="bg-steps",
        )

    def prompt(self) -> str:
        who = self.step.table.to_move if self.figure.awaits_move(self.index) else None
        return say("stepper.ask.move", who=who) if who else say("stepper.ask.outcome")

    def announcement(self) -> str:
        if self.question:
            return self.question.prompt
        step = self.step
        words = (step.text, self.figure.note(self.index), rules[step.rule].cite())
        return " ".join(filter(None, words))

    def reading_time(self) -> int:
        """How many milliseconds Play stays on this step."""
        return round(900 + 70 * text_width(self.step.text + self.figure.note(self.index), 1))

    def _caption(self) -> Markup:
        step = self.step
        if self.question:
            content = join(tag("div", self.question.prompt, class_="bg-question"), step.text)
        else:
            content = caption(step, self.figure.note(self.index))
        scale = max(0.8, min(1, (_ROOMY_CAPTION / text_width(content.striptags(), 1)) ** 0.5))
        sized = tag("div", content, style=f"font-size:{scale:.2f}em")
        return tag("div", sized, class_="bg-caption")

    def _transport(self) -> Markup:
        cursor, is_asking = self.cursor, self.question is not None
        count = f"{cursor.number} / {len(cursor.places)}"
        move_number = self.step.move_number
        where = say("stepper.count", move=move_number, count=count) if move_number else count
        can_go_back = is_asking or not cursor.is_first
        repeats = not self.hold_back  # A double click must not give a held-back answer away.
        return controls.bar(
            cursor.button("first", _icon("first"), enabled=can_go_back, data_repeat=repeats),
            cursor.button("back", enabled=can_go_back, data_repeat=repeats),
            cursor.button(
                "next",
                is_asking and say("stepper.reveal"),
                data_repeat=repeats,
                data_ms=not (is_asking or cursor.is_last) and self.reading_time(),
            ),
            cursor.button("last", _icon("last"), data_repeat=repeats),
            tag(
                "button",
                say("stepper.play"),
                type="button",
                title=say("stepper.hint.play"),
                data_autoplay=True,
                data_keys="p",
            ),
            cursor.slider(aria_label=say("stepper.slider"), aria_valuetext=count),
            tag("span", where, class_="bg-count"),
        )

    def _settings(self) -> Markup:
        jumps = [
            controls.select(
                "", "go", titles, here, aria_label=say("stepper.jump"), title=say("stepper.jump")
            )
            for titles, here in self.figure.jumps(self.index)
        ]
        eyes = {name: say("stepper.eyes.player", who=name) for name in self.figure.game.players}
        return controls.bar(
            tag("div", jumps, class_="bg-jumps"),
            controls.select(
                "",
                "eyes",
                {"": say("stepper.eyes.all"), **eyes},
                self.figure.viewer or "",
                aria_label=say("stepper.eyes.label"),
            ),
            controls.button(
                say("stepper.hold"),
                "hold",
                aria_pressed=str(self.hold_back).lower(),
                title=say("stepper.hint.hold"),
                data_keys="h",
                data_repeat=True,
            ),
            tag(
                "button",
                _icon("full-screen"),
                type="button",
                title=say("stepper.hint.full-screen"),
                data_fullscreen=True,
                data_keys="f",
            ),
        )


def _icon(name: str) -> Markup:
    shape = path(_ICONS[name], fill="currentColor")
    return tag("svg", shape, viewBox="0 0 16 16", role="img", aria_label=say(f"stepper.{name}"))
