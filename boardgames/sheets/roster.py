"""A class list: the students in a CSV file or a workbook, and a note of all that was left out."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.events import Event
from boardgames.core.fields import fold, quote
from boardgames.sheets.cell import Cell
from boardgames.sheets.formats import read_grids
from boardgames.sheets.grid import Grid
from boardgames.sheets.roster_columns import Block, cells_of, find_blocks, heads_names, likeness
from boardgames.sheets.words import plain, spellings

MOST_NAMES, _MOST_ROWS = 500, 2000

_TITLE = re.compile(r"^#|^\d{1,2} ?[a-z]$|[:：]|\d[-/.]\d|\d ?人$", re.IGNORECASE)
"""A remark, a class such as 7B, a label, a date, or a count of people."""
_ONE_NAME = re.compile(r"[^,;\t|]+|[^,;\t|\d@]+, [^,;\t|\d@]+")
_A_SURE_HEADER = (1, True)


class Roster(NamedTuple):
    names: tuple[str, ...]
    """Where two are the same, each has its id after it."""
    notes: tuple[Event, ...]


class _Entry(NamedTuple):
    name: Cell
    ids: list[str]
    is_alone: bool
    """Whether its row holds nothing else, as a title's does not."""


def read_roster(path: str | os.PathLike[str], *, encoding: str | None = None) -> Roster:
    content = files.read_bytes(path)
    guesses: list[Event] = []
    notes: list[Event] = []
    try:
        grids = read_grids(content, encoding)
        guesses += (doubt for grid in grids[:1] for doubt in grid.doubts)
        entries = list(_entries(*_find_list(grids, notes), notes))
        return Roster(_told_apart(_students(entries, notes)), (*guesses, *notes))
    except InputError as error:
        raise error.with_context(guesses).in_file(path) from None


def _note(kind: str, cell: Cell) -> Event:
    return Event(kind, {"name": quote(cell.value), "row": cell.row, **cell.line("row")})


# Where the list is


def _find_list(grids: Sequence[Grid], notes: list[Event]) -> tuple[Grid, int]:
    """Its grid and its header's row, which is 0 for bare names."""
    if len(grids) > 1 and not grids[0].worksheet:
        *split, lines = grids
        grids = [lines] if lines.rows and _is_a_name_a_line(lines) else split
    visible = [grid for grid in grids if grid.rows and not grid.is_hidden]
    found = [(grid, row) for grid in visible if (row := _header_row(grid))]
    found = found or [(grid, 0) for grid in visible if len(_columns_used(grid)) == 1]
    if not found:
        raise next((grid.fault for grid in grids if grid.fault), InputError("roster.no-names"))
    if len(worksheets := [grid.worksheet for grid, _ in found if grid.worksheet]) > 1:
        raise InputError("roster.several", names=[quote(name) for name in worksheets[:5]])
    notes += (
        Event("roster.other-worksheet", {"name": quote(grid.worksheet)})
        for grid in visible
        if grid.worksheet not in ("", *worksheets)
    )
    # The right separator gives most columns.
    grid, row = max(found, key=lambda each: len(each[0].rows.get(each[1], ())))
    if grid.fault:
        raise grid.fault
    if len(grid.rows) > _MOST_ROWS:
        raise InputError("roster.too-many", limit=MOST_NAMES)
    return grid, row


def _header_row(grid: Grid) -> int:
    """Of those that look most like one, the first."""
    row = max(grid.rows, key=lambda row: likeness(grid, row))
    return row if likeness(grid, row)[0] else 0


def _columns_used(grid: Grid) -> set[int]:
    return {n for texts in grid.rows.values() for n, text in enumerate(texts) if text.strip()}


def _is_a_name_a_line(lines: Grid) -> bool:
    """Though split by no separator, as in "Okafor, Nia"."""
    first, *rest = texts = [text.strip() for text, *_ in lines.rows.values()]
    real = (text for text in texts if fold(text) not in spellings("placeholder"))
    split = [parts for text in real if len(parts := re.split(r"[,;\t|]", text)) > 1]
    if any(heads_names(Cell(part, 0, 0)) for parts in split for part in parts):
        return False
    if _header_row(lines) and 2 * len(split) <= len(rest):
        return False  # Under a heading, a few such lines may as well be slips.
    if 2 * sum(all(" " in part.strip() for part in parts) for parts in split) > len(texts):
        return False  # Two whole names on each line.
    is_titled = _is_title(first) or (len(rest) > 1 and re.search(r"\d", first))
    return all(map(_ONE_NAME.fullmatch, rest if is_titled else texts))


# Its rows


