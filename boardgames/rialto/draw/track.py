"""The Doge track. It has no end, so long empty stretches are left out."""

from collections.abc import Collection

from boardgames.draw import theme
from boardgames.draw.html import Content
from boardgames.draw.layout import Block, block, box, remembered
from boardgames.draw.marks import caption, changed, piece
from boardgames.draw.svg import label, rect, text_width
from boardgames.rialto.draw import describe
from boardgames.rialto.draw.scene import Player, Scene, words

_GAP = 0.45
"""A stretch that is left out is this part of a space wide."""


def _with_gaps(spaces: Collection[int]) -> list[int | None]:
    cells: list[int | None] = []
    for space in sorted(spaces):
        if cells and space - 1 not in spaces:
            cells.append(None)
        cells.append(space)
    return cells


def _length(cells: list[int | None]) -> float:
    return sum(_GAP if space is None else max(1, len(str(space)) / 3) for space in cells)


def shown_spaces(occupied: Collection[int], room: int) -> list[int | None]:
    """The occupied spaces and as many of the nearest as fit. None is a stretch left out."""
    shown = set(occupied)
    for distance in range(1, room):
        for space in sorted({at + way for at in occupied for way in (-distance, distance)})[::-1]:
            touches = space >= 0 and (space - 1 in shown or space + 1 in shown)
            if touches and _length(_with_gaps(shown | {space})) <= room:
                shown.add(space)
    return _with_gaps(shown)


def track(scene: Scene, cell: int, room: int, also: Collection[int] = ()) -> Block:
    """With `room` for so many spaces, each `cell` wide. Those in `also` show even if empty."""
    now, before = scene.state.boards, scene.before.boards
    markers = tuple(
        (scene.players[seat], now[seat].doge, now[seat].doge != before[seat].doge)
        for seat in reversed(scene.state.doge_order)
    )
    drawn = _track(markers, cell, room, frozenset((*also, *(board.doge for board in now))))
    return drawn._replace(alt=describe.track(scene.state))


@remembered
def _track(
    markers: tuple[tuple[Player, int, bool], ...], cell: int, room: int, spaces: frozenset[int]
) -> Block:
    """The markers come last place first, as they are stacked."""
    cells = shown_spaces(spaces, room)
    width = min(theme.NARROW - 12, round(cell * max(room, _length(cells))))
    thick = min(cell // 2 + 2, 80 // len(markers))
    floor, unit = thick * len(markers) + 4, width / _length(cells)
    drawn: list[Content] = [caption(0, floor + 33, words("track"))]
    for index, space in enumerate(cells):
        wide = round(_length([space]) * unit) - 2
        x = round(_length(cells[:index]) * unit + (wide - width) / 2)
        step = rect(*box(x, floor + 11, wide, 20), rx=3, fill=theme.PAPER)
        number = step, label(x, floor + 11, space, fill=theme.INK)
        drawn.append(label(x, floor + 8, "…") if space is None else number)
        for level, (player, _, has_moved) in enumerate(m for m in markers if m[1] == space):
            y, fits = (
                floor - thick * (level + 0.5),
                text_width(player.name, theme.TEXT, True) < wide - 2,
            )
            disc = rect(*box(x, y, wide - 2, thick), rx=7, fill=player.colour, stroke=theme.WHITE)
            mark = label(x, y, player.name if fits else player.initial, bold=True, fill=theme.WHITE)
            drawn.append(changed(has_moved, box(x, y, wide + 4, thick + 6)))
            drawn.append(piece(f"marker-{player.seat}", f"space {space}", disc, mark))
    return block(width + 12, floor + 44, drawn)
