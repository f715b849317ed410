"""A score sheet's columns and rows, and a note of all that was left out or had to be assumed."""

from collections.abc import Callable, Iterator, Sequence

from boardgames.core import limits
from boardgames.core.errors import InputError
from boardgames.core.events import Event
from boardgames.core.fields import closest, fold, quote
from boardgames.core.language import say
from boardgames.sheets.cell import Cell, is_number
from boardgames.sheets.grid import Grid
from boardgames.sheets.header import best_headers, find_header
from boardgames.sheets.words import PLAYER, proper_names

GAINED = "from "
"""Starts the headings of an export's working, which is not read back."""

_SUMMED = range(3, 20)
"""How many rows a sum is looked for under. A third player may equal two others by chance."""


class Row:
    def __init__(self, sheet: "Sheet", number: int, texts: Sequence[str]) -> None:
        self._sheet, self.number, self._texts = sheet, number, texts

    def __getitem__(self, column: str | int) -> Cell:
        """By a column's name, or by its index. Cells that a short row lacks are blank."""
        index = self._sheet.columns[column] if isinstance(column, str) else column
        return self._sheet.cell(_at(self._texts, index), self.number, index)

    def __iter__(self) -> Iterator[Cell]:
        return (self[index] for index in range(len(self._texts)))


