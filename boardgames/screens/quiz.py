"""The quiz: a question on a dealt position, answered with the rule and the working."""

import unicodedata

from boardgames.analysis.problems import Option, deal_problem
from boardgames.core.errors import InputError
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.art import draw_table
from boardgames.draw.html import Content, tag
from boardgames.draw.problems import reasons, solution
from boardgames.screens import controls
from boardgames.screens.question import Question
from boardgames.screens.screen import Screen


class Quiz(Screen):
    question: Question

    def __init__(self, game: str, topic: str | None, seed: int) -> None:
        self.name, self.topic = game, topic
        self._asked: list[Question] = []
        self._deal(seed)

    def _deal(self, seed: int) -> None:
        self.problem = deal_problem(self.name, self.topic, seed)
        self.seed = seed
        self.typed = ""
        self.question = Question(
            self.problem.question, solution(self.problem), self.problem.options
        )
        self._asked.append(self.question)

    @property
    def game(self) -> Game:
        return self.problem.game

    @property
    def given(self) -> Option | None:
        return self.question.given

    def act_type(self, typed: str) -> None:
        self.typed = typed

    def act_check(self) -> None:
        try:
            number = int(unicodedata.normalize("NFKC", self.typed).replace("−", "-"))
        except ValueError:
            raise InputError("quiz.need-number") from None
        self.question.give(Option(str(number), number == self.problem.number))

    def act_another(self) -> None:
        self._deal(self.seed + 1)

    def _verdict(self) -> str:
        if self.given is None:
            return ""
        return say("quiz.right" if self.given.is_right else "quiz.wrong", given=self.given.label)

    def _answers(self) -> Content:
        is_open = self.given is None
        if self.problem.options:
            return self.question.choices()
        entry = controls.entry(
            say("quiz.your-answer"),
            "type",
            self.typed,
            size=4,
            inputmode="numeric",
            readonly=not is_open,
            data_eager=True,
            data_enter="check",
        )
        return [
            entry,
            controls.button(say("quiz.check"), "check", enabled=is_open, class_="bg-primary"),
        ]

    def render(self) -> Content:
        problem, given = self.problem, self.given
        picture = draw_table(problem.outcome, problem.table) if given else draw_table(problem.table)
        marks = [question.given.is_right for question in self._asked if question.given]
        tally = say("quiz.tally", seed=self.seed, right=sum(marks), tried=len(marks))
        feedback = given is not None and [
            tag("p", self._verdict(), class_="bg-right" if given.is_right else "bg-error"),
            not given.is_right and bool(given.why) and reasons(given.why),
            self.question.answer,
        ]
        return tag(
            "div",
            controls.bar(controls.button(say("quiz.another"), "another"), tally),
            picture.svg,
            tag("p", problem.question, class_="bg-question"),
            controls.bar(self._answers()),
            self.error and tag("p", self.error, class_="bg-error"),
            feedback,
            class_="bg-quiz",
        )

    def announcement(self) -> str:
        if self.given is None:
            return self.problem.question
        return f"{self._verdict()} {say('quiz.answer-is', answer=self.problem.answer)}"

    def still(self) -> Content:
        problem = self.problem
        options = (tag("li", option.label) for option in problem.options)
        return [
            draw_table(problem.table).img("width:820px;max-width:100%;height:auto"),
            tag("p", tag("b", problem.question)),
            bool(problem.options) and tag("ul", options),
            self.question.folded(say("quiz.show-answer")),
        ]

    def summary(self) -> str:
        return f"{self.problem.question} {say('quiz.answer-is', answer=self.problem.answer)}"
