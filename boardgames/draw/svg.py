"""SVG pictures: shapes, labels that fit their space, and spots that can be clicked."""

import base64
import os
import unicodedata
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import PurePath
from typing import Any

from markupsafe import Markup

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.draw import theme
from boardgames.draw.html import Content, join, tag


@dataclass(frozen=True, repr=False)
class Picture:
    """An SVG document, and the words that stand in for it."""

    svg: Markup
    alt: str
    size: tuple[float, float] = field(default=(0, 0), kw_only=True)

    def img(self, style: str | None = "max-width:100%;height:auto", **attributes: Any) -> Markup:
        """As an image, the one form of SVG that Jupyter shows in a notebook not yet trusted."""
        source = data_address("image/svg+xml", self.svg.encode("utf-8"))
        return tag("img", src=source, alt=self.alt, style=style, **attributes)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write an `.svg`, or a `.png` at twice the size, which stays sharp on a slide."""
        name = os.fspath(path) if isinstance(path, os.PathLike) else Field(path, "path").text()
        suffix = PurePath(name).suffix.lower()
        if suffix == ".svg":
            content = self.svg.encode("utf-8")
        elif suffix == ".png":
            import vl_convert  # Slow to load.

            content = vl_convert.svg_to_png(str(self.svg), scale=2)
        else:
            raise InputError("input.not-a-picture").in_file(name)
        files.write_bytes(path, content)

    def __repr__(self) -> str:
        return self.alt

    def _repr_html_(self) -> str:
        return str(self.img())


def data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode('ascii')}"


def picture(width: float, height: float, alt: str, *content: Content, role: str = "img") -> Picture:
    """Content on its own paper. If it holds spots, `role="group"` lets them be announced."""
    svg = tag(
        "svg",
        rect(0, 0, width, height, rx=12, fill=theme.PAPER),
        content,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width,
        height=height,
        font_family=theme.FONT,
        fill=theme.INK,
        role=role,
        aria_label=alt,
    )
    return Picture(svg, alt, size=(width, height))


@lru_cache(maxsize=4096, typed=True)  # Most shapes stay put from one step to the next.
def rect(x: float, y: float, width: float, height: float, **attributes: Any) -> Markup:
    return tag("rect", x=x, y=y, width=width, height=height, **attributes)


@lru_cache(maxsize=1024, typed=True)
def circle(x: float, y: float, radius: float, **attributes: Any) -> Markup:
    return tag("circle", cx=x, cy=y, r=radius, **attributes)


@lru_cache(maxsize=1024, typed=True)
def path(outline: str, **attributes: Any) -> Markup:
    return tag("path", d=outline, **attributes)


def at(x: float, y: float, *content: Content, scale: float = 1, **attributes: Any) -> Markup:
    """Content moved to (x, y)."""
    transform = f"translate({x:.5g} {y:.5g})" + (f" scale({scale:.3g})" if scale != 1 else "")
    return tag("g", content, transform=transform, **attributes)


def use(shape: str, x: float, y: float, **attributes: Any) -> Markup:
    """A shape from the picture's `<defs>`."""
    return tag("use", href=f"#{shape}", x=x, y=y, **attributes)


def piece(kind: str, place: str, *content: Content, count: int = 1) -> Markup:
    """Marks a card, coin or marker, so that `motion.js` can carry it from place to place.

    A kind such as "card 9" may turn into another with the same first word, as a card turns over.
    """
    return tag(
        "g", content, data_piece=kind, data_place=place, data_count=count != 1 and str(count)
    )


def changed_ring(x: float, y: float, width: float, height: float, rx: float = 8) -> Markup:
    """Marks what the last step changed. Draw it first, as it glows from behind."""
    box = (x - 4, y - 4, width + 8, height + 8)
    return rect(*box, rx=rx, fill=theme.GLOW, stroke=theme.CHANGED, stroke_width=3)


# Labels


def _letter_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MW@…%":
        return 1.0
    if letter in " .,:;!|'iljtfrI()-/":
        return 0.32
    if letter in "mw":
        return 0.85
    return 0.72 if letter.isupper() or not letter.isascii() or letter == "&" else 0.57


