"""The artwork. Each shape is centred on the origin, and is defined once in a picture."""

import re
from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from boardgames.draw import theme
from boardgames.draw.html import Content, join, tag
from boardgames.draw.svg import Picture, circle, label, path, picture, piece, rect, use
from boardgames.rialto.engine.components import BUILDINGS, COLOUR, KINDS, STAGES, VALUE
from boardgames.rialto.engine.state import HIDDEN

CARD_WIDTH, CARD_HEIGHT = 30, 42
TILE = 30

# Paper, then ink.
KIND_COLOURS = {
    "doge": ("#fbdcdc", "#a3182b"),
    "gold": ("#fff0bd", "#74520a"),
    "building": ("#f6e0cc", "#8f3f14"),
    "bridge": ("#e2e6ec", "#3f4b5e"),
    "gondola": ("#cdeeee", "#0d5560"),
    "councilman": ("#efe9f5", "#23272e"),
    "joker": ("#2b2540", "#ffd766"),
}
BUILDING_COLOURS = {
    "green": ("#a9dba0", "#1d5a24"),
    "yellow": ("#ffdf5e", "#7a5c00"),
    "blue": ("#a9cdf7", "#174a8b"),
}
# A building's colour is told by its roof too: a gable, battlements or a dome.
_ROOFS = {
    "green": "V-5L0-15 13-5",
    "yellow": "V-14h6v4h4v-4h6v4h4v-4h6",
    "blue": "V-5h2C-11-18 11-18 11-5h2",
}

_ICONS = {
    "doge": join(
        path("M-9 4C-11-3-7-6-2-6 2-7 3-11 6-12 10-11 11-3 9 4Z"),
        path("M-9 2Q0 6 9 2V8Q0 12-9 8Z", fill=theme.GOLD, stroke="#a3182b"),
        path("M-6-1Q2 0 6-7", fill="none", stroke=theme.GOLD),
        circle(0, 7, 1.6),
    ),
    "gold": tag(
        "g",
        circle(0, 0, 10),
        circle(0, 0, 6.5, stroke_width=0.8),
        path("M0-4 3 0 0 4-3 0Z", fill=theme.GOLD_EDGE, stroke="none"),
        fill=theme.GOLD,
        stroke=theme.GOLD_EDGE,
        stroke_width=1.5,
    ),
    "building": path(
        "M-9 10V-3h-3L0-12 12-3H9V10H2.5V5a2.5 2.5 0 0 0-5 0v5ZM-6-3v4h3v-4ZM3-3v4h3v-4Z",
        fill_rule="evenodd",
    ),
    "bridge": path(
        "M-13 8V-1L-4-6V-8L0-11 4-8V-6L13-1V8H8C7-2-7-2-8 8ZM-1.5-7v4h3v-4Z", fill_rule="evenodd"
    ),
    "gondola": join(
        path("M-13-3C-9 3 6 4 10-1V-6h3.5C14 12-12 12-13-3ZM-6 2V-5h4V2Z"),
        circle(-4, -8, 2.3),
        path("M-6.5-5.5-5.5-6.5 6.5 10.5 5.5 11.5Z"),
    ),
    "councilman": use("r-meeple", 0, 0, transform="scale(.8)"),
    "joker": path(
        "M0-2C4-6 9-4 13-8 14 2 10 7 6 7 3 7 2 4 0 4S-3 7-6 7C-10 7-14 2-13-8-9-4-4-6 0-2Z"
        "M3 1.5C6 4 9 2 9.5-1.5 7-2 4-1 3 1.5ZM-3 1.5C-4-1-7-2-9.5-1.5-9 2-6 4-3 1.5Z"
        "M0-5-2.5-9 0-13 2.5-9Z",
        fill_rule="evenodd",
    ),
}
_CARD_BOX = (-CARD_WIDTH / 2, -CARD_HEIGHT / 2, CARD_WIDTH, CARD_HEIGHT)


def _card(kind: str) -> Markup:
    paper, ink = KIND_COLOURS[kind]
    return join(
        rect(*_CARD_BOX, rx=4, fill=paper, stroke=ink if kind in STAGES else theme.GOLD),
        use(f"r-{kind}", 0, 0),
    )


def _building(name: str) -> Markup:
    paper, ink = BUILDING_COLOURS[COLOUR[name]]
    return join(
        path(f"M-13 15{_ROOFS[COLOUR[name]]}V15Z", fill=paper, stroke=ink, stroke_width=1.5),
        label(0, 4, VALUE[name], 19, anchor="middle", bold=True),
    )


