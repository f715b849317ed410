"""Altair charts in the project's look, drawn to SVG so that they need no network."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import altair as alt
import vl_convert
from markupsafe import Markup

from boardgames.core.table import Step
from boardgames.draw import theme
from boardgames.draw.svg import Picture

Chart: TypeAlias = alt.Chart | alt.LayerChart | alt.FacetChart | alt.HConcatChart | alt.VConcatChart
StepCharts: TypeAlias = Callable[[Sequence[Step]], list[tuple[str, Chart]]]
"""The charts for the last of some steps, each after its alt text."""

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


class ChartPicture(Picture):
    def img(self, style: str | None = "max-width:100%;height:auto", **attributes: Any) -> Markup:
        # A chart's SVG depends on the fonts installed, so the notebook tests mask it by this class.
        return super().img(style, class_="bg-chart", **attributes)


def chart_picture(chart: Chart, alt_text: str) -> Picture:
    """Put the chart's key numbers in `alt_text`: it is read aloud, and it is what tests compare."""
    spec = chart.to_dict(validate=False)
    own = spec.get("config", {})
    look = {part: {**settings, **own.get(part, {})} for part, settings in _LOOK.items()}
    spec["config"] = {**own, **look, "font": theme.FONT, "background": theme.PAPER, "padding": 14}
    return ChartPicture(Markup(_render(json.dumps(spec))), alt_text)


@lru_cache(maxsize=128)
def _render(spec: str) -> str:
    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])


def rows(records: Sequence[dict[str, Any]]) -> alt.InlineData:
    """A chart's data, without the cost of a DataFrame."""
    return alt.InlineData(values=list(records))


def seat_scale(players: Sequence[str], colours: Sequence[str] = theme.SEATS) -> alt.Scale:
    """Each player in the colour that they have on the table."""
    return alt.Scale(domain=list(players), range=list(colours[: len(players)]))
