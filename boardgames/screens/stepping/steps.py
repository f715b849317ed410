"""A game's steps, one at a time. Under `hold_back`, Next stops wherever there is a guess."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.language import get_language, say
from boardgames.draw.figure import Figure, caption
from boardgames.draw.html import Content, tag
from boardgames.draw.key_steps import key_steps, pick_key_steps
from boardgames.draw.prose import mark_up
from boardgames.draw.svg import text_width
from boardgames.screens.asking.guesses import guess_after
from boardgames.screens.asking.posed import Posed
from boardgames.screens.parts import controls
from boardgames.screens.parts.cursor import Cursor
from boardgames.screens.parts.exhibit import (
    Exhibit,
    Place,
    Share,
    afresh,
    for_the_projector,
    page_button,
)
from boardgames.screens.parts.question import Question
from boardgames.screens.parts.requests import Request

_NOT_ASKED, _ASKED = -2, -1


def exhibit_of(game: Game, **options: Any) -> Exhibit:
    """A scenario with choices opens at its question, and any other game at its steps."""
    steps = Steps(game, **options)
    return Posed(game, game.setup.ask, steps.is_whole) if steps.asks and game.setup.ask else steps


class Steps(Exhibit):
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
        whole_table: bool = False,
        ask: bool = True,
        key_steps: Sequence[int | str] | None = None,
        is_private: bool = False,
    ) -> None:
        """With `is_private`, it keeps to the eyes that it opens with."""
        self.source, self.hold_back, self.is_whole = game, bool(hold_back), bool(whole_table)
        self.figure = figure = Figure(game, first, last, viewer, public_notes)
        self.cursor = Cursor(figure.indexes, None if start is None else figure.find(start, "start"))
        wanted = Field(key_steps, "key_steps").default([]).items()
        self.key_steps = [figure.find(step.value, step.place) for step in wanted]
        reaches_end = figure.indexes[-1] == len(game.events) - 1
        self.asks = bool(ask and reaches_end and (game.setup.question or game.setup.ask))
        self._is_private = is_private
        self._guesses: dict[object, Question | None] = {}

    # Acts

    def act(self, verb: str, *values: Any) -> Request | None:
        was_asking = self.is_asking
        if verb in ("first", "back", "next", "last", "go", "hold", "eyes"):
            asks = verb == "next" and self.hold_back and not was_asking
            self.question = self._guess(self.index) if asks else None
            if self.question or (verb == "back" and was_asking):
                return None
        return super().act(verb, *values)

    def act_pick(self, index: str) -> None:
        if self.question and self.is_asking:
            self.question.given = int(index)
            self.cursor.act_next()

    def act_hold(self) -> None:
        self.hold_back = not self.hold_back

    def act_eyes(self, player: str) -> None:
        if not self._is_private:
            self.figure.look_as(player or None)

    def _guess(self, index: int) -> Question | None:
        key = self.figure.viewer, index, get_language()
        if key not in self._guesses:
            self._guesses[key] = guess_after(self.figure, index)
        guess = self._guesses[key]
        return guess and Question(guess.prompt, guess.choices, guess.table)

    @property
    def place(self) -> Place:
        given = self.question.given if self.question else _NOT_ASKED
        asked = _ASKED if given is None else given
        return self.figure.viewer or "", self.index, self.is_whole, self.hold_back, asked

    @place.setter
    def place(self, place: Place) -> None:
        viewer, self.cursor.index, self.is_whole, self.hold_back, asked = place
        self.act_eyes(viewer)
        self.question = None if asked == _NOT_ASKED else self._guess(self.index - (asked >= 0))
        if self.question and asked >= 0:
            self.question.given = asked

    def inputs(self) -> dict[str, tuple[int, Sequence[Any]]]:
        return {"eyes": (0, ("", *self.source.players)), "go": (1, self.cursor.places)}

    # Showing

    def render(
        self,
        share: Share = afresh,
        more: Content = None,
        below: Content = None,
        onward: Content = None,
    ) -> Content:
        question = self.question
        guess = question and (question.prompt, *question.choices, question.given)
        if question and self.is_asking:
            told = share(("guess", guess), lambda: [question.heading(), question.buttons()])
        else:
            told = self._caption(share)
        buttons = self._back_and_next(share, self._reading_ms), self._tools(share)
        answer = self.asks and self.cursor.is_last and self.source.setup.answer
        return self._page(
            share,
            "bg-stepped",
            self.asks and self._prompt(share),
            self._board(share),
            tag(
                "div",
                tag("div", told, class_="bg-caption"),
                tag("div", buttons, class_="bg-controls"),
                share(("verdict", guess), question.verdict)
                if question and not self.is_asking
                else None,
                answer and tag("p", mark_up(answer, self.source.table), class_="bg-verdict"),
                onward,
                class_="bg-dock",
            ),
            tag(
                "div",
                not self.is_asking and self._rule(share),
                share(("moving", self.index), self._moving_about),
                share(("looking", self.figure.viewer, self.hold_back), self._ways_to_look),
                more,
                class_="bg-menu",
            ),
            below,
        )

    def _reading_ms(self) -> int:
        return round(900 + 70 * text_width(self.step.text + self.figure.note(self.index), 1))

    def _moving_about(self) -> Content:
        cursor = self.cursor
        count = f"{cursor.number} / {len(cursor.places)}"
        jumps = [
            controls.select("", "go", titles, here, aria_label=say("stepper.jump"))
            for titles, here in self.figure.jumps(cursor.index)
        ]
        return [
            controls.bar(
                cursor.button("first"),
                cursor.button("last"),
                page_button("play", "p", data_autoplay=True),
                cursor.slider(aria_label=say("stepper.slider"), aria_valuetext=count),
            ),
            controls.bar(self._has_sections and [say("stepper.jump"), jumps]),
        ]

    @cached_property
    def _has_sections(self) -> bool:
        """If any list has a choice, they all stay, so that no control comes and goes."""
        return any(len(titles) > 1 for titles, _ in self.figure.jumps(self.cursor.places[0]))

    def _ways_to_look(self) -> Content:
        eyes = {"": say("stepper.eyes.all")}
        eyes |= {name: say("stepper.eyes.player", who=name) for name in self.source.players}
        chosen, label = self.figure.viewer or "", say("stepper.eyes.label")
        return controls.bar(
            not self._is_private and controls.select("", "eyes", eyes, chosen, aria_label=label),
            controls.button(
                say("stepper.hold"),
                "hold",
                aria_pressed=str(self.hold_back).lower(),
                title=say("stepper.hint.hold"),
                data_keys="h",
                data_repeat=True,
            ),
            for_the_projector(),
        )

    # With no kernel

    def folded(self) -> Content:
        figure, setup = self.figure, self.source.setup
        pictured = key_steps(figure, self.key_steps or pick_key_steps(figure), self.is_whole)
        hint = tag("p", tag("i", say("stepper.still")), class_="bg-live-only")
        for index in range(self.index, figure.indexes.stop) if self.hold_back else ():
            if guess := self._guess(index):
                outcomes = [caption(figure.step(index + 1))] * len(guess.choices)
                asked = guess.still(figure.still(index, self.is_whole, so_far=True), outcomes)
                return [asked, controls.folded(say("stepper.unfold"), pictured), hint]
        if not self.asks:
            return [pictured, hint]
        answer = controls.folded(say("stepper.unfold"), pictured, tag("p", setup.answer))
        position = figure.still(self.index, self.is_whole, so_far=True)
        return [tag("p", tag("b", setup.question)), position, answer, hint]

    def arguments(self) -> dict[str, Any]:
        figure = self.figure
        return super().arguments() | {
            "first": figure.indexes[0],
            "last": figure.indexes[-1],
            "start": self.index,
            "viewer": figure.viewer,
            "public_notes": figure.public_notes,
            "hold_back": self.hold_back,
            "ask": self.asks,
        }
