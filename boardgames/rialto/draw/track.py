"""The Doge track. It has no end, so long empty stretches are left out."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from markupsafe import Markup

from boardgames.draw import theme
from boardgames.draw.html import Content, join
from boardgames.draw.svg import label, piece, rect
from boardgames.rialto.draw.scene import Scene, glow, words
from boardgames.rialto.draw.shapes import KIND_COLOURS, box, panel, shape

WIDTH, HEIGHT = 418, 98
_LEFT, _LENGTH, _CELL = 60, 352, 29


def _cell_width(space: int | None) -> float:
    return 16 if space is None else max(_CELL, 9 * len(str(space)) + 5)


def with_gaps(spaces: Collection[int]) -> list[int | None]:
    cells: list[int | None] = []
    for space in sorted(spaces):
        if space and space - 1 not in spaces:
            cells.append(None)
        cells.append(space)
    return cells


def shown_spaces(occupied: Collection[int]) -> list[int | None]:
    """The occupied spaces and as many of the nearest as fit. None is a stretch left out."""
    shown = set(occupied)
    for distance in range(1, _LENGTH // _CELL):
        for space in sorted({at + way for at in occupied for way in (-distance, distance)}):
            touches = space >= 0 and (space - 1 in shown or space + 1 in shown)
            if touches and sum(map(_cell_width, with_gaps(shown | {space}))) <= _LENGTH:
                shown.add(space)
    return with_gaps(shown)


_cells = lru_cache(100)(shown_spaces)


def draw_track(scene: Scene) -> Markup:
    return join(
        panel(0, 0, WIDTH, HEIGHT),
        shape("doge", 31, 30, 1.6),
        label(31, 70, words("track"), anchor="middle", bold=True, width=54, lines=2),
        _spaces(scene),
    )


def _spaces(scene: Scene) -> Iterator[Content]:
    paper, ink = KIND_COLOURS["doge"]
    cells = _cells(frozenset(board.doge for board in scene.state.boards))
    stretch = _LENGTH / sum(map(_cell_width, cells))
    left: float = _LEFT
    for space in cells:
        width = _cell_width(space) * stretch
        x = round(left + width / 2)
        left += width
        if space is None:
            yield label(x, 84, "…", anchor="middle", fill=ink)
            continue
        yield rect(*box(x, 87, round(width - 2), 17), rx=3, fill=paper)
        yield label(x, 87, space, anchor="middle", fill=ink, width=width)
        yield _stack(scene, space, x)


def _stack(scene: Scene, space: int, x: float) -> Iterator[Content]:
    state = scene.state
    seats = [seat for seat in reversed(state.doge_order) if state.boards[seat].doge == space]
    height = min(22, 76 // max(len(seats), 1))
    heights = {seat: 78 - height * (level + 0.5) for level, seat in enumerate(seats)}
    for seat, y in heights.items():
        yield glow(scene.before.boards[seat].doge != space, x, y, 30, height + 2)
    for seat, y in heights.items():
        marker = rect(*box(x, y, 28, height), rx=7, fill=scene.colours[seat], stroke=theme.WHITE)
        yield piece(f"marker-{seat}", f"space {space}", marker, scene.initial(seat, x, y))
