"""A step's charts, drawn in another process: the converter holds the interpreter while it works."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from functools import cache
from threading import Lock

from markupsafe import Markup

from boardgames.core.game import Game
from boardgames.core.language import get_language, say, set_language
from boardgames.draw.html import tag
from boardgames.draw.pictures import step_charts
from boardgames.draw.reel import Reel

_IDLE_SECONDS = 600
_one_at_a_time = Lock()


def charts_at(reel: Reel, index: int) -> Markup:
    """From the steps up to `index` and no later, as the reel's viewer saw them."""
    from boardgames.draw.charts import chart_picture  # Altair is slow to load.

    charts = step_charts([reel.step(earlier) for earlier in range(index + 1)])
    style = "max-width:100%;height:auto;vertical-align:top"  # A saved lesson has no style sheet.
    pictures = [chart_picture(chart, alt).img(style) for alt, chart in charts]
    return tag("div", pictures or say("stepper.no-charts"), class_="bg-charts")


def charts_aside(
    game: Game, index: int, viewer: str | None, is_stale: Callable[[], bool]
) -> Markup:
    """The same, leaving this process free. A request that goes stale in the queue is dropped."""
    with _one_at_a_time:
        if is_stale():
            return Markup()
        try:
            return _worker().submit(_draw, game, index, viewer, get_language()).result()
        except BrokenExecutor:
            _worker.cache_clear()  # The next step starts a new one.
            raise


@cache
def _worker() -> Executor:
    from loky import ProcessPoolExecutor

    worker: Executor = ProcessPoolExecutor(max_workers=1, timeout=_IDLE_SECONDS)
    return worker


def _draw(game: Game, index: int, viewer: str | None, language: str) -> Markup:
    set_language(language)
    return charts_at(Reel(game, viewer=viewer), index)
