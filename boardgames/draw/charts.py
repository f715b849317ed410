"""Charts in the project's look, drawn to SVG so that they need no network.

A screen's charts are plain Vega-Lite data, since a browser has neither Altair nor the converter.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html import unescape
from typing import TYPE_CHECKING, Any, TypeAlias

from markupsafe import Markup

from boardgames.core.errors import InputError
from boardgames.core.fields import Field, quote
from boardgames.core.language import say
from boardgames.core.table import Step
from boardgames.draw import theme
from boardgames.draw.html import tag
from boardgames.draw.svg import Picture

if TYPE_CHECKING:
    import altair as alt

Chart: TypeAlias = "alt.Chart|alt.LayerChart|alt.FacetChart|alt.HConcatChart|alt.VConcatChart"
Spec: TypeAlias = dict[str, Any]
StepCharts: TypeAlias = Callable[[Sequence[Step]], list[tuple[str, Spec]]]
"""The charts for the last of some steps, each after its alt text."""

_TAG = re.compile(r'<div data-chart="([^"]*)" role="img" aria-label="([^"]*)"></div>')
_MARKS = re.compile(r'<g class="mark-\w+ role-mark[^>]*(?<!/)>(.*?)</g>', re.DOTALL)
_LABELS = {
    "labelFontSize": 14,
    "titleFontSize": 14,
    "labelColor": theme.INK,
    "titleColor": theme.MUTED,
    "labelLimit": 0,
    "titleLimit": 0,
}
_LOOK: dict[str, dict[str, Any]] = {
    "title": {"fontSize": 17, "anchor": "start", "color": theme.INK, "subtitleFontSize": 14},
    "axis": {**_LABELS, "gridColor": "#e9e2d2", "domainColor": theme.LINE, "tickColor": theme.LINE},
    "legend": {**_LABELS, "orient": "bottom"},
    "header": _LABELS,
    "text": {"fontSize": 14, "color": theme.INK},
    "mark": {"color": theme.SEATS[0]},
    "range": {"category": [*theme.SEATS, theme.NEUTRAL]},
    "view": {"stroke": None},
}


@dataclass(frozen=True, repr=False)
class ChartPicture(Picture):
    chart: "Chart | Spec" = field(compare=False)
    """The chart as given, without the project's look, so that it can be layered or restyled."""

    def img(self, style: str | None = "max-width:100%;height:auto", **attributes: Any) -> Markup:
        # A chart's SVG depends on the fonts installed, so the notebook tests mask it by this class.
        # They still compare how many marks it has, and so notice a blank one.
        marks = sum(
            len(re.findall(r"<(?:path|text|line)\b", group)) for group in _MARKS.findall(self.svg)
        )
        return super().img(style, class_="bg-chart", data_marks=marks, **attributes)


def chart_picture(chart: "Chart | Spec", alt_text: str = "") -> ChartPicture:
    """Any Altair chart, drawn with no network. What the chart configures overrides the look.

    Put its key numbers in `alt_text`: it is read aloud, and it is what tests compare.
    """
    drawn = spec_picture(_with_look(chart if isinstance(chart, dict) else _spec_of(chart)))
    return ChartPicture(drawn.svg, Field(alt_text, "alt_text").text() or drawn.alt, chart)


def _spec_of(chart: Chart) -> Spec:
    import altair as alt  # Slow to load.

    if not isinstance(chart, alt.TopLevelMixin):
        raise Field(chart, "chart").error("input.not-a-chart", value=quote(chart))
    with alt.data_transformers.enable("default", max_rows=None):
        return chart.to_dict(validate=False)


def _with_look(spec: Spec) -> Spec:
    own = spec.get("config", {})
    look = {part: {**settings, **own.get(part, {})} for part, settings in _LOOK.items()}
    paper = {"font": theme.FONT, "background": theme.PAPER, "padding": 14}
    return spec | {"config": paper | own | look}


def unspoken(spec: Spec) -> Spec:
    """Without Vega's own labels for a screen reader, which are only English."""
    return spec | {"config": spec.get("config", {}) | {"aria": False}}


def chart_tag(spec: Spec, alt_text: str) -> Markup:
    """A chart for the adapter to draw."""
    whole = unspoken(_with_look(spec))
    return tag("div", data_chart=json.dumps(whole), role="img", aria_label=alt_text)


def with_pictures(html: str) -> Markup:
    """Each `chart_tag` drawn, as an image that needs no style sheet."""

    def drawn(found: re.Match[str]) -> str:
        picture = chart_picture(json.loads(unescape(found[1])), unescape(found[2]))
        return picture.img("max-width:100%;height:auto;vertical-align:top")

    return Markup(_TAG.sub(drawn, html))


def spec_picture(spec: Mapping[str, Any]) -> Picture:
    """A Vega-Lite specification, just as it is."""
    title = spec.get("title")
    words = title.get("text") if isinstance(title, dict) else title
    alt_text = spec.get("description") or (" ".join(words) if isinstance(words, list) else words)
    try:
        return Picture(Markup(_render(json.dumps(spec))), alt_text or say("common.chart"))
    except ValueError as error:
        cause = " ".join(str(error).partition("    at ")[0].split())
        raise InputError("input.undrawable", cause=cause) from None


@lru_cache(maxsize=128)
def _render(spec: str) -> str:
    import vl_convert

    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])


def rows(records: Sequence[dict[str, Any]]) -> Any:
    """A chart's data, without the cost of a DataFrame.

    Users' names go in here, and never into an expression, where Vega takes "if" for a keyword.
    """
    return {"values": list(records)}


def seat_scale(players: Sequence[str], colours: Sequence[str] = theme.SEATS) -> Any:
    """Each player in the colour that they have on the table."""
    return {"domain": list(players), "range": list(colours[: len(players)])}


def channel(name: str, kind: str = "quantitative", **options: Any) -> Spec:
    return {"field": name, "type": kind, **options}