class Sheet:
    """The grid that has a header with `columns`. `footer` names a row that is no player's."""

    def __init__(self, grids: Sequence[Grid], columns: Sequence[str], footer: str = "") -> None:
        self._grid, self._header_row, self._headings, _ = find_header(grids, columns)
        if self._grid.fault:
            raise self._grid.fault
        self._footer = footer
        self.header = [
            self.cell(text, self._header_row, n) for n, text in enumerate(self._headings)
        ]
        self.columns = self._locate(columns)
        self.used = set(self.columns.values())
        """The columns that the scores rest on. A game adds those that it finds for itself."""
        self.left_out = [
            Event("sheet.note.hidden-sheet", {"name": quote(header.grid.worksheet)})
            for header in best_headers((grid for grid in grids if grid.is_hidden), columns)
        ]
        self._merged: dict[tuple[int, int], Event] = {}
        self.rows: list[Row] = []
        """Those under the header, less totals, notes and hidden ones."""
        self._read_rows()

    def cell(self, text: str, row: int, column: int) -> Cell:
        heading = _at(self._headings, column) if row > self._header_row else ""
        return Cell(text, row, column, heading, self._grid.is_turned)

    def title(self, cell: Cell) -> Cell:
        """The heading above a cell or, where that is blank, its column's letter."""
        return self.cell(cell.heading or cell.letter, self._header_row, cell.column)

    def is_hidden(self, cell: Cell) -> bool:
        return cell.column in self._grid.hidden_columns

    # Columns

    def _locate(self, columns: Sequence[str]) -> dict[str, int]:
        located = {}
        for column in columns:
            alike = [cell for cell in self.header if cell.means(column)]
            alike = [cell for cell in alike if not self.is_hidden(cell)] or alike
            # Beside a column under its proper name, one under a looser name is an extra.
            proper = [cell for cell in alike if fold(cell.value) in proper_names(column)]
            first, *others = proper or alike or [self._unnamed(column, columns)]
            if others:
                raise others[0].error("sheet.header.twice", name=column, **first.line("column"))
            located[column] = first.column
        return located

    def _unnamed(self, column: str, columns: Sequence[str]) -> Cell:
        """Only the names can do without a heading."""
        spare = [cell for cell in self.header if not any(map(cell.means, columns))]
        if column == PLAYER and (corner := self._corner(spare)):
            return corner
        short = {cell.value: cell for cell in spare if len(cell.value) <= limits.NAME_LENGTH}
        for name in sorted(proper_names(column)):
            if guess := closest(name, short):
                raise short[guess].error("sheet.header.misspelt", name=column, value=quote(guess))
        place = say("sheet.place.line", None, **self.header[0].line("row"))
        raise InputError("sheet.header.missing", name=column).at(place)

    def _corner(self, spare: Sequence[Cell]) -> Cell | None:
        """The names stand before the numbers, under a blank or, on a score pad, under anything."""
        body = [row for row in self._grid.rows if row > self._header_row]
        leading = [cell for index, cell in enumerate(spare) if cell.column == index]
        for cell in reversed(leading):
            texts = [text for row in body if (text := self._grid.text(row, cell.column).strip())]
            if (self._grid.is_turned or not cell.value) and not all(map(is_number, texts)):
                return cell
        return next((cell for cell in reversed(leading) if not cell.value), None)

    # Rows

    def _read_rows(self) -> None:
        for number, texts in self._grid.rows.items():
            row = Row(self, number, texts)
            is_named = number < self._header_row and row[PLAYER].value
            if is_named and not row[PLAYER].means(PLAYER) and self._is_filled(row, is_number):
                self._leave_out(row, "early")
        last = self._header_row
        for number, texts in self._unmerged().items():
            row = Row(self, number, texts)
            if self._is_note(row, is_apart=number > last + 1):
                continue
            last = number
            if reason := self._why_left_out(row):
                self._leave_out(row, reason)
            else:
                self._check(row)
                self.rows.append(row)

    def _leave_out(self, row: Row, reason: str) -> None:
        facts = {"name": quote(row[PLAYER].value), **row[PLAYER].line("row")}
        self.left_out.append(Event(f"sheet.note.{reason}", facts))

    def _is_filled(self, row: Row, counts: Callable[[str], bool]) -> bool:
        """Whether it looks like a player's, with something that `counts` in most columns."""
        return 2 * sum(counts(row[column].value) for column in self.used) > len(self.used)

    def _unmerged(self) -> dict[int, list[str]]:
        """The rows under the header, with a merged number in each cell that it covers."""
        grid = self._grid
        rows = {n: texts[:] for n, texts in grid.rows.items() if n > self._header_row}
        for merge in grid.merges:
            first = merge.rows.start, merge.columns.start
            if first[0] not in rows or not is_number(text := grid.text(*first)):
                continue
            note = Event("sheet.note.merged", {"cells": merge.name, "value": text})
            for row in filter(rows.__contains__, merge.rows):
                for column in merge.columns:
                    # Under no heading of its own, it only makes a wider column.
                    if (row, column) != first and _at(self._headings, column):
                        rows[row] += [""] * (column + 1 - len(rows[row]))
                        rows[row][column] = text
                        self._merged[row, column] = note
        return rows

    def _is_note(self, row: Row, is_apart: bool) -> bool:
        name = row[PLAYER]
        if self._is_footer(row) or any(cell.is_number for cell in _beside_the_name(row)):
            return False
        if not name.value or name.value.startswith("#") or name.means("notes"):
            return True
        return is_apart and not self._is_filled(row, bool)

    def _is_footer(self, row: Row) -> bool:
        return bool(self._footer) and row[PLAYER].means(self._footer)

    def _why_left_out(self, row: Row) -> str | None:
        if row.number in self._grid.hidden_rows:
            return "hidden"
        if not self._is_footer(row) and self._adds_up(row):
            return "sum"
        return "total" if row[PLAYER].means("total") else None

    def _adds_up(self, row: Row) -> bool:
        """Whether it sums the rows above, in every column, or in the first with the rest blank."""
        if len(self.rows) not in _SUMMED:
            return False
        cells = [row[column] for column in self.columns if column != PLAYER]
        filled = [cell for cell in cells if cell.whole != 0]
        return bool(filled) and all(
            cell.whole == sum(above[cell.column].whole or 0 for above in self.rows)
            for cell in (filled if filled == cells[:1] else cells)
        )

    def _check(self, row: Row) -> None:
        name, others = row[PLAYER], _beside_the_name(row)
        if not self._is_footer(row) and not any(
            c.is_number or c.column in self.used for c in others
        ):
            raise name.error("sheet.row.no-numbers", value=quote(name.value))
        if not name.value:
            raise name.error("sheet.row.no-name")
        if not self._grid.worksheet:
            # A stray separator would shift every later number into the wrong column.
            for cell in others:
                if cell.column >= len(self.header) and cell.is_number:
                    raise cell.error("sheet.row.too-long", value=quote(cell.value))

    # Once it is scored

    def notes(self) -> Iterator[Event]:
        yield from self._grid.doubts
        yield from self.left_out
        read = ((row.number, column) for row in self.rows for column in sorted(self.used))
        merges = (self._merged[place] for place in read if place in self._merged)
        yield from {note.facts["cells"]: note for note in merges}.values()
        for cell in self.header:
            facts = {"name": quote(cell.value), **cell.line("column")}
            if cell.column in self.used:
                if self.is_hidden(cell):
                    yield Event("sheet.note.hidden-used", facts)
            elif self._may_matter(cell):
                yield Event(f"sheet.note.{'hidden' if self.is_hidden(cell) else 'unused'}", facts)

    def _may_matter(self, heading: Cell) -> bool:
        if heading.means("total") or heading.means("notes") or heading.value.startswith(GAINED):
            return False
        return bool(heading.value) and any(row[heading.column].is_number for row in self.rows)

    def totals(self) -> dict[str, int]:
        """The final scores that the sheet itself states, if any."""
        headings = [cell for cell in self.header if cell.means("total")][-1:]
        stated = {r[PLAYER].name(): r[each.column] for each in headings for r in self.rows}
        return {name: c.whole for name, c in stated.items() if c.value and c.whole is not None}


def check_players(game: str, rows: Sequence[Row], counts: range) -> None:
    if len(rows) not in counts:
        facts = {"game": game, "low": counts[0], "high": counts[-1], "n": len(rows)}
        if len(rows) > counts[-1]:
            raise rows[counts[-1]][PLAYER].error("input.player-count", **facts)
        raise InputError("input.player-count", **facts)


def _beside_the_name(row: Row) -> list[Cell]:
    names = row[PLAYER].column
    return [cell for cell in row if cell.value and cell.column != names]


def _at(texts: Sequence[str], index: int) -> str:
    return texts[index] if index < len(texts) else ""
