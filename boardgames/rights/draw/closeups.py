"""Parts of the game by themselves, for lessons."""

from boardgames.core.language import say
from boardgames.draw.svg import Picture, label, picture
from boardgames.rights.draw.pieces import SHAPES, card
from boardgames.rights.engine.state import CARDS, PATTERNS


def draw_cards() -> Picture:
    """The whole deck, a row for each pattern."""
    rows = []
    for index, pattern in enumerate(PATTERNS):
        x, y = 20 + 430 * (index // 3), 18 + 76 * (index % 3)
        rows.append(label(x, y + 31, say("rights.picture.copies", count=pattern), 18, width=85))
        rows.extend(card(pattern, x + 90 + 39 * copy, y) for copy in range(pattern))
    return picture(960, 250, say("rights.picture.alt.cards", count=len(CARDS)), SHAPES, rows)
