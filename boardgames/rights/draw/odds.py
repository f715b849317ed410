"""The odds of owning each pattern, as a bar in each cell of a grid."""

import pandas as pd
from markupsafe import Markup

from boardgames.analysis.statistics.rows import read_rows
from boardgames.core.fields import Field
from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.html import join
from boardgames.draw.numbers import percent
from boardgames.draw.svg import Picture, label, picture, rect
from boardgames.rights.draw.pieces import CARD_WIDTH, SHAPES, card
from boardgames.rights.engine.state import PATTERNS

_LEFT, _TOP, _COLUMN, _ROW, _BAR = 190, 122, 128, 58, 112


def draw_odds(odds: pd.DataFrame) -> Picture:
    """From what `ownership_odds` gives."""
    odds = read_rows(Field(odds, "odds"), "ownership_odds", ("pattern", "player", "alone", "tied"))
    players = odds["player"].unique().tolist()
    parts = [SHAPES, label(20, 26, say("rights.odds.title"), 18, bold=True)]
    for column, pattern in enumerate(PATTERNS):
        parts.append(card(pattern, _LEFT + column * _COLUMN + (_BAR - CARD_WIDTH) / 2, 50))
    for seat, name in enumerate(players):
        y, colour = _TOP + (seat + 0.45) * _ROW, theme.SEATS[seat]
        parts.append(label(20, y, name, 18, bold=True, fill=colour, width=160, lines=3, height=54))
    spoken = []
    for cell in odds.to_dict("records"):
        seat, alone, tied = players.index(cell["player"]), cell["alone"], cell["tied"]
        x, y = _LEFT + PATTERNS.index(cell["pattern"]) * _COLUMN, _TOP + seat * _ROW
        parts.append(_bar(x, y, alone, tied, theme.SEATS[seat]))
        if alone:
            facts = {"who": cell["player"], "pattern": cell["pattern"], "chance": percent(alone)}
            spoken.append(say("rights.odds.chance", **facts))
    bottom = _TOP + len(players) * _ROW
    parts.append(label(20, bottom + 16, say("rights.odds.key"), 15, fill=theme.MUTED, width=930))
    return picture(970, bottom + 40, say("rights.odds.alt", chances=spoken), parts)


def _bar(x: float, y: float, alone: float, tied: float, colour: str) -> Markup:
    tie = say("rights.odds.tied", chance=percent(tied))
    return join(
        label(x, y + 14, percent(alone), 18, bold=True, fill=colour if alone else theme.MUTED),
        tied > 0 and label(x + _BAR, y + 15, tie, 14, anchor="end", fill=theme.MUTED, width=64),
        rect(x, y + 28, _BAR, 14, fill=theme.WHITE, stroke=theme.LINE),
        rect(x, y + 28, _BAR * (alone + tied), 14, fill=colour, opacity=0.3),
        rect(x, y + 28, _BAR * alone, 14, fill=colour),
    )
