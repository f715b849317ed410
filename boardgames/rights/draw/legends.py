"""Parts of the game by themselves, for lessons."""

from boardgames.draw import theme
from boardgames.draw.layout import Layout, above, beside, block
from boardgames.draw.svg import Picture, label, picture, shape
from boardgames.rights.draw.pieces import FELT
from boardgames.rights.draw.seat import words
from boardgames.rights.engine.state import PATTERNS, Box


def draw_cards() -> Picture:
    """The whole deck, a row for each pattern."""
    rows = [
        block(
            theme.NARROW,
            62,
            label(-220, 30, words("copies", count=copies), anchor="start"),
            (shape(f"card-{pattern}", -128 + 36 * n, 30) for n in range(copies)),
        )
        for pattern, copies in zip(PATTERNS, Box().cards, strict=True)
    ]
    return Layout(beside(above(*rows[:3]), above(*rows[3:]))._replace(alt=_alt()), FELT)


def draw_patterns() -> Picture:
    """One card of each pattern, with how many there are."""
    cards = []
    for pattern, copies in zip(PATTERNS, Box().cards, strict=True):
        count = label(0, 110, words("copies", count=copies))
        cards.append(block(75, 122, shape(f"card-{pattern}", 0, 48, 1.65), count))
    return Layout(beside(*cards)._replace(alt=_alt()), FELT)


def _alt() -> str:
    return words("alt.cards", count=len(Box().deck))


def draw_cover() -> Picture:
    return picture(600, 400, _alt(), shape("rights-cover"))


def mentions() -> dict[str, str]:
    """A pattern is a bare number, so it is known by the words round it."""
    return {str(pattern): words("mention", card=pattern) for pattern in PATTERNS}
