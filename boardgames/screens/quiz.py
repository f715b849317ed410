"""The quiz: a question on a dealt position, answered with the rule and the working."""

from msgspec.structs import replace

from boardgames.analysis.problems import deal_problem
from boardgames.core.ask import Ask, Choice
from boardgames.core.game import replay
from boardgames.core.language import say
from boardgames.draw.html import Content
from boardgames.screens import controls
from boardgames.screens.question import Question
from boardgames.screens.step_viewer import StepViewer


class Quiz(StepViewer):
    def __init__(self, game: str, topic: str | None, seed: int) -> None:
        self.name, self.topic = game, topic
        self._asked: list[Question | None] = []
        self._deal(seed)

    def _deal(self, seed: int) -> None:
        problem = deal_problem(self.name, self.topic, seed)
        self.seed = seed
        numbers = range(max(problem.number - seed % 3, 0), problem.number + 3 - seed % 3)
        choices = [Choice(option.label, right=option.is_right) for option in problem.options]
        choices = choices or [Choice(str(n), right=n == problem.number) for n in numbers]
        tables = [step.table for step in problem.game.steps]
        ask = Ask(tuple(choices), tables.index(problem.table), show=("seats", "hand"))
        answer = " ".join(map(str, problem.working))
        setup = replace(problem.game.setup, question=problem.question, answer=answer, ask=ask)
        self.show(replay(setup, problem.game.moves))
        self._asked.append(self.question)

    def act_another(self) -> None:
        self._deal(self.seed + 1)

    def below(self) -> Content:
        marks = [asked.first.right for asked in self._asked if asked and asked.first]
        tally = say("quiz.tally", seed=self.seed, right=sum(marks), tried=len(marks))
        return controls.bar(controls.button(say("quiz.another"), "another"), tally)
