"""A step's charts, as data for the adapter to draw."""

from collections.abc import Iterator

from markupsafe import Markup

from boardgames.core.language import say
from boardgames.core.spec import find_spec
from boardgames.draw.charts import chart_tag
from boardgames.draw.figure import Figure
from boardgames.draw.html import tag
from boardgames.screens.parts.screen import Job


def charts_at(figure: Figure, index: int) -> Markup:
    """From the steps up to `index` and no later, as the figure's viewer saw them."""
    steps = [figure.step(earlier) for earlier in range(index + 1)]
    charts = [chart_tag(spec, alt) for alt, spec in find_spec(figure.game.name).charts()(steps)]
    return tag("div", charts or say("stepper.no-charts"), class_="bg-charts")


def charts_job(figure: Figure, index: int) -> dict[str, Job]:
    def draw() -> Iterator[Markup]:
        yield charts_at(figure, index)

    return {"charts": Job(draw, (figure.game, figure.viewer), index)}
