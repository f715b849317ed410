"""An exhibit with nothing around it, as the recorder takes it."""

from collections.abc import Callable, Hashable
from typing import Any

from boardgames.core.game import Game
from boardgames.draw.html import Content
from boardgames.screens.parts.exhibit import Exhibiting
from boardgames.screens.stepping.steps import exhibit_of


class StepViewer(Exhibiting):
    def shared(self, key: Hashable, make: Callable[[], Content]) -> Content:
        return make()

    def __init__(self, game: Game, **options: Any) -> None:
        self.shown = shown = exhibit_of(game, **options)
        self.source, self.figure, self.outcomes = game, shown.figure, shown.question

    @property
    def index(self) -> int:
        return self.shown.index

    def below(self) -> Content:
        return None

    def render(self) -> Content:
        return self.shown.render(self.shared, below=self.below())

    def still(self) -> Content:
        return self.shown.still()
