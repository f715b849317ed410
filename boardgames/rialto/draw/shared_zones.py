"""Close-ups of what belongs to nobody: the Doge track, the rows, the piles and the stock."""

from collections.abc import Iterator, Set

from boardgames.draw import theme
from boardgames.draw.html import Content, tag
from boardgames.draw.svg import Picture, label, piece, rect, spot, text_width
from boardgames.draw.zones import PLATE, TEXT, caption, name_plate
from boardgames.rialto.draw import describe
from boardgames.rialto.draw.scene import Scene, name_of, words
from boardgames.rialto.draw.shapes import KIND_COLOURS, box, canvas, card, spread, tile
from boardgames.rialto.draw.track import with_gaps
from boardgames.rialto.engine.components import BUILDINGS, TOP_VALUE
from boardgames.rialto.engine.state import HIDDEN

_CELL, _MARKER, _MOST_CELLS = 52, 30, 6


def draw(scene: Scene, parts: Set[str]) -> Iterator[Picture]:
    if "track" in parts:
        yield _track(scene, {int(zone[6:]) for zone in parts if zone.startswith("space ")})
    if "rows" in parts:
        yield _rows(scene)
    if "deck" in parts:
        yield _piles(scene)
    if "stock" in parts:
        yield _stock(scene)


def _titled(
    scene: Scene, size: tuple[float, float], title: str, alt: str, *content: Content
) -> Picture:
    plate = name_plate(*size, title, theme.NEUTRAL)
    return canvas(*size, alt, plate, content, role="group" if scene.spots else "img")


def _track(scene: Scene, spaces: set[int]) -> Picture:
    state, (paper, ink) = scene.state, KIND_COLOURS["doge"]
    spaces |= {board.doge for board in state.boards}
    low, high = min(spaces), max(spaces)
    shown = range(low, max(high + 1, low + 4)) if high - low < _MOST_CELLS else spaces
    cells = with_gaps(shown)[bool(low) :]
    floor = PLATE + 12 + _MARKER * len(state.players)
    content: list[Content] = []
    left = 10
    for space in cells:
        width = 20 if space is None else _CELL
        x, left = left + width / 2, left + width
        content.append(
            space is not None and rect(*box(x, floor + 16, width - 4, 28), rx=4, fill=paper)
        )
        number = "…" if space is None else space
        content.append(label(x, floor + 16, number, TEXT, anchor="middle", fill=ink, width=width))
        stack = [seat for seat in reversed(state.doge_order) if state.boards[seat].doge == space]
        for level, seat in enumerate(stack):
            marker = _marker(scene, seat, x, floor - _MARKER * (level + 0.5))
            content.append(piece(f"marker-{seat}", f"space {space}", marker))
    content.append(caption(left, floor + 46, words("ahead"), "end"))
    return _titled(scene, (left + 10, floor + 64), words("track"), describe.track(state), content)


def _marker(scene: Scene, seat: int, x: float, y: float) -> Content:
    name = scene.names[seat]
    mark = name if text_width(name, TEXT, bold=True) < _CELL - 6 else scene.initials[seat]
    return (
        rect(*box(x, y, _CELL - 4, _MARKER), rx=10, fill=scene.colours[seat], stroke=theme.WHITE),
        label(x, y, mark, TEXT, anchor="middle", bold=True, fill=theme.WHITE),
    )


def _rows(scene: Scene) -> Picture:
    state, count = scene.state, len(scene.state.players_in_order) + 1
    pitch = min(56, 250 // count)
    scale = (pitch - 8) / 42
    content: list[Content] = []
    for number, (row, taker) in enumerate(zip(state.rows, state.takers, strict=True), 1):
        y = PLATE + 4 + pitch * (number - 0.5)
        line = (
            label(24, y, number, 20, anchor="middle", bold=True),
            taker is not None
            and label(
                44, y, words("taken", who=scene.names[taker]), TEXT, fill=theme.MUTED, width=220
            ),
            [
                card(kind, 42 + x, y, scale, f"row {number}")
                for kind, x in zip(row, spread(len(row), 230, 30 * scale, 4), strict=True)
            ],
        )
        name = words("spot.row", row=number, cards=row)
        content.append(spot(scene.spots, f"row {number}", name, box(142, y, 266, pitch - 3), line))
    alt = " ".join(words("alt.row", row=n, cards=row) for n, row in enumerate(state.rows, 1) if row)
    return _titled(
        scene, (284, PLATE + 12 + pitch * count), words("rows"), alt or words("rows"), content
    )


def _piles(scene: Scene) -> Picture:
    piles = {"deck": len(scene.state.deck), "discards": len(scene.state.discards)}
    content = [
        (
            tag("g", card(HIDDEN, 42, 38 + 96 * n, 1.3, key, size), opacity=None if size else 0.15),
            caption(42, 80 + 96 * n, words(key), "middle"),
        )
        for n, (key, size) in enumerate(piles.items())
    ]
    return canvas(84, 194, words("spot.deck", count=piles["deck"]), content)


def _stock(scene: Scene) -> Picture:
    stock = scene.state.stock
    content = []
    for index, name in enumerate(BUILDINGS):
        x, y = 40 + 60 * (index % TOP_VALUE), PLATE + 36 + 60 * (index // TOP_VALUE)
        drawn = tile(name, x, y, 1.6, "stock", stock[name])
        content.append(spot(scene.spots, f"stock {name}", name_of(name), box(x, y, 54, 56), drawn))
    return _titled(scene, (260, PLATE + 194), words("stock"), words("stock"), content)
