"""The table in zones: small pictures that lie side by side, and stack on a narrow screen."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup

from boardgames.draw import theme
from boardgames.draw.html import Content, join, tag
from boardgames.draw.svg import Picture, at, label, path, picture, rect, text_width

TEXT = 18
"""The least size of a close-up's labels, so that they read on a phone and from the back row."""
PLATE = 38
_GAP = 8
_FOR_MOTION = re.compile(r'<g data-piece="[^>]*')


# Close-ups


def close_up_html(zones: Sequence[Picture], view: str) -> Markup:
    """The style sheet takes whichever of one row and two lets the zones be larger."""
    ends = list(accumulate(zone.size[0] + _GAP for zone in zones))
    in_two = min(max(end, ends[-1] - end) for end in ends)
    tallest = max(zone.size[1] for zone in zones)
    return tag(
        "div",
        (tag("div", zone.svg, style=f"--w:{zone.size[0]:g}") for zone in zones),
        class_="bg-zones",
        style=f"--one:{ends[-1]:g};--two:{in_two:g};--h:{tallest:g}",
        data_view=view,
    )


def zones_still(zones: Sequence[Picture]) -> Markup:
    """The same as images, for a page with no style sheet."""
    total = sum(zone.size[0] + 2 * _GAP for zone in zones)

    def style(width: float) -> str:
        sizes = f"width:{width / total:.1%};min-width:{min(width * 0.66, 330):.0f}px"
        return f"{sizes};max-width:{width:g}px;height:auto;vertical-align:top;margin:0 4px 4px 0"

    return tag("div", (zone.img(style(zone.size[0])) for zone in zones))


def name_plate(width: float, height: float, name: str, colour: str, is_lit: bool = False) -> Markup:
    """A zone's paper, with its name in a band of colour."""
    edge = 4 if is_lit else 1.5
    return join(
        rect(
            2, 2, width - 4, height - 4, rx=11, fill=theme.WHITE, stroke=colour, stroke_width=edge
        ),
        path(f"M2 {PLATE}V13q0-11 11-11H{width - 13}q11 0 11 11V{PLATE}z", fill=colour),
        label(12, 20, name, 21, bold=True, fill=theme.WHITE, width=width - 24, lines=2, height=34),
    )


def seat_plate(
    width: float, height: float, name: str, colour: str, tab: str, is_prize: bool, is_lit: bool
) -> Markup:
    """With a tab that says how the player stands. A prize, such as a bonus, is gold."""
    wide = text_width(tab, TEXT, bold=True) + 16 if tab else 0
    left, paper = width - 8 - wide, theme.GOLD if is_prize else theme.WHITE
    drawn = rect(left, 7, wide, 26, rx=13, fill=paper), label(left + 8, 20, tab, TEXT, bold=True)
    return join(
        name_plate(width, height, "", colour, is_lit),
        label(12, 20, name, 21, bold=True, fill=theme.WHITE, width=left - 16, lines=2, height=34),
        tab and tag("g", drawn, data_piece=is_prize and "prize", data_place=is_prize and name),
    )


def caption(x: float, y: float, words: str, anchor: str = "start") -> Markup:
    return label(x, y, words, TEXT, anchor=anchor, fill=theme.MUTED)


def in_turn(order: int, *content: Content) -> Markup:
    """Content that comes up after `order` others, so that a sum is seen to be counted."""
    return tag("g", content, data_turn=str(order))


# The whole table


class Region(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    content: Content


@dataclass(frozen=True, repr=False)
class TablePicture(Picture):
    """One picture to save, and the same as parts that a narrow page can stack."""

    parts: Markup


def table_picture(
    alt: str, backdrop: Content, parts: Sequence[Region], role: str, heading: str = ""
) -> Picture:
    """`heading` stands in for the backdrop when the parts are stacked."""
    size = theme.TABLE_WIDTH, theme.TABLE_HEIGHT
    under, drawn = join(backdrop), [part._replace(content=join(part.content)) for part in parts]
    whole = picture(*size, alt, under, (at(p.x, p.y, p.content) for p in drawn), role=role)
    apart = tag(
        "div",
        picture(*size, "", under, role="presentation").svg,
        (
            tag(
                "svg",
                part.content,
                viewBox=f"0 0 {part.width:g} {part.height:g}",
                font_family=theme.FONT,
                fill=theme.INK,
                style=f"--x:{part.x:g};--y:{part.y:g};--w:{part.width:g}",
            )
            for part in drawn
        ),
        class_="bg-table",
        role=role,
        aria_label=alt,
        data_view="table",
        data_heading=heading,
    )
    return TablePicture(Markup(_FOR_MOTION.sub("<g", whole.svg)), alt, apart, size=size)


def table_html(table: Picture) -> Markup:
    return table.parts if isinstance(table, TablePicture) else table.svg
