"""The pieces of Rialto: cards, buildings, bridges and gondolas."""

from functools import lru_cache
from math import ceil, cos, radians, sin

from markupsafe import Markup

from boardgames.draw import theme
from boardgames.draw.html import join, tag
from boardgames.draw.layout import Rectangle, box
from boardgames.draw.marks import piece
from boardgames.draw.svg import Picture, add_shapes, circle, label, picture, rect, shape
from boardgames.rialto.engine.components import GONDOLA, KINDS, VALUE, Tile

add_shapes(__file__, "artwork.svg")

BAIZE = theme.Ground("baize", "#20476a", "#8a5d35", theme.WHITE)
CARD_WIDTH, CARD_HEIGHT, TILE_WIDTH, TILE_HEIGHT = 36, 50, 36, 48
LAGOON, STONE = "#a9d8dc", "#5d5546"
WATER = BAIZE._replace(name="water", fill=LAGOON, ink=theme.INK)
"""The ground of a figure that has nothing but islands."""


@lru_cache(maxsize=4096)
def card(kind: str, x: float, y: float, scale: float, place: str, count: int = 1) -> Markup:
    return piece(f"card {kind}", place, shape(f"card-{kind}", x, y, scale), count=count)


def dealt(count: int, where: Rectangle) -> tuple[float, list[tuple[int, int]]]:
    """The scale and centres of whole cards, in as many lines as lets them be largest."""
    (left, top, width, height), wide, high = where, CARD_WIDTH + 2, CARD_HEIGHT + 2
    scale, across = max(
        (min(1.15, width / (across * wide), height / (lines * high)), across)
        for lines in range(1, 5)
        for across in [ceil(count / lines) or 1]
    )
    x = left + (width - (across - 1) * wide * scale) / 2
    y = top + (height - (ceil(count / across) - 1) * high * scale) / 2
    centres = (divmod(n, across) for n in range(count))
    return round(scale, 2), [
        (round(x + c * wide * scale), round(y + r * high * scale)) for r, c in centres
    ]


def round_card(x: float, y: float, scale: float, margin: float = 1) -> Rectangle:
    return box(x, y, round(CARD_WIDTH * scale + margin), round(CARD_HEIGHT * scale + margin))


@lru_cache(maxsize=1024)
def tile(building: str, x: float, y: float, scale: float = 1) -> Markup:
    """Its value is under its roof, and its power below."""
    size = max(theme.TEXT, round(17 * scale))
    value = label(x, y - 9.5 * scale, VALUE[building], size, bold=True, fill=theme.INK)
    return join(shape(building, x, y, scale), value)


@lru_cache(maxsize=256)
def crossing(ends: Tile, angle: int = 0, scale: float = 1) -> Markup:
    """A bridge or gondola on the origin. Its numbers stay upright, the second towards `angle`."""
    x, y = (round(22 * scale * part(radians(angle))) for part in (cos, sin))
    radius, turn = 10 if scale < 1.5 else 13, f"rotate({angle - 180 * (angle > 90)})"
    boat = circle(0, 0, 13, fill=LAGOON), shape("gondola", 0, -scale, 0.95 * scale)
    drawn = [boat if ends == GONDOLA else tag("g", shape("span", 0, 0, scale), transform=turn)]
    for way, end in zip((-1, 1), ends, strict=True):
        disc = circle(x * way, y * way, radius, fill=theme.WHITE, stroke=STONE)
        drawn.append((disc, label(x * way, y * way, end, radius + 6, bold=True, fill=theme.INK)))
    return join(drawn)


def kind_of(ends: Tile) -> str:
    return "gondola" if ends == GONDOLA else "bridge"


def icon(name: str) -> Picture:
    if name not in KINDS:
        return picture(36, 50, "", shape(name, 18, 26), paper=None)
    edge = rect(0, 0, 29, 33, fill="none", stroke=STONE, stroke_width=2)
    return picture(29, 33, "", shape(f"card-{name}", 14.5, 12), edge, paper=None)
