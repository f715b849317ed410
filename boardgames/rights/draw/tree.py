"""A solved endgame as a tree: choices branch to the right, and each row ends in the final money."""

from typing import Any

from markupsafe import Markup

from boardgames.core.fields import Field
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.draw import theme
from boardgames.draw.html import join
from boardgames.draw.svg import Picture, label, path, picture, rect
from boardgames.rights.analysis.endgame import Node

Line = tuple[Move, ...]

_WIDTH, _TOP, _ROW, _BOX, _PURSE = 1000, 96, 42, 92, 52
_MOST_ROWS, _MOST_DEPTH = 16, 4


def draw_tree(root: Node) -> Picture:
    """From what `solve_endgame` gives. Branches that do not fit are shown by their outcome."""
    tree = _Tree(Field(root, "root").made_by("solve_endgame", Node))
    _, branches = tree.draw(root, ())
    style: dict[str, Any] = {"anchor": "middle", "bold": True, "lines": 3, "height": 50}
    heads = (
        label(x, 66, name, 15, fill=colour, width=_PURSE - 2, **style)
        for x, (name, colour) in zip(tree.columns, tree.colours.items(), strict=True)
    )
    bottom = _TOP + tree.rows * _ROW
    line = [_words(move) for move in root.line]
    purses = [say("rights.picture.alt.purse", who=who, coins=n) for who, n in root.scores.items()]
    return picture(
        _WIDTH,
        bottom + 58,
        say("rights.tree.alt", line=line, purses=purses, winners=root.winners),
        label(20, 26, say("rights.tree.title"), 18, bold=True),
        label(_WIDTH - 20, 26, say("rights.tree.money"), 15, anchor="end", fill=theme.MUTED),
        heads,
        branches,
        label(20, bottom + 28, say("rights.tree.key"), 15, fill=theme.MUTED, width=960, lines=2),
    )


def _words(move: Move) -> str:
    return say(f"rights.tree.{move.verb}", card="".join(move.args))


def _opened(root: Node) -> set[Line]:
    """The choices to show: those on the best line first, and then the nearest."""
    opened: set[Line] = set()
    waiting: dict[Line, Node] = {(): root}
    rows, best = 1, root.line
    while waiting:
        line = min(waiting, key=lambda line: (line != best[: len(line)], len(line)))
        node = waiting.pop(line)
        if node.after and len(line) < _MOST_DEPTH and rows + len(node.after) - 1 <= _MOST_ROWS:
            opened.add(line)
            rows += len(node.after) - 1
            waiting |= {(*line, move): after for move, after in node.after.items()}
    return opened


class _Tree:
    def __init__(self, root: Node) -> None:
        self.opened, self.best = _opened(root), root.line
        self.colours = dict(zip(root.scores, theme.SEATS, strict=False))
        self.right = _WIDTH - 20 - _PURSE * len(root.scores)
        self.columns = [self.right + _PURSE * (seat + 0.5) for seat in range(len(root.scores))]
        self.step = (self.right - 20) / (max(map(len, self.opened), default=0) + 1)
        self.rows = 0

    def draw(self, node: Node, line: Line) -> tuple[float, Markup]:
        """A node's height on the page, and the drawing of it and all that follows."""
        x = 20 + self.step * len(line)
        if line not in self.opened:
            y = _TOP + (self.rows + 0.5) * _ROW
            self.rows += 1
            return y, join(bool(node.after) and self._run_out(line, x, y), self._purses(node, y))
        drawn = {move: self.draw(after, (*line, move)) for move, after in node.after.items()}
        heights = [height for height, _ in drawn.values()]
        y = (heights[0] + heights[-1]) / 2
        # The best branch comes last, to lie on top of the stem that it shares with the others.
        edges = [
            self._edge(node, (*line, move), x, y, drawn[move][0])
            for move in sorted(drawn, key=lambda move: move == node.best)
        ]
        return y, join(edges, (rest for _, rest in drawn.values()), self._box(node, x, y))

    def _edge(self, node: Node, line: Line, x: float, y: float, to: float) -> Markup:
        assert node.mover is not None
        is_best, fork, end = line[-1] == node.best, x + _BOX + 8, x + self.step
        if not node.after[line[-1]].after:
            end = self.right
        outline = f"M{x + _BOX:.0f} {y:.0f}H{fork:.0f}V{to:.0f}H{end:.0f}"
        colour = self.colours[node.mover] if is_best else theme.MUTED
        words = _words(line[-1])
        return join(
            self._glow(line, outline),
            path(outline, fill="none", stroke=colour, stroke_width=4 if is_best else 1),
            label(fork + 7, to - 14, words, 15, bold=is_best, fill=colour, width=end - fork - 10),
        )

    def _glow(self, line: Line, outline: str) -> Markup:
        is_played = line == self.best[: len(line)]
        return join(is_played and path(outline, fill="none", stroke=theme.GOLD, stroke_width=11))

    def _run_out(self, line: Line, x: float, y: float) -> Markup:
        """Stands for the moves that there is no room to show."""
        outline = f"M{x:.0f} {y:.0f}H{self.right:.0f}"
        return join(
            self._glow(line, outline),
            path(outline, stroke=theme.MUTED, stroke_dasharray="5 5"),
            label(self.right - 4, y - 15, "…", 16, anchor="end", bold=True),
        )

    def _box(self, node: Node, x: float, y: float) -> Markup:
        assert node.mover is not None
        colour, middle = self.colours[node.mover], x + _BOX / 2
        ending = "★ " + " ".join(node.winners)
        return join(
            rect(x, y - 19, _BOX, 38, rx=7, fill=theme.WHITE, stroke=colour, stroke_width=2),
            label(middle, y - 8, node.mover, 16, anchor="middle", bold=True, fill=colour, width=86),
            label(middle, y + 9, ending, 14, anchor="middle", fill=theme.MUTED, width=86),
        )

    def _purses(self, node: Node, y: float) -> Markup:
        cells = []
        for x, (name, money) in zip(self.columns, node.scores.items(), strict=True):
            wins = name in node.winners
            fill, ink = (self.colours[name], theme.WHITE) if wins else (theme.WHITE, theme.INK)
            words = f"{money}★" if wins else str(money)
            cells.append(rect(x - 24, y - 16, 48, 32, rx=6, fill=fill, stroke=theme.LINE))
            cells.append(label(x, y, words, 16, anchor="middle", bold=wins, fill=ink, width=46))
        return join(cells)
