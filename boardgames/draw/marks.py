"""What the tables of all games have: pieces that move, spots to click, names and captions."""

from collections.abc import Sequence

from markupsafe import Markup

from boardgames.draw import theme
from boardgames.draw.html import Content, join, tag
from boardgames.draw.layout import Rectangle, box
from boardgames.draw.svg import Spots, add_shapes, label, rect, shape, text_width

add_shapes(__file__, "marks.svg")


def piece(kind: str, place: str, *content: Content, count: int = 1) -> Markup:
    """Marks a card, coin or marker, so that `motion.js` can carry it from place to place.

    A kind such as "card 9" may turn into another with the same first word, as a card turns over.
    """
    return tag(
        "g", content, data_piece=kind, data_place=place, data_count=count != 1 and str(count)
    )


def changed(is_so: bool, where: Rectangle) -> Markup:
    """Lights what the last step changed. Draw it first, as it lies behind."""
    light = {"fill": theme.CHANGED, "fill_opacity": 0.25, "stroke": "currentColor"}
    return rect(*where, rx=8, **light) if is_so else Markup()


def spot(spots: Spots | None, id: str, name: str, where: Rectangle, *content: Content) -> Markup:
    """Content that sends the act `spot <id>` when it is clicked. `name` is read aloud."""
    if spots is None or (spots.choices is not None and id not in spots.choices):
        return join(content)
    is_picked = id in spots.picked
    is_open = is_picked or id in spots.open
    line = {"stroke": theme.WHITE if is_picked else theme.CLICKABLE, "stroke_width": 3}
    halo = {"fill": "none", "stroke": theme.CLICKABLE, "stroke_width": 11, "opacity": 0.4}
    rx = max(9, min(where[2:]) // 4)
    edge = rect(*where, rx=rx, fill="none", stroke=theme.GOLD_EDGE, stroke_width=5)
    return tag(
        "g",
        is_open and rect(*where, rx=rx, **halo),
        content,
        is_open and edge,  # Without it, the glow is lost on pale ground and in black and white.
        rect(*where, rx=rx, class_="bg-outline", fill="transparent", **(line if is_open else {})),
        is_picked and shape("tick", where[0] + where[2] / 2, where[1]),
        data_act=f"pick {spots.choices[id]}" if spots.choices else f"spot {id}",
        class_="bg-spot bg-open" if is_open else "bg-spot",
        role="button",
        tabindex=0 if is_open and not spots.choices else -1,
        aria_label=name,
        aria_pressed="true" if is_picked else None,
    )


def nth(spots: Spots | None, place: str, things: Sequence[object], index: int) -> str:
    """The id of a thing in a row. In a question, all copies of it are the one choice."""
    return f"{place} {things.index(things[index]) if spots and spots.choices else index}"


def mat(where: Rectangle) -> Markup:
    return rect(*where, rx=min(10, where[2] // 7), fill="#000", opacity=0.2)


def name_plate(x: float, name: str, colour: str, room: float, is_mover: bool = False) -> Markup:
    """Centred on (x, 21). The mover's has a pointer, and a bright edge."""
    width = plate_width(name, room)
    has_icon = width == plate_width(name, 999)
    height = 30 if text_width(name, theme.TEXT, bold=True) <= room - 6 else 38
    edge = {"stroke": theme.WHITE, "stroke_width": 3.5 if is_mover else 1}
    icon = shape("pointer" if is_mover else "person", x - width // 2 + 17, 21, fill=theme.WHITE)
    return join(
        rect(*box(x, 21, width, height), rx=8, fill=colour, **edge),
        has_icon and icon,
        label(x + 9 * has_icon, 21, name, 18, bold=True, fill=theme.WHITE, width=room - 6, lines=2),
    )


def plate_width(name: str, room: float) -> int:
    return round(min(room, text_width(name, 18, bold=True) + 42))


def seat_spot(spots: Spots | None, seat: int, name: str, x: float, width: int) -> Content:
    """Round a name, where that is one of a question's choices."""
    spots = spots if spots and spots.choices else None
    return spot(spots, f"seat {seat}", name, box(x, 21, width + 4, 34))


def pill(x: float, y: float, words: str, paper: str = theme.WHITE) -> Markup:
    width = round(text_width(words, theme.TEXT, bold=True)) + 12
    return join(
        rect(x - width / 2, y - 11, width, 22, rx=11, fill=paper, stroke=theme.INK),
        label(x, y, words, bold=True, fill=theme.INK),
    )


def caption(x: float, y: float, words: str, width: float | None = None) -> Markup:
    return label(x, y, words, opacity=0.85, width=width)


def in_turn(order: int, *content: Content) -> Markup:
    """Content that comes up after `order` others, so that a sum is seen to be counted."""
    return tag("g", content, data_turn=str(order))
