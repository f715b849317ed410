"""Parts of the game by themselves, for lessons."""

from boardgames.core.language import say
from boardgames.draw.html import Html, join
from boardgames.draw.svg import Picture, label, picture
from boardgames.draw.zones import zones_still
from boardgames.rights.draw.pieces import SHAPES, card, shapes_in
from boardgames.rights.engine.state import CARDS, PATTERNS


def draw_cards() -> Picture:
    """The whole deck, a row for each pattern."""
    rows = []
    for index, pattern in enumerate(PATTERNS):
        x, y = 20 + 430 * (index // 3), 18 + 76 * (index % 3)
        rows.append(label(x, y + 31, say("rights.picture.copies", count=pattern), 18, width=85))
        rows.extend(card(pattern, x + 90 + 39 * copy, y) for copy in range(pattern))
    return picture(960, 250, say("rights.picture.alt.cards", count=len(CARDS)), SHAPES, rows)


def draw_patterns() -> Html:
    """One card of each pattern, with how many there are."""
    cards = []
    for pattern in PATTERNS:
        copies = say("rights.picture.copies", count=pattern)
        drawn = join(card(pattern, 17, 8, 1.5), label(50, 118, copies, 18, anchor="middle"))
        cards.append(picture(100, 134, copies, shapes_in(drawn), drawn))
    return Html(zones_still(cards), say("rights.picture.alt.cards", count=len(CARDS)))