@lru_cache(maxsize=4096)
def text_width(words: str, size: float, bold: bool = False) -> float:
    """A generous estimate that needs no font, so that a picture is the same on every machine."""
    return sum(map(_letter_width, words)) * size * (1.06 if bold else 1)


def wrap(words: str, width: float, size: float, bold: bool = False) -> list[str]:
    """Break at spaces where there are any, and otherwise between letters."""
    lines, line = [], ""
    for letter in words:
        line += letter
        if len(line) > 1 and letter not in " ，。、；：）" and text_width(line, size, bold) > width:
            head, _, tail = line.rpartition(" ")
            if not head or (text_width(letter, 1) == 1 and not letter.isascii()):
                head, tail = line[:-1], letter
            lines.append(head.rstrip())
            line = tail
    return [*lines, line]


_SMALLEST = 10


def _fit(words: str, width: float, size: float, bold: bool, most: int) -> tuple[list[str], float]:
    """Wrap, then shrink, and only then shorten in the middle, where names differ least."""
    while len(lines := wrap(words, width, size, bold)) > most and size > _SMALLEST:
        size -= 1
    keep = len(words) // 2
    while len(lines) > most and keep > 1:
        keep -= 1
        lines = wrap(f"{words[:keep]}…{words[-keep:]}", width, size, bold)
    return lines, size


@lru_cache(maxsize=4096, typed=True)
def label(
    x: float,
    y: float,
    words: object,
    size: float = 16,
    *,
    anchor: str = "start",
    bold: bool = False,
    width: float | None = None,
    lines: int = 1,
    height: float | None = None,
    **attributes: Any,
) -> Markup:
    """Text centred on `y` and kept within `width`, on up to `lines` lines within `height`."""
    rows = [str(words)]
    if width is not None and text_width(rows[0], size, bold) > width:
        if height and lines > 1:
            size = min(size, height // (1.15 * lines))
        rows, size = _fit(rows[0], width, size, bold, lines)
    top = y + size * (0.35 - 0.575 * (len(rows) - 1))
    style = {
        "font_size": size,
        "font_weight": "bold" if bold else None,
        "text_anchor": None if anchor == "start" else anchor,
    }
    return join(
        tag("text", row, x=x, y=round(top + 1.15 * size * n, 1), **style, **attributes)
        for n, row in enumerate(rows)
    )


# Clicking


@dataclass(frozen=True)
class Spots:
    """Makes a picture clickable. Any spot can be clicked; the `open` ones invite it."""

    open: Set[str] = frozenset()
    picked: Set[str] = frozenset()
    choices: Mapping[str, int] | None = None
    """In a question only these can be clicked, and each picks the choice of that index."""


def spot(
    spots: Spots | None,
    id: str,
    name: str,
    box: tuple[float, float, float, float],
    *content: Content,
) -> Markup:
    """Content that sends the act `spot <id>` when `box` is clicked. `name` is read aloud."""
    if spots is None or (spots.choices is not None and id not in spots.choices):
        return join(content)
    is_open, is_picked = id in spots.open, id in spots.picked
    outline: dict[str, Any] = {"fill": "transparent"}
    if is_picked:
        outline = {
            "fill": theme.OPEN,
            "fill_opacity": 0.25,
            "stroke": theme.OPEN,
            "stroke_width": 5,
        }
    elif is_open:
        outline |= {"stroke": theme.OPEN, "stroke_width": 3, "stroke_dasharray": "6 3"}
    return tag(
        "g",
        content,
        rect(*box, rx=6, class_="bg-outline", **outline),
        data_act=f"pick {spots.choices[id]}" if spots.choices else f"spot {id}",
        class_="bg-spot bg-open" if is_open or is_picked else "bg-spot",
        role="button",
        tabindex=0 if (is_open or is_picked) and not spots.choices else -1,
        aria_label=name,
        aria_pressed="true" if is_picked else None,
    )
