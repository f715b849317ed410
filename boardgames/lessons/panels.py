"""From the recipe that a widget's saved form carries to a panel that works in an exported page."""

import re
import warnings
from bisect import bisect_right
from collections import Counter
from contextvars import copy_context
from functools import partial
from zlib import crc32

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from boardgames.core.language import say, speaking
from boardgames.core.spec import find_spec
from boardgames.draw.charts import Spec, chart_picture, unspoken
from boardgames.draw.html import Content, tag
from boardgames.lessons.recording import Slot, first_page, recording
from boardgames.screens.parts.exhibit import Exhibit
from boardgames.screens.parts.filebar import IN_BROWSER
from boardgames.screens.parts.screen import Screen
from boardgames.screens.practice.quiz import Quiz
from boardgames.screens.recipes import language_of, open_screen
from boardgames.screens.stepping.stepper import Stepper

RECORDED_PROBLEMS = 5
"""Of a quiz. The engine deals the rest."""


def add_panels(soup: BeautifulSoup, notebook: str) -> None:
    """Each goes before its still, which the page's script takes away once it has drawn."""
    alike: Counter[int] = Counter()
    for still in soup.select(".boardgames-still"):
        hint = "export.no-script"
        if recipe := _take_recipe(still):
            with speaking(language_of(recipe)):
                made = copy_context().run(_recorded, open_screen(recipe), recipe)
            panel = BeautifulSoup(made, "html.parser").select("div")[0]
            alike[mark := crc32(recipe.encode("utf-8"))] += 1
            panel["data-key"] = f"{mark:x}-{alike[mark]}"
            still.insert_before(panel)
        elif recipe is not None or still.select(".bg-live-only"):
            why = "export.saved-earlier" if recipe is None else "export.cannot-travel"
            warnings.warn(say(why, name=notebook), stacklevel=4)
            hint = "export.picture"
        reword_hints(still, hint)


def reword_hints(within: Tag, key: str) -> None:
    """There is no cell to run on a page."""
    for hint in within.select(".bg-live-only"):
        hint.string = say(key)


def _take_recipe(still: Tag) -> str | None:
    """Blank if the widget cannot travel. Earlier releases gave only steppers one, further in."""
    earlier = [each.attrs.pop("data-stepper") for each in still.select("[data-stepper]")]
    recipe = still.attrs.pop("data-screen", earlier[0] if earlier else None)
    return None if recipe is None else str(recipe)


def _recorded(screen: Screen, recipe: str) -> Markup:
    IN_BROWSER.set(True)
    if isinstance(screen, Quiz):
        return recording(screen, recipe, lambda place: place[0] < RECORDED_PROBLEMS)
    if not isinstance(screen, Stepper):
        return first_page(screen, recipe)
    if screen.charts and not screen.question:
        return recording(screen, recipe, slots=_Charts(screen.shown).slots)
    screen.drawer = ""  # Charts that were not asked for wait for a click, and the engine.
    return recording(screen, recipe)


class _Charts:
    """Until the engine runs, they follow each turn or stage, for the eyes that they open with."""

    def __init__(self, shown: Exhibit) -> None:
        self._shown, self._eyes = shown, shown.figure.viewer
        self._seen = [shown.figure.step(index) for index in range(len(shown.source.events))]
        first, last = shown.cursor.places[0], shown.cursor.places[-1]
        titles = [step.table.headings for step in self._seen]
        self._ends = [first, *(n for n in range(first, last) if titles[n] != titles[n + 1]), last]

    def slots(self) -> dict[str, Slot]:
        end = self._ends[bisect_right(self._ends, self._shown.index) - 1]
        is_seen = self._shown.figure.viewer == self._eyes
        return {"charts": (("charts", end), partial(self._draw, end))} if is_seen else {}

    def _draw(self, end: int) -> Content:
        where = " · ".join(self._seen[end].table.headings)
        specs = find_spec(self._shown.source.name).charts()(self._seen[: end + 1])
        charts = (_inline(spec, alt, f"c{n}") for n, (alt, spec) in enumerate(specs))
        return [
            tag("p", tag("i", say("stepper.charts-at", where=where))),
            tag("div", charts, class_="bg-charts"),
        ]


def _inline(spec: Spec, alt: str, prefix: str) -> Markup:
    """Inline charts share most of their pieces, and their ids must then differ."""
    svg = chart_picture(unspoken(spec)).svg
    marks = Markup(re.sub(r' id="|url\(#', rf"\g<0>{prefix}", svg))
    return tag("div", tag("div", marks, aria_hidden="true"), role="img", aria_label=alt)
