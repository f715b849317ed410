"""A solved endgame as a tree: each move hangs under the one before, beside the money it ends in."""

from collections.abc import Iterator

from boardgames.core.fields import Field
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.draw import theme
from boardgames.draw.html import Content
from boardgames.draw.layout import Layout, above, block, box, paragraph
from boardgames.draw.svg import Picture, label, path, rect, text_width
from boardgames.rights.analysis.endgame import Node

Line = tuple[Move, ...]

_LEFT, _ROW, _INDENT, _PURSE = 14 - theme.NARROW // 2, 30, 18, 46
_MOST_ROWS, _MOST_DEPTH = 18, 4


def draw_tree(root: Node) -> Picture:
    """From what `solve_endgame` gives. Branches that do not fit are shown by their outcome."""
    Field(root, "root").made_by("solve_endgame", Node)
    opened, count = _opened(root), len(root.scores)
    moves = list(_moves(root, (), opened))
    rows = {(): -0.6, **{line: n for n, (line, _) in enumerate(moves)}}
    colours = dict(zip(root.scores, theme.SEATS, strict=False))
    columns = {name: -_LEFT - _PURSE * (count - n - 0.7) for n, name in enumerate(colours)}

    def branch(line: Line, node: Node) -> Iterator[Content]:
        assert node.mover is not None
        after, is_best = node.after[line[-1]], line[-1] == node.best
        x, y, top = (
            _LEFT + _INDENT * len(line),
            _ROW * (rows[line] + 0.5),
            _ROW * (rows[line[:-1]] + 0.9),
        )
        more = " …" if after.after and line not in opened else ""
        room = min(columns.values()) - _PURSE / 2 - x
        name_room = min(text_width(node.mover, theme.TEXT, True), room - 76)
        yield line == root.line[: len(line)] and rect(
            x - 4, y - 14, 7 - _LEFT - x + 5, 28, rx=7, fill=theme.GLOW
        )
        yield path(f"M{x - 12} {top:g}V{y:g}h9", fill="none", stroke=theme.MUTED)
        yield label(
            x, y, node.mover, anchor="start", bold=True, fill=colours[node.mover], width=name_room
        )
        yield label(
            x + name_room + 6,
            y,
            _words(line[-1]) + more,
            anchor="start",
            bold=is_best,
            opacity=None if is_best else 0.75,
        )
        for name, money in after.scores.items():
            wins = name in after.winners
            yield wins and rect(*box(columns[name], y, _PURSE - 4, 24), rx=6, fill=colours[name])
            yield label(
                columns[name],
                y,
                f"{money}{'★' * wins}",
                bold=wins,
                fill=theme.WHITE if wins else None,
            )

    heads = (
        label(x, 44, name, bold=True, fill=colours[name], width=_PURSE - 2, lines=2)
        for name, x in columns.items()
    )
    whole = above(
        paragraph(say("rights.tree.title"), theme.NARROW, bold=True),
        block(
            theme.NARROW,
            62,
            label(-_LEFT + 6, 15, say("rights.tree.money"), anchor="end", fill=theme.MUTED),
            heads,
        ),
        block(theme.NARROW, _ROW * len(moves) + 8, (branch(*move) for move in moves)),
        paragraph(say("rights.tree.key"), theme.NARROW, "start", fill=theme.MUTED),
    )
    purses = [say("rights.picture.alt.purse", who=who, coins=n) for who, n in root.scores.items()]
    best = [_words(move) for move in root.line]
    return Layout(
        whole._replace(alt=say("rights.tree.alt", line=best, purses=purses, winners=root.winners))
    )


def _words(move: Move) -> str:
    return say(f"rights.tree.{move.verb}", card="".join(move.args))


def _moves(node: Node, line: Line, opened: set[Line]) -> Iterator[tuple[Line, Node]]:
    """Each move that is shown, from the top down, with the choice that it is one of."""
    for move, after in node.after.items() if line in opened else ():
        yield (*line, move), node
        yield from _moves(after, (*line, move), opened)


def _opened(root: Node) -> set[Line]:
    """The choices to show: those on the best line first, and then the nearest."""
    opened: set[Line] = set()
    waiting: dict[Line, Node] = {(): root}
    rows, best = 0, root.line
    while waiting:
        line = min(waiting, key=lambda line: (line != best[: len(line)], len(line)))
        node = waiting.pop(line)
        if node.after and len(line) < _MOST_DEPTH and rows + len(node.after) <= _MOST_ROWS:
            opened.add(line)
            rows += len(node.after)
            waiting |= {(*line, move): after for move, after in node.after.items()}
    return opened
