"""An experiment's estimates as dots, with their intervals and what they rest on."""

from math import isinf

import altair as alt

from boardgames.analysis.statistics.findings import Finding
from boardgames.analysis.statistics.intervals import Estimate
from boardgames.core.fields import Field
from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.charts import ChartPicture, chart_picture, rows
from boardgames.draw.numbers import signed

_WIDTH, _ROW = 440, 19
_SHAPES = ("circle", "square", "triangle-up", "diamond", "cross")


def draw_finding(
    finding: Finding, title: str, axis: str, cases: str = "", *, mark: float = 0
) -> ChartPicture:
    """`axis` names the measure and `cases` the rows. A dashed line stands at `mark`."""
    bots = list(Field(finding, "finding").made_by("averages", Finding))
    title, axis = Field(title, "title").text(), Field(axis, "axis").text()
    cases, mark = Field(cases, "cases").default("").text(), Field(mark, "mark").number()
    data = [
        row
        | {"case": f"{row['case']:g}" if isinstance(row["case"], float) else str(row["case"])}
        | {end: None for end in ("low", "high") if isinf(row[end])}
        | {"place": bots.index(row["bot"])}
        | {"words": _words(finding[row["bot"]][row["case"]], finding.is_share)}
        for row in finding.rows()
    ]
    order = list(dict.fromkeys(str(row["case"]) for row in data))
    legend = alt.Legend(title=say("finding.bots"), titleOrient="left", symbolSize=90)
    # A `sort`, or an offset by name, would put users' words into an expression.
    base = alt.Chart(rows(data)).encode(
        y=alt.Y("case:N", title=cases or None)
        .axis(ticks=False, domain=False, labelPadding=8, grid=True, tickBand="extent")
        .scale(domain=order, paddingInner=0, paddingOuter=0),
        yOffset=alt.YOffset("place:O", sort="ascending").scale(paddingOuter=0.3),
        color=alt.Color("bot:N", scale=alt.Scale(domain=bots), legend=legend),
    )
    ticks = alt.Axis(format="%" if finding.is_share else "~f", tickCount=6)
    scale = alt.Scale(padding=12, zero=False, nice=False)
    shapes = alt.Scale(domain=bots, range=list(_SHAPES))
    evidence = _evidence(finding)
    chart = alt.layer(
        alt.Chart(rows([{"value": mark}]))
        .mark_rule(color=theme.INK, strokeDash=[5, 4])
        .encode(x=alt.X("value:Q", title=axis, axis=ticks, scale=scale)),
        base.mark_rule(strokeWidth=3).encode(x="low:Q", x2="high:Q"),
        base.mark_point(filled=True, size=80, opacity=1).encode(
            x="value:Q", shape=alt.Shape("bot:N", scale=shapes, legend=legend)
        ),
        base.mark_text(align="left").encode(x=alt.value(_WIDTH + 12), text="words:N"),
        title=alt.Title(title, subtitle=evidence, offset=12),
    ).properties(width=_WIDTH, height=len(order) * (_ROW * len(bots) + 10))
    figures = "; ".join(say("finding.figure", **row) for row in data)
    words = say("finding.alt", title=title, axis=axis, figures=figures, evidence=evidence)
    return chart_picture(chart, words)


def _words(found: Estimate, is_share: bool) -> str:
    plain, fine, narrow = (".0%", ".1%", 0.01) if is_share else (".1f", ".2f", 0.2)
    style = plain if found.high - found.low > narrow else fine
    value, low, high = (signed(figure, style) for figure in (found.value, found.low, found.high))
    key = "one-deal" if isinf(found.high) else "interval"
    return say(f"finding.{key}", value=value, low=low, high=high)


def _evidence(finding: Finding) -> str:
    sizes = [found.n for cases in finding.values() for found in cases.values()]
    key = "evidence" if min(sizes) == max(sizes) else "evidence-range"
    return say(f"finding.{key}", least=min(sizes), most=max(sizes))
