"""A table's log: the latest steps, with each move's number on its first."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from markupsafe import Markup

from boardgames.core.events import Event
from boardgames.core.language import get_language, say
from boardgames.core.rule import cite
from boardgames.core.table import Step
from boardgames.draw.html import join, tag
from boardgames.screens.parts import controls

LOG_LENGTH = 40


class Log:
    def __init__(self) -> None:
        self._line = lru_cache(LOG_LENGTH * 2)(_line)

    def render(self, steps: Sequence[Step]) -> Markup:
        """The latest comes first."""
        lines = (
            self._line(step.event, _begun(step, before), get_language())
            for step, before in zip_longest(steps, steps[1:])
        )
        return controls.folded(say("table.log"), tag("ol", lines, tabindex=0), class_="bg-log")


def _begun(step: Step, before: Step | None) -> int:
    """The number of the move that this step is the first of, or 0."""
    return step.move_number if before and before.move_number < step.move_number else 0


def _line(event: Event, move_number: int, language: str) -> Markup:
    return tag("li", bool(move_number) and tag("b", f"{move_number}. "), event.text, cited(event))


def cited(event: Event) -> Markup:
    return join(" ", tag("span", cite(event.rule), class_="bg-cited"))
