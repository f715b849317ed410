"""SVG pictures: shapes, labels that fit their space, and spots that can be clicked."""

import base64
import os
import re
import unicodedata
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PurePath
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

    def still(self) -> Markup:
        """For a page with no script and no style sheet."""
        return self.img()

    def for_print(self) -> "Picture":
        """On pale paper, to spare the ink."""
        return self

    def live(self) -> Markup:
        """For a panel, where spots can be clicked and pieces move."""
        return self.svg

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
        return str(self.still())


def data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode('ascii')}"


def picture(
    width: float,
    height: float,
    alt: str,
    *content: Content,
    paper: str | None = theme.PAPER,
    ink: str = theme.INK,
) -> Picture:
    """Content on its own paper, with the shapes that it uses."""
    body = join(content)
    svg = tag(
        "svg",
        defs(shapes_in(body)),
        paper and rect(0, 0, width, height, rx=12, fill=paper),
        body,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width,
        height=height,
        font_family=theme.FONT,
        font_size=theme.TEXT,
        text_anchor="middle",
        fill=ink,
        color=ink,
        role=role_of(body),
        aria_label=alt or None,
    )
    return Picture(svg, alt, size=(width, height))


def role_of(markup: str) -> str:
    """A screen reader passes over all that is in an image, buttons included."""
    return "group" if 'role="button"' in markup else "img"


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


# Shapes

_SHAPES: dict[str, Markup] = {}
_REFERENCE = re.compile(r'<use href="#([\w-]+)"')


def add_shapes(module: str, file: str) -> None:
    """From an SVG file beside a module. One page's pictures share the shapes' ids."""
    drawn = Path(module).with_name(file).read_text(encoding="utf-8")
    _SHAPES.update({m[1]: Markup(m[0]) for m in re.finditer(r'<g id="([\w-]+)".*', drawn)})


@lru_cache(maxsize=4096)
def shape(name: str, x: float = 0, y: float = 0, scale: float = 1, **attributes: Any) -> Markup:
    if scale == 1:
        return tag("use", href=f"#{name}", x=x or None, y=y or None, **attributes)
    transform = f"translate({x:.4g} {y:.4g})scale({scale:.3g})"
    return tag("use", href=f"#{name}", transform=transform, **attributes)


def shapes_in(markup: str) -> frozenset[str]:
    return frozenset(_REFERENCE.findall(markup))


@lru_cache(maxsize=1024)
def defs(names: frozenset[str]) -> Markup:
    needed = names.union(*(shapes_in(_SHAPES[name]) for name in names))
    if needed != names:
        return defs(needed)
    return tag("defs", map(_SHAPES.get, sorted(names)))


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
                kept = -2 if line[-2] in "（「" and line[:-2] else -1
                head, tail = line[:kept], line[kept:]
            lines.append(head.rstrip())
            line = tail
    return [*lines, line]


def _fit(words: str, width: float, size: float, bold: bool, most: int) -> tuple[list[str], float]:
    """Shrink, then wrap, and only then shorten in the middle, where names differ least."""
    size = max(theme.TEXT, min(size, width // text_width(words, 1, bold)))
    lines = wrap(words, width, size, bold)
    keep = len(words) // 2
    if len(lines) == most == 2 and words.isalpha() and len(lines[1]) < 3:
        return [words[:-keep], words[-keep:]], size  # Better than a letter left by itself.
    while len(lines) > most and keep > 1:
        keep -= 1
        lines = wrap(f"{words[:keep]}…{words[-keep:]}", width, size, bold)
    return lines, size


@lru_cache(maxsize=4096, typed=True)
def label(
    x: float,
    y: float,
    words: object,
    size: float = theme.TEXT,
    *,
    anchor: str = "middle",
    bold: bool = False,
    width: float | None = None,
    lines: int = 1,
    **attributes: Any,
) -> Markup:
    """Text centred on `y` and kept within `width`, on up to `lines` lines."""
    rows = [str(words)]
    if width is not None and text_width(rows[0], size, bold) > width:
        rows, size = _fit(rows[0], width, size, bold, lines)
    top = y + size * (0.35 - 0.53 * (len(rows) - 1))
    style = {  # The usual size and anchor are set once, on the picture.
        "font_size": None if size == theme.TEXT else size,
        "font_weight": "bold" if bold else None,
        "text_anchor": None if anchor == "middle" else anchor,
    }
    return join(
        tag("text", row, x=round(x), y=round(top + 1.06 * size * n), **style, **attributes)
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

    def __post_init__(self) -> None:
        vars(self).update(open=frozenset(self.open), picked=frozenset(self.picked))

    def __hash__(self) -> int:
        return hash((self.open, self.picked))
