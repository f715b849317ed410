"""From the bytes of a CSV file or a workbook to rows of text, however the file was saved."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import Any, NamedTuple

from boardgames.core import files, limits
from boardgames.core.errors import InputError

MOST_CELLS = 2_000_000
"""In a workbook, blanks included: a few bytes can put a cell a million rows down."""

_SEPARATORS = ",;\t|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Grid(NamedTuple):
    """The rows that are not blank, by their number from 1."""

    rows: dict[int, list[str]]
    worksheet: str = ""
    fault: InputError | None = None
    """Why the rows stop short. It matters only if this grid turns out to be the score sheet."""


def read_grids(content: bytes) -> list[Grid]:
    """Every way to read the file: a grid for each worksheet, or for each likely separator."""
    files.check_size(len(content))
    if content.startswith(_OLD_EXCEL):
        raise InputError("sheet.file.old-excel")
    if content.startswith(_ZIP):
        return _read_workbook(content)
    # Old Windows programs end a file with a mark.
    text = files.decode(content.removesuffix(b"\x1a"), "sheet.file.not-text")
    return [_split(text, separator) for separator in _SEPARATORS if separator in text]


def _split(text: str, separator: str) -> Grid:
    # An open quotation mark swallows the rest of the file, and with it this last line.
    lines = io.StringIO(re.sub(r"\r+\n", "\n", text) + "\n\0", newline="")
    rows: dict[int, list[str]] = {}
    number = 0
    with suppress(csv.Error):
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if row == ["\0"]:
                return Grid(rows)
            if row and row[-1].endswith("\0"):
                break
            number += 1
            if any(map(str.strip, row)):
                rows[number] = row
    return Grid(rows, fault=InputError("sheet.file.open-quote", row=number + 1))


def _read_workbook(content: bytes) -> list[Grid]:
    from zipfile import ZipFile  # Like openpyxl, too slow to load for those who only play.

    try:
        with ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > limits.FILE_BYTES:
                raise InputError("sheet.file.unpacks-too-big", limit=limits.FILE_BYTES)
        with warnings.catch_warnings(action="ignore"):  # About styles, which are not read.
            return list(_read_worksheets(content))
    except InputError:
        raise
    except Exception as error:  # A damaged workbook makes openpyxl raise nearly anything.
        raise InputError("sheet.file.not-xlsx") from error


def _read_worksheets(content: bytes) -> Iterator[Grid]:
    from openpyxl import load_workbook

    cells_left = MOST_CELLS
    with (
        closing(load_workbook(io.BytesIO(content), read_only=True, data_only=True)) as values,
        closing(load_workbook(io.BytesIO(content), read_only=True)) as formulas,
    ):
        for shown, typed in zip(values.worksheets, formulas.worksheets, strict=True):
            if shown.sheet_state != "visible":
                continue
            rows = {}
            for number, (cells, sources) in enumerate(
                zip(_rows(shown), _rows(typed), strict=True), 1
            ):
                cells_left -= len(cells) or 1
                if cells_left < 0:
                    raise InputError("sheet.file.too-many-cells", limit=MOST_CELLS)
                if cells and any(map(str.strip, row := list(map(_cell_text, cells, sources)))):
                    rows[number] = row
            yield Grid(rows, shown.title)


def _rows(worksheet: Any) -> Iterable[tuple[Any, ...]]:
    worksheet.reset_dimensions()  # Some programs state a size that leaves cells out.
    rows: Iterable[tuple[Any, ...]] = worksheet.iter_rows()
    return rows


def _cell_text(cell: Any, source: Any) -> str:
    """What the cell shows. A formula that was never worked out must not pass for a blank."""
    value = source.value if cell.value is None and cell.data_type != "str" else cell.value
    return "" if value is None else str(value)
