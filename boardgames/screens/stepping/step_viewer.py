"""A figure with its cursor and any question: all of a stepper that works without a kernel."""

import json
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from typing import Any

from boardgames.core import scenario
from boardgames.core.errors import InputError
from boardgames.core.game import Game, check_game
from boardgames.core.language import get_language, say
from boardgames.core.rulebook import rules
from boardgames.core.table import Step
from boardgames.draw.figure import Figure, caption
from boardgames.draw.html import Content, tag
from boardgames.draw.key_steps import key_steps, pick_key_steps
from boardgames.draw.rules import rule_line
from boardgames.draw.svg import text_width
from boardgames.screens.asking.guesses import guess_after
from boardgames.screens.asking.outcomes import Outcomes
from boardgames.screens.parts import controls
from boardgames.screens.parts.cursor import Cursor
from boardgames.screens.parts.question import Question
from boardgames.screens.parts.requests import Request
from boardgames.screens.parts.screen import Screen
from boardgames.screens.stepping import step_menu

_OUTCOME_MS = 1500
_NOT_ASKED, _ASKED = -2, -1


class StepViewer(Screen):
    """A scenario with choices opens at its question, and the choice made is what is stepped.

    Under `hold_back`, Next stops for a guess wherever there is something to guess.
    """

    cursor: Cursor

    def __init__(self, game: Game, **options: Any) -> None:
        self.show(game, **options)

    def show(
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
    ) -> None:
        self.hold_back, self.is_whole = bool(hold_back), bool(whole_table)
        self.key_steps: list[int] = []
        self._guesses: dict[object, Question | None] = {}
        self.figure = Figure(check_game(game), first, last, viewer, public_notes)
        index = None if start is None else self.figure.find(start, "start")
        self.cursor = Cursor(self.figure.indexes, index)
        self.source, self.question = game, None
        self.outcomes: Outcomes | None = None
        reaches_end = self.figure.indexes[-1] == len(game.events) - 1
        self.asks = bool(ask and reaches_end and (game.setup.question or game.setup.ask))
        if self.asks and game.setup.ask:
            self.outcomes = Outcomes(game, game.setup.ask)
            self.question, self.hold_back = self.outcomes.question, False
            self._follow(None)

    @property
    def index(self) -> int:
        return self.cursor.index

    @property
    def step(self) -> Step:
        return self.figure.step(self.index)

    @property
    def game(self) -> Game:
        """The game up to the move that is shown."""
        return self.figure.game.at(self.step.move_number)

    @property
    def is_asking(self) -> bool:
        return self.question is not None and self.question.given is None

    # Acts

    def act(self, verb: str, *values: Any) -> Request | None:
        was_asking = self.is_asking
        if not self.outcomes and verb in ("first", "back", "next", "last", "go", "hold", "eyes"):
            self.question = None
            if verb == "next" and self.hold_back and not was_asking:
                self.question = self._guess(self.index)
            if self.question or (verb == "back" and was_asking):
                return None
        return super().act(verb, *values)

    def act_pick(self, index: str) -> None:
        if self.question and (self.outcomes or self.is_asking):
            self.question.act_pick(index)
            if self.outcomes:
                self._follow(int(index))
            self.cursor.act_next()

    def act_whole(self) -> None:
        self.is_whole = not self.is_whole

    def act_hold(self) -> None:
        self.hold_back = not self.hold_back and not self.outcomes

    def act_eyes(self, player: str) -> None:
        if not (self.outcomes or self.has_secrets):
            self.figure.look_as(player or None)

    def _follow(self, choice: int | None) -> None:
        assert self.outcomes
        self.figure = self.outcomes.position if choice is None else self.outcomes.figures[choice]
        self.cursor = Cursor(self.figure.indexes)

    def _guess(self, index: int) -> Question | None:
        key = self.figure, self.figure.viewer, index, get_language()
        if key not in self._guesses:
            self._guesses[key] = guess_after(self.figure, index)
        guess = self._guesses[key]
        return guess and Question(guess.prompt, guess.choices)

    # Being recorded

    @property
    def place(self) -> tuple[Any, ...]:
        given = self.question.given if self.question else _NOT_ASKED
        asked = _ASKED if given is None else given
        return self.figure.viewer or "", self.index, self.is_whole, self.hold_back, asked

    @place.setter
    def place(self, place: tuple[Any, ...]) -> None:
        viewer, index, self.is_whole, self.hold_back, asked = place
        given = asked if asked >= 0 else None
        if self.outcomes:
            self._follow(given)
        else:
            self.act_eyes(viewer)
            self.question = None if asked == _NOT_ASKED else self._guess(index - (asked >= 0))
        if self.question:
            self.question.given = given
        self.cursor.index = index

    def inputs(self) -> dict[str, tuple[int, Sequence[Any]]]:
        eyes = ("", *self.figure.game.players)
        return {} if self.outcomes else {"eyes": (0, eyes), "go": (1, self.cursor.places)}

    def shared(self, key: Hashable, make: Callable[[], Content]) -> Content:
        """A part of the page that depends on `key` alone. A recording draws each only once."""
        return make()

    # Showing

    def render(self) -> Content:
        figure, index, question = self.figure, self.index, self.question
        spots = self.outcomes.spots if self.outcomes and self.cursor.is_first else None
        so_far = self.hold_back and not self.is_whole
        board = self.shared(
            (
                "board",
                figure,
                figure.viewer,
                index,
                self.is_whole or figure.frame_at(index, so_far),
            ),
            lambda: figure.html(index, self.is_whole, so_far, spots),
        )
        kind = "bg-posed" if self.outcomes else "bg-stepped"
        return tag(
            "div",
            self.asks and tag("p", tag("b", self.source.setup.question), class_="bg-question"),
            tag("div", board, class_="bg-steps-board"),
            self._under_question(question) if question and self.outcomes else self._under_steps(),
            self._menu(),
            self.below(),
            class_=f"bg-steps {kind}",
            data_question=question is not None,
            data_outcome=question and question.outcome,
        )

    def _under_question(self, question: Question) -> Content:
        """Nothing but the choices, until one is made."""
        is_played = len(self.cursor.places) > 1
        return [
            tag("div", question.buttons(), self._tools(), class_="bg-under"),
            tag("div", question.verdict()),
            is_played and tag("div", self._caption(), self._back_and_next(), class_="bg-under"),
        ]

    def _under_steps(self) -> Content:
        question = self.question
        told: Content = self._caption()
        if question and self.is_asking:
            told = tag("div", question.heading(), question.buttons(), class_="bg-caption")
        answer = self.asks and self.cursor.is_last and self.source.setup.answer
        buttons = tag("div", self._back_and_next(), self._tools(), class_="bg-controls")
        return [
            tag("div", told, buttons, class_="bg-under"),
            tag(
                "div",
                question.verdict() if question else None,
                answer and tag("p", answer, class_="bg-verdict"),
            ),
        ]

    def _caption(self) -> Content:
        figure, index = self.figure, self.index
        told = self.shared(
            ("caption", figure, figure.viewer, index),
            lambda: caption(figure.step(index), figure.note(index)),
        )
        is_position = self.outcomes and self.cursor.is_first
        return tag("div", say("stepper.position") if is_position else told, class_="bg-caption")

    def _back_and_next(self) -> Content:
        cursor, is_asking = self.cursor, self.is_asking
        repeats = not self.hold_back  # A double click must not give a held-back answer away.

        def make() -> Content:
            return controls.bar(
                cursor.button(
                    "back", enabled=is_asking or not cursor.is_first, data_repeat=repeats
                ),
                cursor.button(
                    "next",
                    is_asking and say("stepper.reveal"),
                    data_repeat=repeats,
                    data_ms=not (is_asking or cursor.is_last) and self._reading_time(),
                ),
                tag("span", f"{cursor.number} / {len(cursor.places)}", class_="bg-count"),
            )

        key = "buttons", self.figure, self.figure.viewer, self.index, is_asking, repeats
        return self.shared(key, make)

    def _reading_time(self) -> int:
        """How many milliseconds Play stays on this step."""
        words = self.step.text + self.figure.note(self.index)
        return _OUTCOME_MS if self.outcomes else round(900 + 70 * text_width(words, 1))

    def _tools(self) -> Content:
        def make() -> Content:
            name = "close-up" if self.is_whole else "whole"
            return controls.bar(
                self.figure.close_ups is not None
                and controls.button(say(f"stepper.{name}"), "whole", data_keys="w"),
                tag("button", say("stepper.more"), type="button", data_menu=True, data_keys="m"),
                class_="bg-tools",
            )

        return self.shared(("tools", self.is_whole), make)

    def _menu(self) -> Content:
        figure, cursor, rule = self.figure, self.cursor, self.step.rule
        is_free = not self.outcomes
        return tag(
            "div",
            not self.is_asking
            and not (self.outcomes and cursor.is_first)
            and self.shared(("rule", rule), lambda: tag("p", rule_line(rules[rule]))),
            is_free
            and self.shared(
                ("moving", cursor.index), lambda: step_menu.moving_about(figure, cursor)
            ),
            self.shared(
                ("looking", figure.viewer, self.hold_back),
                lambda: controls.bar(
                    is_free and step_menu.ways_to_look(figure, self.hold_back, self.has_secrets),
                    step_menu.for_the_projector(),
                ),
            ),
            self.more(),
            class_="bg-menu",
        )

    def more(self) -> Content:
        """What a subclass adds to the menu."""
        return None

    def below(self) -> Content:
        """What a subclass adds under it."""
        return None

    def announcement(self) -> str:
        question = self.question
        if question and question.given is None:
            return question.prompt
        step = self.step
        words = [step.text, self.figure.note(self.index), rules[step.rule].cite()]
        if (
            question
            and question.given is not None
            and (self.cursor.number <= 2 or not self.outcomes)
        ):
            words[:0] = (
                say(f"stepper.verdict.{question.outcome}"),
                question.choices[question.given].reason,
            )
        return " ".join(filter(None, words))

    # With no kernel

    def still(self) -> Content:
        return tag("div", self.folded(), class_="bg-key-steps", data_stepper=self.recipe())

    def folded(self) -> Content:
        """For a page with no script. Whatever would give an answer away is in a fold."""
        if self.outcomes:
            position = self.outcomes.position
            return _still_question(
                self.outcomes.question,
                position.still(position.indexes[0]),
                [_played_out(figure) for figure in self.outcomes.figures],
            )
        figure, setup = self.figure, self.source.setup
        pictured = key_steps(figure, self.key_steps or pick_key_steps(figure), self.is_whole)
        hint = tag("p", tag("i", say("stepper.still")), class_="bg-live-only")
        later = range(self.index, figure.indexes.stop) if self.hold_back else ()
        for index in later:
            if guess := self._guess(index):
                outcomes = [caption(figure.step(index + 1))] * len(guess.choices)
                asked = _still_question(
                    guess, figure.still(index, self.is_whole, so_far=True), outcomes
                )
                return [asked, controls.folded(say("stepper.unfold"), pictured), hint]
        if not self.asks:
            return [pictured, hint]
        answer = controls.folded(say("stepper.unfold"), pictured, tag("p", setup.answer))
        return [
            tag("p", tag("b", setup.question)),
            figure.still(self.index, self.is_whole, so_far=True),
            answer,
            hint,
        ]

    def recipe(self, **more: Any) -> str | None:
        """All that an exported page needs to make this again."""
        figure = self.figure
        options = {
            "first": figure.indexes[0],
            "last": figure.indexes[-1],
            "start": self.index,
            "viewer": figure.viewer,
            "public_notes": figure.public_notes,
            "hold_back": self.hold_back,
            "whole_table": self.is_whole,
            "ask": self.asks,
        }
        with suppress(InputError):  # A game too long to be saved keeps its key steps.
            recipe = {"game": scenario.dumps(self.source), "language": get_language(), **more}
            return json.dumps(recipe if self.outcomes else recipe | options, ensure_ascii=False)
        return None

    def summary(self) -> str:
        if self.question and self.is_asking:
            return self.question.prompt
        return say(
            "stepper.summary",
            game=self.figure.game.name,
            count=len(self.cursor.places),
            number=self.cursor.number,
            text=self.step.text,
        )


def _still_question(question: Question, position: Content, outcomes: Sequence[Content]) -> Content:
    return tag("div", question.heading(), position, question.folds(outcomes), data_question=True)


def _played_out(figure: Figure) -> Content:
    steps = (tag("li", caption(figure.step(index))) for index in figure.indexes[1:])
    return len(figure.indexes) > 1 and [tag("ol", steps), figure.still(figure.indexes[-1])]
