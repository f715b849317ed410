"""A step's charts, drawn in another process: the converter holds the interpreter while it works."""

import atexit
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from functools import cache

from markupsafe import Markup

from boardgames.core.game import Game
from boardgames.core.language import get_language, say
from boardgames.core.language_choice import set_language
from boardgames.core.spec import find_spec
from boardgames.core.table import Step
from boardgames.draw.figure import Figure
from boardgames.draw.html import tag
from boardgames.draw.svg import Picture
from boardgames.screens.parts.screen import Job

_IDLE_SECONDS = 600


def chart_pictures(game_name: str, steps: Sequence[Step]) -> list[Picture]:
    from boardgames.draw.charts import chart_picture  # Altair is slow to load.

    return [chart_picture(chart, alt) for alt, chart in find_spec(game_name).charts()(steps)]


def charts_at(figure: Figure, index: int) -> Markup:
    """From the steps up to `index` and no later, as the figure's viewer saw them."""
    steps = [figure.step(earlier) for earlier in range(index + 1)]
    style = "max-width:100%;height:auto;vertical-align:top"  # A saved lesson has no style sheet.
    pictures = [chart.img(style) for chart in chart_pictures(figure.game.name, steps)]
    return tag("div", pictures or say("stepper.no-charts"), class_="bg-charts")


def charts_job(figure: Figure, index: int) -> dict[str, Job]:
    """The same, leaving this process free. A job that is stopped in the queue is dropped."""
    game, viewer = figure.game, figure.viewer

    def draw() -> Iterator[Markup]:
        yield _in_worker(game, index, viewer, get_language())

    return {"charts": Job(draw, (game, viewer), index)}


def _in_worker(game: Game, index: int, viewer: str | None, language: str) -> Markup:
    """Interrupting the kernel ends its child processes too, so a dead worker is replaced."""
    try:
        return _worker().submit(_draw, game, index, viewer, language).result()
    except (BrokenExecutor, KeyboardInterrupt):  # The worker's own, if it was drawing.
        _worker().shutdown(wait=False)
        _worker.cache_clear()
        return _worker().submit(_draw, game, index, viewer, language).result()


@cache
def _worker() -> Executor:
    from loky import ProcessPoolExecutor

    worker: Executor = ProcessPoolExecutor(max_workers=1, timeout=_IDLE_SECONDS)
    atexit.register(worker.shutdown)  # Left to the garbage collector, it prints an error.
    return worker


def _draw(game: Game, index: int, viewer: str | None, language: str) -> Markup:
    set_language(language)
    return charts_at(Figure(game, viewer=viewer), index)
