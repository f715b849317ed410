"""The coach's slot: advice on the move at hand, or a review once the game is over."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.html import Content, tag
from boardgames.screens.coaching import advice
from boardgames.screens.parts import controls
from boardgames.screens.parts.screen import Job


def coach_slot() -> Markup:
    return controls.slot("coach", class_="bg-coach")


def coach_job(
    game: Game | None, what_if: bool = False, people: Sequence[str] = ()
) -> dict[str, Job]:
    """`game` is None while the hand to move must stay hidden. One person gets their own review."""
    person = people[0] if len(people) == 1 else None

    def think() -> Iterator[Content]:
        if game is None:
            yield tag("p", say("advice.none"))
        elif game.is_over:
            yield tag("p", say("advice.reviewing"))
            yield (yield from advice.reviewed(game, person))
        else:
            yield [tag("p", advice.suggested(game)), tag("p", say("advice.thinking"))]
            yield (yield from advice.advised(game, what_if))

    return {"coach": Job(think, (game, what_if, person))}
