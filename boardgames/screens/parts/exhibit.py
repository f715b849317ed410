"""A figure with its cursor and its controls: what a stepper, a quiz and a picker contain."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeAlias

from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.rule import cite
from boardgames.core.table import Step
from boardgames.draw.figure import Figure, caption
from boardgames.draw.html import Content, tag
from boardgames.draw.rules import rule_line
from boardgames.draw.svg import Spots
from boardgames.screens.parts import controls, house_rules
from boardgames.screens.parts.acting import Acting
from boardgames.screens.parts.cursor import Cursor
from boardgames.screens.parts.question import Question
from boardgames.screens.parts.screen import Screen

Share: TypeAlias = Callable[[Hashable, Callable[[], Content]], Content]
"""Makes a part of a page that depends on its key alone. A recording makes each only once."""
Place: TypeAlias = tuple[Any, ...]
"""All that an exhibit's acts change."""


def afresh(_: Hashable, make: Callable[[], Content]) -> Content:
    return make()


class Exhibit(Screen):
    source: Game
    figure: Figure
    cursor: Cursor
    place: Place
    question: Question | None = None
    is_whole = hold_back = False
    subject: str | None = None
    """Tells it from others shown in the same place, so that no piece flies between their tables."""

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

    def act_whole(self) -> None:
        self.is_whole = not self.is_whole

    def arguments(self) -> dict[str, Any]:
        return {"game": self.source, "whole_table": self.is_whole}

    def inputs(self) -> dict[str, tuple[int, Sequence[Any]]]:
        """By an input's act: the part of the place that its value sets, and all its values."""
        return {}

    def render(
        self,
        share: Share = afresh,
        more: Content = None,
        below: Content = None,
        onward: Content = None,
    ) -> Content:
        """`more` goes in the menu, `below` under it, and `onward` in view with the controls."""
        raise NotImplementedError

    def _page(self, share: Share, kind: str, *content: Content) -> Content:
        return tag(
            "div",
            share(("mark", self), lambda: house_rules.mark(self.source.variant)),
            content,
            class_=f"bg-steps {kind}",
            data_question=self.question is not None,
            data_outcome=self.question and self.question.outcome,
        )

    def _prompt(self, share: Share) -> Content:
        game = self.source
        return share(("prompt", self), Question(game.setup.question, (), game.table).heading)

    def _board(self, share: Share, spots: Spots | None = None) -> Content:
        figure, index, is_whole = self.figure, self.index, self.is_whole
        so_far = self.hold_back and not is_whole
        key = "board", figure, figure.viewer, index, is_whole or figure.zones_at(index, so_far)
        board = share(key, lambda: figure.html(index, is_whole, so_far, spots))
        return tag("div", board, class_="bg-board", data_subject=self.subject)

    def _caption(self, share: Share) -> Content:
        figure, index = self.figure, self.index
        key = "caption", figure, figure.viewer, index
        return share(key, lambda: caption(figure.step(index), figure.note(index)))

    def _back_and_next(self, share: Share, stay_ms: Callable[[], int]) -> Content:
        """`stay_ms` is how long Play stays on this step."""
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
                    data_ms=not (is_asking or cursor.is_last) and stay_ms(),
                ),
                tag("span", f"{cursor.number} / {len(cursor.places)}", class_="bg-count"),
            )

        return share(
            ("buttons", self.figure, self.figure.viewer, self.index, is_asking, repeats), make
        )

    def _tools(self, share: Share) -> Content:
        def make() -> Content:
            name = "close-up" if self.is_whole else "whole"
            return controls.bar(
                self.figure.close_ups is not None
                and controls.button(say(f"stepper.{name}"), "whole", data_keys="w"),
                tag("button", say("stepper.more"), type="button", data_menu=True, data_keys="m"),
                class_="bg-tools",
            )

        return share(("tools", self.is_whole), make)

    def _rule(self, share: Share) -> Content:
        rule = self.step.rule
        return share(
            ("rule", self, rule), lambda: tag("p", rule_line(self.source.variant.rule(rule)))
        )

    def announcement(self) -> str:
        if self.question and self.is_asking:
            return self.question.prompt
        step = self.step
        words = [self._verdict(), step.text, self.figure.note(self.index), cite(step.rule)]
        return " ".join(filter(None, words))

    def _verdict(self) -> str:
        return self.question.spoken if self.question else ""

    def folded(self) -> Content:
        """For a page with no script. Whatever would give an answer away is in a fold."""
        raise NotImplementedError

    def still(self, *more: Content) -> Content:
        mark = house_rules.mark(self.source.variant)
        return tag("div", mark, self.folded(), more, class_="bg-key-steps")

    def summary(self) -> str:
        if self.question and self.is_asking:
            return self.question.prompt
        facts = {"count": len(self.cursor.places), "number": self.cursor.number}
        return say("stepper.summary", game=self.source.name, text=self.step.text, **facts)


class Exhibiting(Screen):
    """A screen around an exhibit."""

    shown: Exhibit

    @property
    def cursor(self) -> Cursor:  # type: ignore[override]
        return self.shown.cursor

    @property
    def question(self) -> Question | None:
        return self.shown.question

    @property
    def game(self) -> Game:
        return self.shown.game

    @property
    def place(self) -> Place:
        return self.shown.place

    @place.setter
    def place(self, place: Place) -> None:
        self.shown.place = place

    def inputs(self) -> dict[str, tuple[int, Sequence[Any]]]:
        return self.shown.inputs()

    def parts(self) -> list[Acting]:
        return [self.shown]

    def render(self, share: Share = afresh) -> Content:
        return self.shown.render(share)

    def still(self) -> Content:
        return self.shown.still()

    def announcement(self) -> str:
        return self.shown.announcement()

    def summary(self) -> str:
        return self.shown.summary()


def for_the_projector() -> Content:
    return [
        page_button("full-screen", "f", data_fullscreen=True),
        page_button("earlier-figure", "[", data_figure="-1"),
        page_button("later-figure", "]", data_figure="1"),
    ]


def page_button(name: str, key: str, **attributes: object) -> Content:
    """One that the page acts on by itself."""
    hint = say(f"stepper.hint.{name}")
    return tag(
        "button", say(f"stepper.{name}"), type="button", title=hint, data_keys=key, **attributes
    )
