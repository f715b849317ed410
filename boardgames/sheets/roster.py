"""A class list: the names in a CSV file or a workbook, whatever else it holds."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.events import Event
from boardgames.core.fields import quote, read_names
from boardgames.sheets.cell import Cell
from boardgames.sheets.formats import read_grids
from boardgames.sheets.grid import Grid
from boardgames.sheets.words import PLAYER

MOST_NAMES = 500


class Roster(NamedTuple):
    names: tuple[str, ...]
    notes: tuple[Event, ...]


class _Header(NamedTuple):
    grid: Grid
    row: int
    """0 for a bare list of names."""
    columns: tuple[int, ...]
    """One, or two for a name in parts."""
    width: int


def read_roster(path: str | os.PathLike[str]) -> Roster:
    content = files.read_bytes(path)
    try:
        return _read(_find_header(read_grids(content)))
    except InputError as error:
        raise error.in_file(path) from None


def _cells(grid: Grid, row: int) -> list[Cell]:
    return [Cell(text, row, column) for column, text in enumerate(grid.rows[row])]


def _headers(grid: Grid) -> Iterator[_Header]:
    for row in grid.rows:
        cells = _cells(grid, row)
        given, family, full, loose = (
            [cell.column for cell in cells if cell.means(word)][:1]
            for word in ("given-name", "family-name", PLAYER, "student")
        )
        whole = [column for column in full + loose if column not in given][:1]
        # "Name" beside "Surname" is the given name.
        parts = (given or full) + family if family else whole or given
        if columns := sorted(parts):
            yield _Header(grid, row, tuple(columns), len(cells))


def _find_header(grids: Sequence[Grid]) -> _Header:
    visible = [grid for grid in grids if grid.rows and not grid.is_hidden]
    found = [header for grid in visible if (header := next(_headers(grid), None))]
    if not found and all(len(row) == 1 for grid in visible for row in grid.rows.values()):
        found = [_Header(grid, 0, (0,), 1) for grid in visible]
    if not found:
        raise next((grid.fault for grid in grids if grid.fault), InputError("roster.no-names"))
    if len(worksheets := [each.grid.worksheet for each in found if each.grid.worksheet]) > 1:
        raise InputError("roster.several", names=[quote(name) for name in worksheets[:5]])
    return max(found, key=lambda header: header.width)  # The right separator gives most columns.


def _read(header: _Header) -> Roster:
    grid, names, notes = header.grid, [], [*header.grid.doubts]
    if grid.fault:
        raise grid.fault
    for row in filter(header.row.__lt__, grid.rows):
        parts = (Cell(grid.text(row, column), row, column).text() for column in header.columns)
        name = Cell(" ".join(parts), row, header.columns[0])
        beyond = [cell for cell in _cells(grid, row)[header.width :] if cell.value]
        if beyond and not grid.worksheet:
            raise beyond[0].error("sheet.row.too-long", value=quote(beyond[0].value))
        if row in grid.hidden_rows or name.means("total"):
            why = "hidden" if row in grid.hidden_rows else "total"
            facts = {"name": quote(name.value), **name.line("row")}
            notes.append(Event(f"sheet.note.{why}", facts))
        elif name.value:
            names.append(name)
        else:
            notes.append(Event("roster.blank", {"row": row}))
    if not names:
        raise InputError("roster.no-names")
    if len(names) > MOST_NAMES:
        raise names[MOST_NAMES].error("roster.too-many", limit=MOST_NAMES)
    return Roster(read_names(names), tuple(notes))
