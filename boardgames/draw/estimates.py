"""Estimates as bars with their intervals, in rows that read on a phone.

Nothing here is a player, so nothing has a player's colour.
"""

from functools import partial
from math import isfinite
from typing import Any

from boardgames.analysis.statistics.intervals import Estimate
from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.charts import Spec, channel, rows
from boardgames.draw.numbers import signed
from boardgames.draw.svg import wrap

WIDTH, TEXT, LINE = 384, 15, 19
"""At this width, a phone shows the text at 12 px or more."""
CLEAR, UNCLEAR = "#5b9bdc", "#d3d1cb"
_TITLE = 18


class Bars:
    """Words and bars, each at a place in pixels from the top, drawn as one chart."""

    def __init__(self) -> None:
        self._words: list[dict[str, Any]] = []
        self._bars: list[dict[str, Any]] = []

    def write(self, words: str, x: float, y: float, room: float, style: str = "plain") -> int:
        """Gives the height taken. Figures and notes end at `x`, and the rest start there."""
        lines = wrap(words, room, TEXT, bold=style in ("heading", "figure"))
        for number, line in enumerate(lines):
            self._words.append({"words": line, "x": x, "y": y + number * LINE, "style": style})
        return LINE * len(lines)

    def bar(self, found: Estimate, y: float, mark: float, is_clear: bool, start: float = 0) -> None:
        """Pale unless it `is_clear` of the `mark`, where a dashed line crosses it."""
        low, high = (end if isfinite(end) else None for end in (found.low, found.high))
        self._bars.append(
            {"start": start, "value": found.value, "low": low, "high": high, "mark": mark}
            | {"y": y, "top": y - 11, "foot": y + 11, "colour": CLEAR if is_clear else UNCLEAR}
        )

    def chart(self, title: Spec, height: float, **x: Any) -> Spec:
        """As Vega-Lite, with these options for the bars' axis. Altair takes seconds to load."""

        def layer(records: list[dict[str, Any]], mark: Spec, **encoding: Spec) -> Spec:
            return {"data": rows(records), "mark": mark, "encoding": {"y": _pixels("y")} | encoding}

        rule, colour = (
            {"type": "rule", "color": theme.INK},
            channel("colour", "nominal", scale=None),
        )
        bars = partial(layer, self._bars)
        layers = [
            bars(
                rule | {"strokeWidth": 14}, x=channel("value", **x), x2=_end("start"), color=colour
            ),
            bars(
                rule | {"strokeDash": [3, 2]}, x=channel("mark"), y=_pixels("top"), y2=_end("foot")
            ),
            bars(rule | {"strokeWidth": 2}, x=channel("low"), x2=_end("high")),
        ]
        for style, look in _STYLES.items():
            words = [row for row in self._words if row["style"] == style]
            text = {"type": "text", "fontSize": TEXT, "baseline": "middle"} | look
            layers.append(layer(words, text, x=_pixels("x"), text=channel("words", "nominal")))
        return {"layer": layers, "title": title, "width": WIDTH, "height": height}


def _pixels(name: str) -> Spec:
    return channel(name, scale=None)


def _end(name: str) -> Spec:
    return {"field": name}


_STYLES: dict[str, dict[str, Any]] = {
    "plain": {"align": "left"},
    "heading": {"align": "left", "fontWeight": "bold"},
    "figure": {"align": "right", "fontWeight": "bold"},
    "note": {"align": "right", "color": theme.MUTED},
    "footnote": {"align": "left", "color": theme.MUTED},
}


def heading(title: str, *notes: str) -> Spec:
    return {
        "text": wrap(title, WIDTH * 1.08, _TITLE, bold=True),
        "subtitle": [line for note in notes for line in lines(note)],
        "fontSize": _TITLE,
        "subtitleFontSize": TEXT,
        "subtitleColor": theme.MUTED,
        "subtitlePadding": 6,
        "offset": 14,
    }


def lines(words: str) -> list[str]:
    return wrap(words, WIDTH * 1.08, TEXT)  # Its estimate of a width is generous.


def figures(found: Estimate, is_share: bool) -> dict[str, str]:
    """The `value`, `low` and `high`, with a digit more where the interval is narrow."""
    plain, fine, narrow = (".0%", ".1%", 0.01) if is_share else (".1f", ".2f", 0.2)
    style = plain if found.high - found.low > narrow else fine
    return {name: signed(getattr(found, name), style) for name in ("value", "low", "high")}


def in_words(found: Estimate, is_share: bool) -> str:
    key = "finding.interval" if isfinite(found.high) else "finding.one-deal"
    return say(key, **figures(found, is_share))