def _entries(grid: Grid, header: int, notes: list[Event]) -> Iterator[_Entry]:
    blocks = _blocks(grid, header, notes) if header else [Block(tuple(_columns_used(grid)))]
    for row in grid.rows:
        cells = cells_of(grid, row)
        filled = [cell for cell in cells if cell.value]
        entries = [entry for block in blocks if (entry := _entry(grid, row, block))]
        names = [entry.name for entry in entries]
        if row < header:
            notes += (_note("roster.early", name) for name in names if not _is_title(name.value))
        elif row == header:
            continue
        elif header and _heads_a_list(grid, row, header, blocks[0]):
            notes.append(_note("roster.no-student", next(filter(heads_names, cells))))
            header, blocks = row, _blocks(grid, row, notes)
        elif row in grid.hidden_rows:
            notes += (_note("sheet.note.hidden", name) for name in names)
        elif not entries:
            notes.append(Event("roster.blank", {"row": row}))
        elif header and not grid.worksheet and filled[-1].column >= len(grid.rows[header]):
            beyond = next(cell for cell in filled if cell.column >= len(grid.rows[header]))
            raise beyond.error("sheet.row.too-long", value=quote(beyond.value))
        elif len(filled) == 1 and _opens_a_list(grid, row, names[0], header):
            notes.append(_note("roster.no-student", names[0]))
        else:
            yield from entries


def _blocks(grid: Grid, header: int, notes: list[Event]) -> list[Block]:
    blocks, cells = find_blocks(grid, header), cells_of(grid, header)
    if len(blocks) > 1:
        letters = [cells[block.names[0]].letter for block in blocks]
        notes.append(Event("roster.blocks", {"columns": letters}))
    read = [column for block in blocks for column in block.names]
    notes += (
        Event("roster.other-column", {"column": cell.letter, "name": quote(cell.value)})
        for cell in cells
        if cell.column not in read and _unnumbered(cell) == _unnumbered(cells[read[0]])
    )
    return blocks


def _unnumbered(heading: Cell) -> str:
    """A spreadsheet's table allows no heading twice, so the second is "Name2"."""
    return plain(heading.value).rstrip("0123456789.")


def _entry(grid: Grid, row: int, block: Block) -> _Entry | None:
    def texts(columns: Sequence[int]) -> list[str]:
        return [Cell(grid.text(row, column), row, column).text() for column in columns]

    name = Cell(" ".join(texts(block.names)), row, block.names[0])
    is_alone = sum(bool(text.strip()) for text in grid.rows[row]) == 1
    ids = [grid.text(row, column).strip() for column in block.ids]
    return _Entry(name, ids, is_alone) if name.value else None


def _heads_a_list(grid: Grid, row: int, header: int, block: Block) -> bool:
    """Another class's header: one in the names' column, or as good as the first."""
    is_in_place = all(heads_names(Cell(grid.text(row, n), row, n)) for n in block.names)
    return is_in_place or likeness(grid, row) >= max(likeness(grid, header), _A_SURE_HEADER)


def _opens_a_list(grid: Grid, row: int, name: Cell, header: int) -> bool:
    """Whether its place shows it to be a title, whatever it says."""
    if header:
        return row - 1 not in grid.rows and likeness(grid, row + 1) >= _A_SURE_HEADER
    first, *below = grid.rows
    if row != first or len(below) < 2:
        return False
    rest = [grid.text(each, name.column) for each in below]
    if any(map(str.isdigit, name.value)) and not re.search(r"\d", "".join(rest)):
        return True
    is_apart = below[0] > row + 1 and below[-1] - below[0] < len(below)
    return is_apart and len(name.value.split()) not in {len(text.split()) for text in rest}


def _is_title(text: str) -> bool:
    words, known = re.findall(r"[^\W\d]+", text), spellings("title")
    endings = tuple(word for word in known if not word.isascii())  # Chinese has no spaces.
    return bool(_TITLE.search(text.strip())) or any(
        fold(word) in known or word.endswith(endings) for word in words
    )


# Its students


def _students(entries: Sequence[_Entry], notes: list[Event]) -> list[_Entry]:
    titles = [each for each in entries if each.is_alone and _is_title(each.name.value)]
    if 2 * len(titles) > len(entries):
        titles = []  # "Group 1", "Group 2" and so on are who gets the worksheets.
    students = []
    for entry in entries:
        if entry.name.means("total"):
            notes.append(_note("sheet.note.total", entry.name))
        elif entry in titles or entry.name.means("placeholder"):
            notes.append(_note("roster.no-student", entry.name))
        else:
            students.append(entry)
    if not students:
        raise InputError("roster.no-names")
    if len(students) > MOST_NAMES:
        raise students[MOST_NAMES].name.error("roster.too-many", limit=MOST_NAMES)
    return students


def _told_apart(students: Sequence[_Entry]) -> tuple[str, ...]:
    """Namesakes get the surest id that they all have. If that is the same, it is a slip."""
    namesakes = defaultdict(list)
    for student in students:
        namesakes[student.name.value].append(student.ids)
    names: dict[str, None] = {}
    for cell, ids, _ in students:
        name, group = cell.name(), namesakes[cell.value]
        kinds = [n for n, each in enumerate(zip(*group, strict=False)) if all(each)]
        if len(group) > 1 and kinds:
            name = f"{name} ({ids[kinds[0]]})"
        if name in names:
            raise cell.error("roster.twice", value=quote(name))
        names[name] = None
    return tuple(names)
