"""The players' boards, side by side."""

from collections.abc import Iterator
from math import ceil

from boardgames.draw import theme
from boardgames.draw.html import Content, join
from boardgames.draw.numbers import signed
from boardgames.draw.svg import label, path, piece, rect, spot, text_width
from boardgames.draw.zones import Region
from boardgames.rialto.draw.scene import Scene, arrivals, glow, name_of, ring, words
from boardgames.rialto.draw.shapes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    TILE,
    box,
    card,
    shape,
    spread,
    tile,
)
from boardgames.rialto.engine.components import ROOM
from boardgames.rialto.engine.state import HIDDEN, State

WIDTH, HEIGHT = 984, 148
_GAP, _MARGIN = 6, 6
_HAND_Y, _HAND_HEIGHT, _BUILDINGS_Y = 91, 44, 130


def points(state: State, seat: int) -> int:
    return state.boards[seat].points if state.totals is None else state.totals[seat]


def draw_boards(scene: Scene, x: int, y: int) -> Iterator[Region]:
    count = len(scene.names)
    width = (WIDTH + _GAP) // count - _GAP
    for seat in range(count):
        yield Region(x + seat * (width + _GAP), y, width, HEIGHT, _board(scene, seat, width))


def _board(scene: Scene, seat: int, width: int) -> Iterator[Content]:
    state, colour = scene.state, scene.colours[seat]
    to_move = seat == state.mover
    inner = width - 2 * _MARGIN
    edge = 3.5 if to_move else 1
    yield rect(0, 0, width, HEIGHT, rx=8, fill=theme.WHITE, stroke=colour, stroke_width=edge)
    yield path(f"M0 30V8Q0 0 8 0H{width - 8}q8 0 8 8V30Z", fill=colour)
    yield scene.badge(seat, 18, 15)
    name = scene.names[seat]
    yield label(37, 17, name, 17, bold=True, width=width - 41, lines=2, height=27, fill=theme.WHITE)
    yield _tabs(to_move, state.masked and seat == state.viewer, width)
    if seat == state.neutral:
        yield label(_MARGIN + 2, 49, words("neutral"), width=inner, lines=2, fill=theme.MUTED)
    else:
        yield _counters(scene, seat, inner)
        yield _buildings(scene, seat, inner)
    yield _backs(scene, seat) if state.hides_hand(seat) else _hand(scene, seat, inner)


def _tabs(to_move: bool, is_viewer: bool, right: float) -> Iterator[Content]:
    tabs = (
        (to_move, "to-move", "pointer", theme.GOLD, theme.INK),
        (is_viewer, "viewer", "eye", theme.INK, theme.WHITE),
    )
    for shown, key, icon, paper, ink in tabs:
        if shown:
            width = round(text_width(words(key), theme.SMALL)) + 30
            right -= width + 4
            yield rect(right, -12, width, 20, rx=10, fill=paper, stroke=theme.INK)
            yield shape(icon, right + 12, -2)
            yield label(right + 23, -2, words(key), fill=ink)


def counts(state: State, seat: int) -> tuple[int, ...]:
    board = state.boards[seat]
    return points(state, seat), board.gold, board.reserve, board.supply


def counted(counter: str, seat: int) -> str:
    """The kind of piece that a counter counts."""
    return f"councilman-{seat}" if counter in ("reserve", "supply") else counter


def counter_name(counter: str, size: float, room: float) -> str:
    is_long = counter == "reserve" and text_width(words(counter), size) > room
    return words("reserve-short" if is_long else counter)


