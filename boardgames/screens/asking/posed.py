"""A scenario's question: the position and its choices, and then the choice made, played out."""

from boardgames.core.ask import Ask
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.figure import Figure, caption
from boardgames.draw.html import Content, tag
from boardgames.screens.asking.outcomes import Outcomes
from boardgames.screens.parts import controls
from boardgames.screens.parts.cursor import Cursor
from boardgames.screens.parts.exhibit import Exhibit, Place, Share, afresh, for_the_projector
from boardgames.screens.parts.question import Question

_OUTCOME_MS = 1500
_OPEN = -1


class Posed(Exhibit):
    question: Question

    def __init__(self, game: Game, ask: Ask, is_whole: bool = False) -> None:
        self.source, self.outcomes, self.is_whole = game, Outcomes(game, ask), is_whole
        self.question = self.outcomes.question
        self.follow(None)

    def follow(self, choice: int | None) -> None:
        self.figure = self.outcomes.position if choice is None else self.outcomes.figures[choice]
        self.question.given, self.cursor = choice, Cursor(self.figure.indexes)

    def act_pick(self, index: str) -> None:
        self.follow(int(index))
        self.cursor.act_next()

    @property
    def place(self) -> Place:
        given = self.question.given
        return _OPEN if given is None else given, self.index, self.is_whole

    @place.setter
    def place(self, place: Place) -> None:
        self.follow(None if place[0] == _OPEN else place[0])
        self.cursor.index, self.is_whole = place[1:]

    def render(
        self,
        share: Share = afresh,
        more: Content = None,
        below: Content = None,
        onward: Content = None,
    ) -> Content:
        """Nothing but the choices, until one is made."""
        is_position = self.cursor.is_first
        told = say("stepper.position") if is_position else self._caption(share)
        given = self.question.given
        is_news = (
            is_position
            or given is None
            or self.step.text not in self.question.choices[given].reason
        )
        is_played = len(self.cursor.places) > 1
        stepping = is_played and self._back_and_next(share, lambda: _OUTCOME_MS)
        dock = [
            self.question.buttons(),
            share(("verdict", self, given), lambda: self.question.verdict(can_retry=True)),
            is_played and is_news and tag("div", told, class_="bg-caption"),
            tag("div", stepping, self._tools(share), class_="bg-controls"),
            onward,
        ]
        looking = share("projector", lambda: controls.bar(for_the_projector()))
        return self._page(
            share,
            "bg-posed",
            self._prompt(share),
            self._board(share, self.outcomes.spots if is_position else None),
            tag("div", dock, class_="bg-dock"),
            tag("div", not is_position and self._rule(share), looking, more, class_="bg-menu"),
            below,
        )

    def _verdict(self) -> str:
        return self.question.spoken if self.cursor.number <= 2 else ""

    def folded(self) -> Content:
        position = self.outcomes.position
        outcomes = [_played_out(figure) for figure in self.outcomes.figures]
        return self.question.still(position.still(position.indexes[0]), outcomes)


def _played_out(figure: Figure) -> Content:
    steps = (tag("li", caption(figure.step(index))) for index in figure.indexes[1:])
    return len(figure.indexes) > 1 and [tag("ol", steps), figure.still(figure.indexes[-1])]
