"""A figure as blocks, beside and above each other. Where the page is narrow, its rows wrap."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, wraps
from itertools import accumulate
from typing import Any, Literal, NamedTuple, ParamSpec, TypeVar

from markupsafe import Markup

from boardgames.core.language import get_language
from boardgames.draw import theme
from boardgames.draw.html import Content, join, tag
from boardgames.draw.svg import Picture, at, defs, label, picture, rect, role_of, shapes_in, wrap

_MARGIN, _LINE = 14, 20
_NOTHING = Markup()
_REMEMBERED = 4096
"""Enough for a whole game, which an export goes through once for each viewer."""
_FOR_MOTION = re.compile(
    r'<g data-piece=[^>]*>(<use[^>]*>)</g>| data-(?:piece|place|count|turn)="[^"]*"'
)
Rectangle = tuple[float, float, float, float]
_Result = TypeVar("_Result")
_Arguments = ParamSpec("_Arguments")


class Block(NamedTuple):
    """A drawing, with x measured from its middle and y from its top. It brings its own margin."""

    width: float
    height: float
    content: Markup
    alt: str = ""
    parts: tuple["Block", ...] = ()
    """In place of content. They lie in a row, or else in a column."""
    is_row: bool = False


def block(width: float, height: float, *content: Content, alt: str = "") -> Block:
    return Block(width, height, join(content), alt)


_Maybe = Block | Literal[False] | None


def beside(*blocks: _Maybe) -> Block:
    return _group(tuple([each for each in blocks if each]), is_row=True)


def above(*blocks: _Maybe) -> Block:
    return _group(tuple([each for each in blocks if each]), is_row=False)


def fused(*blocks: _Maybe) -> Block:
    """One above another, and never parted."""
    return _fused(above(*blocks))


@lru_cache(maxsize=_REMEMBERED)
def _fused(whole: Block) -> Block:
    if not whole.parts:
        return whole
    starts = accumulate((p.width if whole.is_row else p.height for p in whole.parts), initial=0.0)
    placed = (
        at(start + (part.width - whole.width) / 2, (whole.height - part.height) / 2, part.content)
        if whole.is_row
        else at(0, start, part.content)
        for part, start in zip(map(_fused, whole.parts), starts, strict=False)
    )
    return block(whole.width, whole.height, placed, alt=whole.alt)


def in_rows(blocks: Sequence[Block], across: int) -> Block:
    return above(*(beside(*blocks[n : n + across]) for n in range(0, len(blocks), across)))


def _group(parts: tuple[Block, ...], is_row: bool) -> Block:
    if len(parts) == 1:
        return parts[0]
    widths, heights = [part.width for part in parts], [part.height for part in parts]
    width, height = (
        (sum(widths), max([0, *heights])) if is_row else (max([0, *widths]), sum(heights))
    )
    return Block(width, height, _NOTHING, " ".join([p.alt for p in parts if p.alt]), parts, is_row)


def box(x: float, y: float, width: float, height: float) -> Rectangle:
    """From a centre to a corner."""
    return x - width / 2, y - height / 2, width, height


def spread(count: int, width: float, size: float, gap: float = 3) -> Sequence[float]:
    """The centres of things in a row round 0, overlapping only if `width` demands it."""
    step = min(size + gap, (width - size) / max(count - 1, 1))
    return [round(step * (n - (count - 1) / 2)) for n in range(count)]


def paragraph(text: str, width: float, anchor: str = "middle", **style: Any) -> Block:
    lines = wrap(text, width - 12, theme.TEXT, style.get("bold", False))
    x = 0 if anchor == "middle" else 6 - width / 2
    rows = (label(x, 12 + _LINE * n, row, anchor=anchor, **style) for n, row in enumerate(lines))
    return block(width, _LINE * len(lines) + 4, rows)


def remembered(draw: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Most of a table is the same from one step to the next, and for every viewer."""
    cached = lru_cache(_REMEMBERED, typed=True)(lambda _, *args, **named: draw(*args, **named))
    return wraps(draw)(lambda *args, **named: cached(get_language(), *args, **named))


