"""Which columns of a class list hold its names, going by their headings and what lies below."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from boardgames.core.fields import fold
from boardgames.sheets.cell import Cell
from boardgames.sheets.grid import Grid
from boardgames.sheets.words import PLAYER, plain, spellings

_NAME_WORDS = ("given-name", "family-name", PLAYER, "student")
_NO_NAME = re.compile(r"[\d@]")


class Block(NamedTuple):
    """One list of students. A page may have several side by side."""

    names: tuple[int, ...]
    """One column, or two for a name in parts."""
    ids: tuple[int, ...] = ()
    """Those that can tell two of one name apart, the surest first."""


def cells_of(grid: Grid, row: int) -> list[Cell]:
    return [Cell(text, row, column) for column, text in enumerate(grid.rows.get(row, ()))]


def heads_names(cell: Cell) -> bool:
    return any(map(cell.means, _NAME_WORDS))


def likeness(grid: Grid, row: int) -> tuple[int, bool]:
    """To a header. "Students" may be only a title, and "Student" only somebody's role."""
    cells = cells_of(grid, row)
    named = [cell for cell in cells if heads_names(cell)]
    known = {fold(cell.value) for cell in cells if heads_names(cell) or cell.means("id")}
    return len(known) if named else 0, not all(cell.means("student") for cell in named)


def find_blocks(grid: Grid, row: int) -> list[Block]:
    """Under the header `row`. Where the very same headings come again, so does the list."""
    by_heading: dict[str, list[Cell]] = {}
    for cell in cells_of(grid, row):
        by_heading.setdefault(fold(cell.value), []).append(cell)
    firsts = [first for first, *_ in by_heading.values()]
    names = _name_columns(grid, firsts)
    ids = [cell for word in spellings("id") for cell in firsts if plain(cell.value) == word]
    ids[:0] = (cell for cell in firsts if heads_names(cell) and _holds_ids(grid, cell))

    def nth(cells: Sequence[Cell], n: int) -> tuple[int, ...]:
        alike = (by_heading[fold(cell.value)] for cell in cells)
        return tuple(cell.column for each in alike for cell in each[n : n + 1])

    count = min(len(by_heading[fold(cell.value)]) for cell in names)
    return [Block(nth(names, n), nth(ids, n)) for n in range(count)]


def _name_columns(grid: Grid, headings: Sequence[Cell]) -> list[Cell]:
    named = list(filter(heads_names, headings))
    named = [cell for cell in named if _below(grid, cell)] or named
    named = [cell for cell in named if not _holds_ids(grid, cell)] or named
    given, family, full, loose = ([c for c in named if c.means(word)] for word in _NAME_WORDS)
    given, family = given[:1], family[:1]
    whole = [cell for cell in full + loose if cell not in given][:1]
    if given and family:
        return sorted(given + family, key=lambda cell: cell.column)
    if not (whole and (given or family)) or _includes(grid, *whole, *given, *family):
        return whole or given or family
    # Beside one part of a name, "Name" is the other.
    return given + whole if given else sorted(whole + family, key=lambda cell: cell.column)


def _below(grid: Grid, heading: Cell) -> dict[int, str]:
    texts = {row: grid.text(row, heading.column).strip() for row in grid.rows if row > heading.row}
    return {row: text for row, text in texts.items() if text}


def _holds_ids(grid: Grid, heading: Cell) -> bool:
    texts = _below(grid, heading).values()
    return 2 * sum(bool(_NO_NAME.search(text)) for text in texts) > len(texts)


def _includes(grid: Grid, whole: Cell, part: Cell) -> bool:
    """Whether most names under `whole` have the part, or a first name that it is short for."""
    names = {row: _words(text) for row, text in _below(grid, whole).items()}
    found = [
        _words(text) <= names[row] or (part.means("given-name") and len(names[row]) > 1)
        for row, text in _below(grid, part).items()
        if row in names
    ]
    return 2 * sum(found) > len(found)


def _words(name: str) -> set[str]:
    """Each Chinese character is one."""
    return set(re.findall(r"[\u3400-\u9fff]|[^\s,\u3400-\u9fff]+", name.casefold()))
