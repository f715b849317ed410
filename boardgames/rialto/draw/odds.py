"""The odds of being outbid, with and without knowing the rival's row."""

import altair as alt
import pandas as pd

from boardgames.analysis.statistics.rows import read_rows
from boardgames.core.fields import Field
from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.charts import ChartPicture, chart_picture, rows
from boardgames.draw.numbers import percent


def draw_outbid_odds(odds: pd.DataFrame) -> ChartPicture:
    """From what `outbid_odds` gives."""
    odds = read_rows(Field(odds, "odds"), "outbid_odds", ("strength", "chance", "blind"))
    columns = {"chance": say("rialto.outbid.row"), "blind": say("rialto.outbid.blind")}
    lines = [{str(key): value for key, value in line.items()} for line in odds.to_dict("records")]
    data = [
        {"strength": line["strength"], "basis": basis, "chance": line[column]}
        | {"words": percent(line[column])}
        for line in lines
        for column, basis in columns.items()
    ]
    bases = list(columns.values())
    base = alt.Chart(rows(data)).encode(
        y=alt.Y("strength:O", title=say("rialto.outbid.strength")),
        yOffset=alt.YOffset("basis:N", sort=bases),
        x=alt.X("chance:Q", title=say("rialto.outbid.chance"))
        .scale(domain=[0, 1])
        .axis(format="%", tickCount=2),
    )
    colours = alt.Scale(domain=bases, range=[theme.OPEN, theme.LINE])
    chart = alt.layer(
        base.mark_bar().encode(
            color=alt.Color("basis:N", scale=colours, title=None).legend(orient="top")
        ),
        base.mark_text(dx=3, align="left").encode(text="words:N"),
        title=alt.Title(say("rialto.outbid.title"), offset=8),
    ).properties(width=230, height=38 * len(lines))
    figures = [say("rialto.outbid.figure", **line) for line in lines]
    return chart_picture(chart, say("rialto.outbid.alt", figures=figures))