class Layout(Picture):
    """One picture to save, and the same as blocks that a page can wrap.

    Pieces travel only between pictures of one `view`. The whole table's is "table". A `footnote`
    is for a picture that is met by itself: a panel says such things in its own words.
    """

    def __init__(
        self, whole: Block, ground: theme.Ground = theme.SHEET, view: str = "", footnote: str = ""
    ) -> None:
        self.whole, self.ground, self.view = whole, ground, view
        self._noted = above(whole, bool(footnote) and paragraph(footnote, theme.NARROW, bold=True))
        size = self._noted.width + 2 * _MARGIN, self._noted.height + 2 * _MARGIN
        vars(self).update(alt=f"{whole.alt} {footnote}".strip(), size=size)

    @cached_property
    def svg(self) -> Markup:  # A panel never asks for it.
        (width, height), ground = self.size, self.ground
        rim = rect(
            3, 3, width - 6, height - 6, rx=24, fill=ground.fill, stroke=ground.rim, stroke_width=6
        )
        content = at(width / 2, _MARGIN, _at_rest(self._noted))
        return picture(width, height, self.alt, rim, content, paper=None, ink=ground.ink).svg

    def live(self) -> Markup:
        whole, (name, fill, rim, ink) = self.whole, self.ground
        look = f"--fill:{fill};--rim:{rim};--ink:{ink}"
        drawn, shapes = _live(whole)
        return tag(
            "div",
            tag("div", tag("svg", defs(shapes), class_="bg-shapes"), drawn, class_=f"bg-{name}"),
            class_="bg-figure bg-table" if self.view == "table" else "bg-figure",
            style=f"--across:{whole.width:g};--down:{whole.height:g};{look}",
            role=role_of(drawn),
            aria_label=self.alt,
            data_view=self.view,
        )

    def for_print(self) -> Picture:
        return Layout(self._noted._replace(alt=self.alt))

    def still(self) -> Markup:
        """Images, styled inline: all that is left of them in a notebook that is not trusted."""
        whole, ground = self._noted, self.ground
        unit = max(1, min(1.3, 760 / whole.width, 460 / whole.height))
        images = self._images(whole, whole.width, unit, iter([self.alt]))
        style = (
            f"background-color:{ground.fill};border:3px solid {ground.rim};border-radius:18px;"
            f"max-width:{max(whole.width * unit + 8, 860):.0f}px;margin:.4em auto;padding:8px 0;"
            "text-align:center;box-sizing:border-box"
        )
        return tag("div", images, style=style)

    def _images(self, part: Block, across: float, unit: float, alts: Iterator[str]) -> Markup:
        """`across` units have the parent's width. The first image speaks for them all."""
        least = min(part.width, theme.NARROW) * 0.75
        size = f"width:{part.width / across - 0.0005:.2%};min-width:{least:.0f}px"
        style = f"display:inline-block;vertical-align:middle;margin:0;{size}"
        if part.width <= theme.NARROW or not part.parts:
            # Each brings its own ground, since a printer leaves backgrounds out.
            content, (_, paper, _, ink) = at(part.width / 2, 0, _at_rest(part)), self.ground
            drawn = picture(part.width, part.height, "", content, paper=paper, ink=ink)
            return replace(drawn, alt=next(alts, "")).img(
                f"{style};max-width:{part.width * unit:.0f}px;height:auto"
            )
        inner = (self._images(each, part.width, unit, alts) for each in part.parts)
        return tag("div", inner if part.is_row else (tag("div", x) for x in inner), style=style)


def _live(part: Block) -> tuple[Markup, frozenset[str]]:
    """With the names of the shapes that it uses."""
    if not part.parts:
        return _live_piece(part)
    drawn, shapes = zip(*map(_live, part.parts), strict=True)
    kind = "bg-wraps" if part.width > theme.NARROW else "bg-beside"
    return tag("div", drawn, class_=part.is_row and kind), frozenset().union(*shapes)


@lru_cache(maxsize=_REMEMBERED)
def _live_piece(part: Block) -> tuple[Markup, frozenset[str]]:
    view_box = f"{-part.width / 2:g} 0 {part.width:g} {part.height:g}"
    drawn = tag("svg", part.content, viewBox=view_box, style=f"--w:{part.width:g}")
    return drawn, shapes_in(drawn)


def _at_rest(part: Block) -> Markup:
    return Markup(_FOR_MOTION.sub(r"\1", str(_fused(part).content)))