def _counters(scene: Scene, seat: int, inner: int) -> Iterator[Content]:
    columns: tuple[tuple[str, float, str, dict[str, str | int]], ...] = (
        ("points", 0.245, "star", {}),
        ("gold", 0.185, "gold", {}),
        ("reserve", 0.305, "meeple", {"fill": scene.colours[seat]}),
        ("supply", 0.265, "meeple", {"fill": "none", "stroke": theme.MUTED, "stroke_width": 2}),
    )
    left: float = _MARGIN / 2
    pairs = zip(counts(scene.state, seat), counts(scene.before, seat), strict=True)
    for (key, share, icon, style), (count, was) in zip(columns, pairs, strict=True):
        column = share * min(inner + _MARGIN, 318)
        x, width = round(left + column / 2), min(round(column), 62)
        left += column
        size = 18 if inner > 220 else theme.SMALL
        start = round(x - (text_width(signed(count), size, bold=True) + 16) / 2)
        counter = join(
            glow(count != was, x, 42, width - 2, 16),
            piece(
                counted(key, seat),
                f"{key} {seat}",
                shape(icon, start + 7, 42, 0.6 if icon == "meeple" else 0.72, **style),
                count=count,
            ),
            label(start + 16, 42, signed(count), size, bold=True),
            label(x, 59, counter_name(key, theme.SMALL, column), anchor="middle", fill=theme.MUTED),
        )
        if key == "reserve":
            name = words("spot.reserve", who=scene.names[seat], count=count)
            counter = spot(scene.spots, f"reserve {seat}", name, box(x, 50, width, 34), counter)
        yield counter


def _backs(scene: Scene, seat: int) -> Iterator[Content]:
    count = len(scene.state.boards[seat].hand)
    places = spread(min(count, 12), 104, CARD_WIDTH, gap=-18)
    yield (card(HIDDEN, _MARGIN + x, _HAND_Y, 1, f"hand {seat}") for x in places)
    x = round(_MARGIN + (places[-1] + 22 if places else 4))
    caption = words("cards", count=count)
    width = text_width(caption, theme.SMALL)
    yield glow(count != len(scene.before.boards[seat].hand), x + width / 2, _HAND_Y, width + 4, 22)
    yield label(x, _HAND_Y, caption)


def _hand(scene: Scene, seat: int, inner: int) -> Iterator[Content]:
    hand, was = scene.state.boards[seat].hand, scene.before.boards[seat].hand
    if not hand:
        yield _backs(scene, seat)
        return
    # Cards shrink to stay side by side, and take a second row once they are half size.
    scale = min(1, inner / (len(hand) * (CARD_WIDTH + 2)))
    rows = 1 if scale > 0.55 else 2
    scale = max(scale, 0.54)
    width, height = round(CARD_WIDTH * scale), round(CARD_HEIGHT * scale)
    across = spread(ceil(len(hand) / rows), inner, width)
    places = [
        (_MARGIN + x, _HAND_Y + 1 + (row - (rows - 1) / 2) * _HAND_HEIGHT / 2)
        for row in range(rows)
        for x in across
    ]
    new = list(arrivals(hand, hand if scene.before.hides_hand(seat) else was))
    for index, (kind, (x, y)) in enumerate(zip(hand, places, strict=False)):
        face = card(kind, x, y, scale, f"hand {seat}"), ring(new[index], x, y, width - 1, height)
        yield spot(
            scene.spots, f"hand {seat} {index}", name_of(kind), box(x, y, width, height), face
        )


def _buildings(scene: Scene, seat: int, inner: int) -> Iterator[Content]:
    board, was = scene.state.boards[seat], scene.before.boards[seat]
    step = min(TILE + 3, inner / ROOM)
    scale = min(1, step / 30)
    places = [round(_MARGIN + step * (n + 0.5)) for n in range(ROOM)]
    unused = list(arrivals(board.buildings, board.used))
    was_unused = list(arrivals(board.buildings, was.used))
    new = list(arrivals(board.buildings, was.buildings))
    for index, (x, name, ready) in enumerate(zip(places, board.buildings, unused, strict=False)):
        changed = new[index] or (was_unused[index] and not ready)
        yield spot(
            scene.spots,
            f"building {seat} {index}",
            name_of(name) if ready else words("spot.used", building=name),
            box(x, _BUILDINGS_Y, step - 1, TILE + 2),
            tile(name, x, _BUILDINGS_Y, scale, f"buildings {seat}"),
            ring(changed, x, _BUILDINGS_Y, step - 2, TILE + 2),
            # As at the table, the gold paid lies on the tile until the round ends.
            not ready
            and piece(
                "gold", f"buildings {seat}", shape("gold", x + 7 * scale, _BUILDINGS_Y - 9, 0.65)
            ),
        )
    plots = "".join(f"M{x - 10} {_BUILDINGS_Y - 8}h20v21h-20Z" for x in places[len(unused) :])
    yield plots and path(plots, fill="none", stroke=theme.LINE, stroke_dasharray="3 2")
