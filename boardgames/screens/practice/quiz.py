"""The quiz: one dealt problem after another, and a tally of those answered rightly at once."""

import json
from typing import Any

from boardgames.analysis.teaching.problems import deal_problem
from boardgames.core.game import Game
from boardgames.core.language import get_language, say
from boardgames.draw.html import Content, tag
from boardgames.screens.asking.outcomes import Outcomes
from boardgames.screens.parts import controls
from boardgames.screens.stepping.step_viewer import StepViewer

EXPORTED_PROBLEMS = 5
_OPEN = -1


class Quiz(StepViewer):
    """With a `count` it has that many problems, and so an end, which a recording needs."""

    def __init__(self, game: str, topic: str | None, seed: int, count: int | None = None) -> None:
        super().__init__(deal_problem(game, topic, seed))
        self.topic, self.seed, self.count = topic, int(seed), count
        self.number = self.right = 0
        self._dealt: dict[int, tuple[Game, Outcomes | None]] = {0: (self.source, self.outcomes)}

    def _problem(self, number: int) -> tuple[Game, Outcomes | None]:
        if number not in self._dealt:
            viewer = StepViewer(deal_problem(self.source.name, self.topic, self.seed + number))
            self._dealt[number] = viewer.source, viewer.outcomes
        return self._dealt[number]

    def _turn_to(self, number: int, given: int | None = None) -> None:
        self.number = number
        self.source, self.outcomes = self._problem(number)
        assert self.outcomes
        self.question = self.outcomes.question
        self.question.given = given
        self._follow(given)

    @property
    def _is_last(self) -> bool:
        return self.number + 1 == self.count

    def act_pick(self, index: str) -> None:
        counts = self.is_asking
        super().act_pick(index)
        self.right += counts and self.question is not None and self.question.outcome == "right"

    def act_another(self) -> None:
        self.is_whole = False
        if self._is_last:
            self.right = 0
        self._turn_to(0 if self._is_last else self.number + 1)

    def prepare(self) -> None:
        self._problem(self.number + 1)

    @property
    def place(self) -> tuple[Any, ...]:
        given = self.question and self.question.given
        return self.number, self.right, _OPEN if given is None else given, self.index, self.is_whole

    @place.setter
    def place(self, place: tuple[Any, ...]) -> None:
        number, self.right, given, index, self.is_whole = place
        self._turn_to(number, None if given == _OPEN else given)
        self.cursor.index = index

    def below(self) -> Content:
        facts = {"number": self.number + 1, "count": self.count, "right": self.right}
        return controls.bar(
            controls.button(say("quiz.again" if self._is_last else "quiz.another"), "another"),
            tag("span", say("quiz.tally-of" if self.count else "quiz.tally", **facts)),
        )

    def recipe(self, **more: Any) -> str:
        quiz = {"game": self.source.name, "topic": self.topic, "seed": self.seed + self.number}
        return json.dumps({"quiz": quiz, "language": get_language(), **more})
