"""Rows of text, whichever kind of file they came from."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from boardgames.core.errors import InputError
from boardgames.core.events import Event

MOST_CELLS = 2_000_000
"""In a workbook, blanks included: a few bytes can put a cell a million rows down."""


class Uncalculated(str):
    """A formula that no spreadsheet has worked out."""

    __slots__ = ()


class Merge(NamedTuple):
    """Cells that show as one, under a name such as `D3:D5`."""

    name: str
    rows: range
    columns: range


class Grid(NamedTuple):
    """The rows that are not blank, by their number from 1. Columns count from 0."""

    rows: dict[int, list[str]]
    worksheet: str = ""
    fault: InputError | None = None
    """Why the rows stop short. It matters only if this grid turns out to be the score sheet."""
    is_hidden: bool = False
    hidden_rows: Collection[int] = ()
    hidden_columns: Collection[int] = ()
    merges: Sequence[Merge] = ()
    is_turned: bool = False
    """Whether its rows are the file's columns."""
    doubts: Sequence[Event] = ()
    """Which encoding was guessed, if any was."""

    def text(self, row: int, column: int) -> str:
        texts = self.rows.get(row, ())
        return texts[column] if column < len(texts) else ""

    def turned(self) -> "Grid":
        """With rows for columns, to read a score pad. Empty, if it is far too large for one."""
        height, width = max(self.rows, default=0), max(map(len, self.rows.values()), default=0)
        columns = range(width if height * width <= MOST_CELLS else 0)
        lines = ([self.text(row + 1, column) for row in range(height)] for column in columns)
        return self._replace(
            rows={n: texts for n, texts in enumerate(lines, 1) if any(map(str.strip, texts))},
            hidden_rows={column + 1 for column in self.hidden_columns},
            hidden_columns={row - 1 for row in self.hidden_rows},
            merges=[Merge(m.name, _shift(m.columns, 1), _shift(m.rows, -1)) for m in self.merges],
            is_turned=True,
        )


def _shift(span: range, by: int) -> range:
    return range(span.start + by, span.stop + by)
