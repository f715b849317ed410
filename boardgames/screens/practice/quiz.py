"""The quiz: one dealt problem after another, and a tally of those answered rightly at once."""

from typing import Any

from boardgames.analysis.teaching.problems import deal_problem
from boardgames.core.language import say
from boardgames.draw.html import Content, tag
from boardgames.screens.parts import controls
from boardgames.screens.parts.exhibit import Exhibit, Exhibiting, Place, Share, afresh
from boardgames.screens.stepping.steps import exhibit_of


class Quiz(Exhibiting):
    def __init__(self, game: str, topic: str | None, seed: int) -> None:
        self.shown = exhibit_of(deal_problem(game, topic, seed))
        self.topic, self.seed = topic, int(seed)
        self.number = self.right = 0
        self._dealt = {0: (self.shown, self.shown.place)}

    def _problem(self, number: int) -> tuple[Exhibit, Place]:
        """With the place at which it opens."""
        if number not in self._dealt:
            posed = exhibit_of(deal_problem(self.game.name, self.topic, self.seed + number))
            posed.subject = str(number)
            self._dealt[number] = posed, posed.place
        return self._dealt[number]

    def act_pick(self, index: str) -> None:
        counts = self.shown.is_asking
        self.shown.act("pick", index)
        self.right += counts and self.question is not None and self.question.outcome == "right"

    def act_another(self) -> None:
        self.place = self.number + 1, self.right, *self._problem(self.number + 1)[1]

    def prepare(self) -> None:
        self._problem(self.number + 1)

    @property
    def place(self) -> Place:
        return self.number, self.right, *self.shown.place

    @place.setter
    def place(self, place: Place) -> None:
        self.number, self.right = place[:2]
        self.shown = self._problem(self.number)[0]
        self.shown.place = place[2:]

    def render(self, share: Share = afresh) -> Content:
        onward = controls.bar(
            controls.button(say("quiz.another"), "another", data_keys="n", aria_keyshortcuts="N"),
            tag("span", say("quiz.tally", number=self.number + 1, right=self.right)),
            class_="bg-more",
        )
        return self.shown.render(share, onward=onward)

    def arguments(self) -> dict[str, Any]:
        return {"game": self.game.name, "topic": self.topic, "seed": self.seed + self.number}
