"""The coach's slot: advice on the move at hand, or a review once the game is over."""

from collections.abc import Iterator
from threading import Event

from markupsafe import Markup

from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.html import Content, tag
from boardgames.screens import advice, controls
from boardgames.screens.screen import Job


def coach_slot() -> Markup:
    return controls.slot("coach", class_="bg-coach")


def coach_job(game: Game | None, what_if: bool = False) -> dict[str, Job]:
    """`game` is None while the hand to move must stay hidden."""

    def think(stop: Event) -> Iterator[Content]:
        if game is None:
            yield tag("p", say("advice.none"))
            return
        yield tag("p", say("advice.reviewing" if game.is_over else "advice.thinking"))
        yield advice.reviewed(game, stop) if game.is_over else advice.advised(game, what_if, stop)

    return {"coach": Job(think, (game, what_if))}
