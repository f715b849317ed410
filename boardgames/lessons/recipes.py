"""From the recipe that a saved stepper carries to a recording that works in an exported page."""

import json
import re
from bisect import bisect_right
from typing import Any

from bs4 import BeautifulSoup
from markupsafe import Markup

from boardgames.core import scenario
from boardgames.core.language import say, speaking
from boardgames.core.spec import find_spec
from boardgames.draw.charts import chart_picture
from boardgames.draw.html import Content, tag
from boardgames.lessons.recording import Recordable, recording
from boardgames.screens.parts.exhibit import Exhibit, Exhibiting, Share, afresh
from boardgames.screens.practice.quiz import EXPORTED_PROBLEMS, Quiz
from boardgames.screens.stepping.steps import Steps, exhibit_of


def record_steppers(soup: BeautifulSoup) -> None:
    """Each still, with the answers that it holds, is then only for a browser with no script."""
    for still in soup.select("[data-stepper]"):
        recipe = json.loads(str(still.attrs.pop("data-stepper")))
        with speaking(recipe.pop("language")):
            recorded = recording(_screen(recipe))
        still.insert_before(BeautifulSoup(recorded, "html.parser"))
        still.wrap(soup.new_tag("noscript"))


def _screen(recipe: dict[str, Any]) -> Recordable:
    if "quiz" in recipe:
        return Quiz(**recipe["quiz"], count=EXPORTED_PROBLEMS)
    has_charts = recipe.pop("charts", False)
    shown = exhibit_of(scenario.loads(recipe.pop("game")), **recipe)
    return _Charted(shown) if has_charts and isinstance(shown, Steps) else shown


class _Charted(Exhibiting):
    """Its charts follow each turn or stage, for the eyes that it opens with."""

    def __init__(self, shown: Exhibit) -> None:
        self.shown, self._eyes = shown, shown.figure.viewer
        self._seen = [shown.figure.step(index) for index in range(len(shown.source.events))]
        first, last = self.cursor.places[0], self.cursor.places[-1]
        titles = [step.table.headings for step in self._seen]
        self._ends = [first, *(n for n in range(first, last) if titles[n] != titles[n + 1]), last]

    def render(self, share: Share = afresh) -> Content:
        end = self._ends[bisect_right(self._ends, self.shown.index) - 1]
        is_seen = self.shown.figure.viewer == self._eyes
        return self.shown.render(share, None, is_seen and share(end, lambda: self._charts(end)))

    def _charts(self, end: int) -> Content:
        where = " · ".join(self._seen[end].table.headings)
        specs = find_spec(self.game.name).charts()(self._seen[: end + 1])
        # Inline, they share most of their pieces. Their ids must then differ.
        charts = (
            tag(
                "div",
                Markup(re.sub(r' id="|url\(#', rf"\g<0>c{n}", chart_picture(spec).svg)),
                role="img",
                aria_label=alt,
            )
            for n, (alt, spec) in enumerate(specs)
        )
        return [
            tag("p", tag("i", say("stepper.charts-at", where=where))),
            tag("div", charts, class_="bg-charts"),
        ]
