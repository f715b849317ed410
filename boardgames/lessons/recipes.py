"""From the recipe that a saved stepper carries to a recording that works in an exported page."""

import json
import re
from bisect import bisect_right
from functools import cached_property
from typing import Any

from bs4 import BeautifulSoup
from markupsafe import Markup

from boardgames.core import scenario
from boardgames.core.game import Game
from boardgames.core.language import say, speaking
from boardgames.draw.html import Content, tag
from boardgames.lessons.recording import recording
from boardgames.screens.practice.quiz import EXPORTED_PROBLEMS, Quiz
from boardgames.screens.stepping.charts import chart_pictures
from boardgames.screens.stepping.step_viewer import StepViewer


def record_steppers(soup: BeautifulSoup) -> None:
    """Each still, with the answers that it holds, is then only for a browser with no script."""
    for still in soup.select("[data-stepper]"):
        recipe = json.loads(str(still.attrs.pop("data-stepper")))
        with speaking(recipe.pop("language")):
            recorded = recording(_screen(recipe))
        still.insert_before(BeautifulSoup(recorded, "html.parser"))
        still.wrap(soup.new_tag("noscript"))


def _screen(recipe: dict[str, Any]) -> StepViewer:
    if "quiz" in recipe:
        return Quiz(**recipe["quiz"], count=EXPORTED_PROBLEMS)
    kind = _Charted if recipe.pop("charts", False) else StepViewer
    return kind(scenario.loads(recipe.pop("game")), **recipe)


class _Charted(StepViewer):
    """Its charts follow each turn or stage, for the eyes that it opens with."""

    def __init__(self, game: Game, **options: Any) -> None:
        super().__init__(game, **options)
        self._eyes = self.figure.viewer
        self._seen = [self.figure.step(index) for index in range(len(game.events))]

    @cached_property
    def _ends(self) -> list[int]:
        first, last = self.cursor.places[0], self.cursor.places[-1]
        headings = [step.table.headings for step in self._seen]
        return [first, *(n for n in range(first, last) if headings[n] != headings[n + 1]), last]

    def below(self) -> Content:
        if self.outcomes or self.figure.viewer != self._eyes:
            return None
        end = self._ends[bisect_right(self._ends, self.index) - 1]
        return self.shared(("charts", end), lambda: self._charts(end))

    def _charts(self, end: int) -> Content:
        where = " · ".join(self._seen[end].table.headings)
        pictures = chart_pictures(self.source.name, self._seen[: end + 1])
        # Inline, they share most of their pieces. Their ids must then differ.
        charts = (
            tag(
                "div",
                Markup(re.sub(r' id="|url\(#', rf"\g<0>c{n}", chart.svg)),
                role="img",
                aria_label=chart.alt,
            )
            for n, chart in enumerate(pictures)
        )
        return [
            tag("p", tag("i", say("stepper.charts-at", where=where))),
            tag("div", charts, class_="bg-charts"),
        ]
