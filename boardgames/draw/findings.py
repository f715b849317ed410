"""An experiment's estimates as a chart, with their intervals and what they rest on."""

from collections.abc import Mapping, Sequence
from math import isinf
from numbers import Real
from statistics import fmean
from typing import Any, NamedTuple

import altair as alt

from boardgames.analysis.statistics.findings import Finding
from boardgames.analysis.statistics.intervals import Estimate
from boardgames.core.fields import Field
from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.charts import ChartPicture, Spec, chart_picture, rows
from boardgames.draw.estimates import (
    CLEAR,
    LINE,
    TEXT,
    WIDTH,
    Bars,
    figures,
    heading,
    in_words,
    lines,
)
from boardgames.draw.svg import text_width

_LINES = (theme.OPEN, theme.INK, "#c98a00", CLEAR)
_MOST_LABELLED = 6
"""On a line with more points than this, none shows its figure."""


class _Row(NamedTuple):
    bot: str
    case: Any
    label: str
    found: Estimate
    figures: dict[str, str]


def draw_finding(
    finding: Finding,
    title: str,
    axis: str,
    cases: str = "",
    *,
    mark: float = 0,
    labels: Mapping[Any, str] | None = None,
    line: bool = False,
) -> ChartPicture:
    """Bars, the largest first unless the cases are numbers. With `line`, numbers lie along a line.

    `axis` names the measure and `cases` the rows, each of which `labels` may put in other words.
    A dashed line stands at `mark`, and a bar is pale if its interval includes that.
    """
    Field(finding, "finding").made_by("averages", Finding)
    title, axis = Field(title, "title").text(), Field(axis, "axis").text()
    cases, mark = Field(cases, "cases").default("").text(), Field(mark, "mark").number()
    listed = _rows(finding, Field(labels, "labels").default({}).made_by("dict", dict))
    sizes = [row.found.n for row in listed]
    key = "evidence" if min(sizes) == max(sizes) else "evidence-range"
    evidence = say(f"finding.{key}", least=min(sizes), most=max(sizes), bots=list(finding))
    measure = _axis(axis, "%" if finding.is_share else "~f")
    if Field(line, "line").flag() and _are_numbers(listed):
        chart = _line(listed, measure, cases, mark).properties(title=heading(title, evidence))
    else:
        chart = _bars(listed, measure, cases, mark, heading(title, evidence))
    said = "; ".join(
        say("finding.figure", bot=r.bot, case=r.label, words=in_words(r.found, finding.is_share))
        for r in listed
    )
    words = say("finding.alt", title=title, axis=axis, figures=said, evidence=evidence)
    return chart_picture(chart, words)


def _rows(finding: Finding, labels: Mapping[Any, str]) -> list[_Row]:
    listed = [
        _Row(bot, case, _label(case, labels), found, figures(found, finding.is_share))
        for bot, cases in finding.items()
        for case, found in cases.items()
    ]
    if _are_numbers(listed):
        return sorted(listed, key=lambda row: row.case)
    size = {
        row.case: fmean(each.found.value for each in listed if each.case == row.case)
        for row in listed
    }
    way = 1 if -min(size.values()) > max(size.values()) else -1  # Of losses, the worst first.
    return sorted(
        listed, key=lambda row: (way * size[row.case], str(row.case), way * row.found.value)
    )


def _are_numbers(listed: Sequence[_Row]) -> bool:
    return all(isinstance(row.case, Real) for row in listed)


def _label(case: Any, labels: Mapping[Any, str]) -> str:
    return str(labels.get(case, f"{case:g}" if isinstance(case, float) else case))


def _axis(title: str, style: str) -> alt.Axis:
    sizes: dict[str, Any] = {"labelFontSize": TEXT, "titleFontSize": TEXT, "tickCount": 4}
    return alt.Axis(title=lines(title), format=style, titleFontWeight="normal", **sizes)


def _bars(
    listed: Sequence[_Row], measure: alt.Axis, cases: str, mark: float, title: Spec
) -> alt.LayerChart:
    bars, is_one_bot = Bars(), len({row.bot for row in listed}) == 1
    notes = ["" if isinf(r.found.high) else say("finding.range", **r.figures) for r in listed]
    end = WIDTH - max(text_width(note, TEXT) for note in notes) - 4
    y = 8 + (bars.write(cases, 0, 8, WIDTH, "heading") + 4 if cases else 0)
    for number, (row, note) in enumerate(zip(listed, notes, strict=True)):
        if not is_one_bot and (number == 0 or listed[number - 1].case != row.case):
            y += bars.write(row.label, 0, y + 4, WIDTH, "heading") + 8
        label = row.label if is_one_bot else row.bot
        value = row.figures["value"]
        y += bars.write(label, 0, y, end - text_width(value, TEXT), "plain")
        bars.write(value, end, y - LINE, WIDTH, "figure")
        bars.write(note, WIDTH, y - LINE, WIDTH, "note")
        bars.bar(row.found, y, mark, is_clear=row.found.excludes(mark))
        y += 26
    measure.grid, measure.labelFlush = False, True
    spec = bars.chart(title, y - 10, axis=measure.to_dict(), scale={"nice": False})
    return alt.LayerChart.from_dict(spec, validate=False)  # So that a user can build on it.


def _line(listed: Sequence[_Row], measure: alt.Axis, cases: str, mark: float) -> alt.LayerChart:
    bots, places = list(dict.fromkeys(r.bot for r in listed)), sorted({r.case for r in listed})
    is_sparse = len(places) <= _MOST_LABELLED
    data = [
        {"bot": row.bot, "case": row.case, "value": row.found.value}
        | ({} if isinf(row.found.high) else {"low": row.found.low, "high": row.found.high})
        | {"words": row.figures["value"] if is_sparse and len(bots) == 1 else ""}
        for row in listed
    ]
    ticks = _axis(cases, ",~f")
    ticks.grid = False
    if is_sparse:
        ticks.values = places
    legend = alt.Legend(title=None, labelFontSize=TEXT) if len(bots) > 1 else None
    base = alt.Chart(rows(data)).encode(
        alt.X("case:Q", axis=ticks).scale(zero=False, nice=False, padding=22),
        alt.Color("bot:N", legend=legend).scale(domain=bots, range=list(_LINES)),
    )
    y = alt.Y("value:Q", axis=measure, scale=alt.Scale(padding=16, nice=False))
    dashes = alt.StrokeDash("bot:N", legend=legend).scale(domain=bots)
    layers = [
        alt.Chart(rows([{"value": mark}])).mark_rule(color=theme.INK, strokeDash=[5, 4]).encode(y),
        base.mark_area(opacity=0.2).encode(y="low:Q", y2="high:Q"),
        base.mark_line(strokeWidth=3).encode(y, dashes),
        base.mark_point(filled=True, size=70 if is_sparse else 0, opacity=1).encode(y),
        base.mark_text(dy=-22, fontSize=TEXT, fontWeight="bold").encode(y, text="words:N"),
    ]
    return alt.LayerChart(layer=layers, width=WIDTH - 56, height=210)
