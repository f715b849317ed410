"""The pieces of Rights: cards in six fabrics, and coins."""

from functools import lru_cache

from markupsafe import Markup

from boardgames.draw import theme
from boardgames.draw.html import join
from boardgames.draw.layout import box
from boardgames.draw.marks import mat, piece
from boardgames.draw.numbers import signed
from boardgames.draw.svg import Picture, add_shapes, circle, label, picture, rect, shape

add_shapes(__file__, "artwork.svg")

FELT = theme.Ground("felt", "#26654b", "#8a5d35", theme.WHITE)
CARD_WIDTH, CARD_HEIGHT = 38, 54


@lru_cache(maxsize=4096)
def card(pattern: int, x: float, y: float, place: str, scale: float = 1, count: int = 1) -> Markup:
    """A piece that can travel, and stands for `count` of its kind in `place`."""
    return piece(f"card {pattern}", place, shape(f"card-{pattern}", x, y, scale), count=count)


def pile(pattern: int, count: int, x: float, y: float, place: str) -> Markup:
    if not count:
        return mat(box(x, y, CARD_WIDTH, CARD_HEIGHT))
    below = (shape("blank", x, y + 3 * n) for n in range(min(count, 3) - 1, 0, -1))
    return join(below, card(pattern, x, y, place, count=count))


def coins(amount: int, x: float, y: float, place: str) -> Markup:
    """A short pile, with the amount on its top coin."""
    below = (shape("coin", x, y + 2.5 * depth) for depth in range(min(amount - 1, 2), 0, -1))
    top = piece("coin", place, shape("coin", x, y), count=amount)
    return join(
        below,
        top if amount > 0 else circle(x, y, 17, fill=theme.PAPER),
        label(x, y, signed(amount), 19, bold=True, fill=theme.INK, width=32),
    )


def icon(name: str) -> Picture:
    """A swatch of the pattern."""
    edge = rect(0, 0, 15, 21, fill="none", stroke=theme.MUTED, stroke_width=2)
    return picture(15, 21, "", shape(f"cloth-{name}", 7, 10), edge, paper=None)
