"""The coach's panel: advice on the move at hand, or a review once the game is over."""

from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from threading import Event

from markupsafe import Markup

from boardgames.core.game import Game
from boardgames.core.language import get_language, say
from boardgames.draw.html import Content, tag
from boardgames.widgets import controls
from boardgames.widgets.panel import Screen
from boardgames.widgets.part import Part

SLOT = "coach"


class Coach(Part):
    """Thinks on a thread of its own, and keeps thinking through clicks that make no move."""

    verb = "coach"

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.is_on = False
        self._asked: object = None
        self._stop = Event()
        self._answer: Future[Content] = Future()

    def render(self) -> Content:
        switch = controls.switch(say("advice.switch"), "coach show", self.is_on)
        return [controls.bar(switch), tag("div", self.is_on and self.slot())]

    def slot(self) -> Markup:
        return controls.slot(SLOT, class_="bg-coach")

    def do_show(self, is_on: bool) -> None:
        self.is_on = is_on
        if not is_on:
            self._stop.set()

    def on_idle(self, game: Game | None, what_if: bool = False) -> None:
        """`game` is None while the hand to move must stay hidden."""
        if not self.is_on:
            return
        asked = (game, what_if, get_language())
        if asked != self._asked or self._stop.is_set():
            self._stop.set()
            self._asked, self._stop = asked, Event()
            thinker = ThreadPoolExecutor(1)
            self._answer = thinker.submit(_think, game, what_if, self._stop)
            thinker.shutdown(wait=False)
        answer, panel = self._answer, self.screen.panel
        if game is not None and not answer.done():  # Take down the last position's advice.
            waiting = say("advice.reviewing" if game.is_over else "advice.thinking")
            panel.fill(SLOT, lambda _: tag("p", waiting)).join()
        self.thread = panel.fill(SLOT, lambda _: answer.result())


def _think(game: Game | None, what_if: bool, stop: Event) -> Content:
    if game is None:
        return tag("p", say("advice.none"))
    from boardgames.widgets import advice  # A review needs pandas and Altair, which load slowly.

    try:
        return advice.reviewed(game, stop) if game.is_over else advice.advised(game, what_if, stop)
    except CancelledError:
        return None
