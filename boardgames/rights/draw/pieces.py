"""Cards in six fabrics, and coins."""

from markupsafe import Markup

from boardgames.draw import theme
from boardgames.draw.html import join, tag
from boardgames.draw.numbers import signed
from boardgames.draw.svg import at, circle, label, path, piece, rect, use
from boardgames.rights.engine.state import HIDDEN

CARD_WIDTH, CARD_HEIGHT = 44, 62

_THREAD = {"fill": "none", "stroke": "#fff", "stroke_opacity": 0.75, "stroke_width": 2}
_PRINT = {"fill": "#fff", "fill_opacity": 0.7}

# The ground colour and one 12 x 12 repeat: dots, stripes, gingham, zigzag, diamonds, scallops.
_FABRICS = {
    5: ("#c9364f", join(circle(3, 3, 2, **_PRINT), circle(9, 9, 2, **_PRINT))),
    6: ("#2b62b8", path("M3 0v12M9 0v12", **_THREAD)),
    7: (
        "#2d8a4e",
        join(
            rect(0, 0, 6, 12, fill="#fff", opacity=0.4), rect(0, 0, 12, 6, fill="#fff", opacity=0.4)
        ),
    ),
    8: ("#7d44ad", path("M-6 3l6 6l6-6l6 6l6-6", **_THREAD)),
    9: ("#d9770b", path("M6 1l4 5l-4 5l-4-5z", **_PRINT)),
    10: ("#0d8089", path("M0 0a6 6 0 0 0 12 0M-6 6a6 6 0 0 0 12 0a6 6 0 0 0 12 0", **_THREAD)),
    HIDDEN: ("#39404d", path("M0 0l12 12M12 0l-12 12", stroke="#6b7486")),
}


def _card_shape(pattern: int) -> Markup:
    ground, repeat = _FABRICS[pattern]
    fabric = tag(
        "pattern",
        rect(0, 0, 12, 12, fill=ground),
        repeat,
        id=f"fabric-{pattern}",
        width=12,
        height=12,
        patternUnits="userSpaceOnUse",
    )
    face = tag(
        "g",
        rect(0, 0, CARD_WIDTH, CARD_HEIGHT, rx=5, fill=theme.WHITE, stroke=theme.MUTED),
        rect(3, 3, CARD_WIDTH - 6, CARD_HEIGHT - 6, rx=3, fill=f"url(#fabric-{pattern})"),
        pattern != HIDDEN and circle(22, 31, 15, fill=theme.WHITE),
        pattern != HIDDEN and label(22, 31, pattern, 21, anchor="middle", bold=True),
        id=f"card-{pattern}",
    )
    return join(fabric, face)


_SHAPES = {
    **{f"card-{pattern}": _card_shape(pattern) for pattern in _FABRICS},
    "coin": tag(
        "g",
        circle(0, 0, 24, fill=theme.GOLD, stroke=theme.GOLD_EDGE, stroke_width=2),
        circle(0, 0, 20, fill="none", stroke=theme.GOLD_EDGE, opacity=0.4),
        id="coin",
    ),
    "crown": path(
        "M-12 7l-2-14l8 5l6-9l6 9l8-5l-2 14z",
        id="crown",
        fill=theme.GOLD,
        stroke=theme.GOLD_EDGE,
        stroke_width=1.5,
        stroke_linejoin="round",
    ),
}
SHAPES = tag("defs", _SHAPES.values())


def shapes_in(markup: str) -> Markup:
    return tag("defs", (shape for name, shape in _SHAPES.items() if f'"#{name}"' in markup))


def card(
    pattern: int, x: float, y: float, scale: float = 1, place: str = "", count: int = 1
) -> Markup:
    """With a `place`, it is a piece that can travel, and stands for `count` of its kind there."""
    shape = f"card-{pattern}"
    drawn = use(shape, x, y) if scale == 1 else at(x, y, use(shape, 0, 0), scale=scale)
    return piece(f"card {pattern}", place, drawn, count=count) if place else drawn


def pile(pattern: int, count: int, x: float, y: float, place: str, scale: float = 1) -> Markup:
    """Cards of one kind, of which a few show."""
    depth = min(count, 3) - 1
    below = (card(pattern, x, y + 3 * n, scale) for n in range(depth))
    return join(count > 0 and (below, card(pattern, x, y + 3 * depth, scale, place, count)))


def coins(amount: int, x: float, y: float, place: str) -> Markup:
    """A short pile, with the amount on its top coin."""
    below = (use("coin", x, y + 3 * depth) for depth in range(min(amount - 1, 3), 0, -1))
    top = piece("coin", place, use("coin", x, y), count=amount)
    return join(
        below,
        tag("g", top, opacity=None if amount > 0 else 0.3),
        label(x, y, signed(amount), 23, anchor="middle", bold=True, width=42),
    )