_SHAPES: dict[str, Markup] = {
    **{kind: tag("g", icon, fill=KIND_COLOURS[kind][1]) for kind, icon in _ICONS.items()},
    **{f"card-{kind}": _card(kind) for kind in KINDS},
    **{name: _building(name) for name in BUILDINGS},
    f"card-{HIDDEN}": join(
        rect(*_CARD_BOX, rx=4, fill="#7c2533", stroke=theme.WHITE),
        path(
            "M-11-17H11V17H-11ZM0-11 7 0 0 11-7 0ZM0-4 2 0 0 4-2 0Z", fill="none", stroke="#e8c277"
        ),
    ),
    "meeple": path("M-4-5A5.5 5.5 0 1 1 4-5C9-4 10 4 11 14H-11C-10 4-9-4-4-5Z"),
    "star": path(
        "M0-10 3-4 10-3 5 2 6 9 0 5.5-6 9-5 2-10-3-3-4Z", fill="#e8892b", stroke="#8a4a08"
    ),
    "crown": path("M-9 7-11-5-5-1 0-8 5-1 11-5 9 7Z", fill=theme.GOLD, stroke=theme.GOLD_EDGE),
    "eye": path(
        "M-8 0Q0-9 8 0 0 9-8 0ZM-3 0A3 3 0 0 0 3 0 3 3 0 0 0-3 0Z",
        fill=theme.WHITE,
        fill_rule="evenodd",
    ),
    "pointer": path("M-4-5 5 0-4 5Z"),
    "wave": path("M-10 0q2.5-4 5 0t5 0 5 0 5 0", fill="none", stroke=theme.WHITE, opacity=0.7),
    "skyline": path(
        "M-62 34V18l7-6 7 6v4h6V10h4V-2l4-9 4 9v24h6v-6h4c0-14 20-14 20 0h4v6h7V12h14v8h5l8-7 8 7"
        "v3h6V14h10v20Z"
    ),
    "slot": rect(-29, -10, 58, 20, rx=10, fill="#e6f4f3", stroke="#3d7079", stroke_dasharray="3 3"),
    "stone": path("M-26-13Q0-7 26-13V13Q0 7-26 13Z", fill="#f4efe3", stroke="#5d5546"),
    "mooring": rect(-31, -12, 62, 24, rx=5, fill="#16343c", stroke="#e8c277", stroke_width=1.5),
    "boat": tag("g", _ICONS["gondola"], fill="#e8c277"),
}
_REFERENCE = re.compile(r'href="#r-([\w-]+)"')


@lru_cache(maxsize=4096)  # Most pieces stay put from one step to the next.
def shape(name: str, x: float, y: float, scale: float = 1, **attributes: object) -> Markup:
    if scale == 1:
        return use(f"r-{name}", round(x, 1), round(y, 1), **attributes)
    transform = f"translate({x:.4g} {y:.4g})scale({scale:.2g})"
    return tag("use", href=f"#r-{name}", transform=transform, **attributes)


@lru_cache(maxsize=4096)
def card(kind: str, x: float, y: float, scale: float, place: str, count: int = 1) -> Markup:
    return piece(f"card {kind}", place, shape(f"card-{kind}", x, y, scale), count=count)


@lru_cache(maxsize=1024)
def tile(building: str, x: float, y: float, scale: float, place: str, count: int = 1) -> Markup:
    drawn = shape(building, x, y, scale, opacity=None if count else 0.6)
    return piece(building, place, drawn, count=count)


def defs(markup: str) -> Markup:
    """The shapes that `markup` uses. They never vary, as one page's pictures share ids."""
    return _defs(frozenset(_REFERENCE.findall(markup)))


@lru_cache(maxsize=512)
def _defs(used: frozenset[str]) -> Markup:
    names = used.union(*(_needed(_SHAPES[name]) for name in used))
    return tag("defs", (tag("g", _SHAPES[name], id=f"r-{name}") for name in sorted(names)))


def _needed(markup: str) -> set[str]:
    names = set(_REFERENCE.findall(markup))
    return names.union(*(_needed(_SHAPES[name]) for name in names))


def canvas(width: float, height: float, alt: str, *content: Content, role: str = "img") -> Picture:
    body = join(content)
    return picture(width, height, alt, defs(body), body, role=role)


def panel(x: float, y: float, width: float, height: float) -> Markup:
    return rect(x, y, width, height, rx=8, fill=theme.WHITE, stroke=theme.LINE)


def spread(count: int, width: float, size: float, gap: float = 2) -> Sequence[float]:
    """The centres of things of one size in a row, overlapping only if `width` demands it."""
    step = min(size + gap, (width - size) / max(count - 1, 1))
    return [size / 2 + step * n for n in range(count)]


def box(x: float, y: float, width: float, height: float) -> tuple[float, float, float, float]:
    """From a centre to a corner."""
    return x - width / 2, y - height / 2, width, height
