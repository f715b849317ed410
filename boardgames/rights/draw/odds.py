"""The odds of owning each pattern, as a bar in each cell of a grid."""

import pandas as pd

from boardgames.analysis.statistics.rows import read_rows
from boardgames.core.fields import Field
from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.html import Content
from boardgames.draw.layout import Layout, above, block, paragraph
from boardgames.draw.marks import name_plate
from boardgames.draw.numbers import percent
from boardgames.draw.svg import Picture, at, label, rect
from boardgames.rights.draw.pieces import card
from boardgames.rights.engine.state import PATTERNS

_COLUMN, _BAR = 59, 52
_COLUMNS = {pattern: _COLUMN * n - 101 for n, pattern in enumerate(PATTERNS)}


def draw_odds(odds: pd.DataFrame) -> Picture:
    """From what `ownership_odds` gives."""
    odds = read_rows(Field(odds, "odds"), "ownership_odds", ("pattern", "player", "alone", "tied"))
    cells, rows = odds.to_dict("records"), []
    for seat, name in enumerate(odds["player"].unique().tolist()):
        colour = theme.SEATS[seat]
        bars = (
            at(_COLUMNS[cell["pattern"]], 0, _bar(cell["alone"], cell["tied"], colour))
            for cell in cells
            if cell["player"] == name
        )
        rows.append(block(theme.NARROW, 62, name_plate(-177, name, colour, 88), bars))
    spoken = [
        say("rights.odds.chance", who=c["player"], pattern=c["pattern"], chance=percent(c["alone"]))
        for c in cells
        if c["alone"]
    ]
    whole = above(
        paragraph(say("rights.odds.title"), theme.NARROW, bold=True),
        block(theme.NARROW, 66, (card(pattern, x, 32, "") for pattern, x in _COLUMNS.items())),
        *rows,
        paragraph(say("rights.odds.key"), theme.NARROW, fill=theme.MUTED),
    )
    return Layout(whole._replace(alt=say("rights.odds.alt", chances=spoken)))


def _bar(alone: float, tied: float, colour: str) -> Content:
    left = -_BAR / 2
    return (
        label(0, 12, percent(alone), 17, bold=True, fill=colour if alone else theme.MUTED),
        rect(left, 24, _BAR, 12, fill=theme.WHITE, stroke=theme.LINE),
        rect(left, 24, _BAR * (alone + tied), 12, fill=colour, opacity=0.3),
        rect(left, 24, _BAR * alone, 12, fill=colour),
        tied > 0 and label(0, 47, say("rights.odds.tied", chance=percent(tied)), fill=theme.MUTED),
    )
