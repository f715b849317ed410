"""From the bytes of a CSV file or a workbook to grids, however the file was saved."""

import csv
import io
import re
from contextlib import suppress

from boardgames.core import files
from boardgames.core.decoding import decode
from boardgames.core.errors import InputError
from boardgames.sheets.grid import Grid

_SEPARATORS, _NO_SEPARATOR = ",;\t|", "\x1f"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def read_grids(content: bytes, encoding: str | None = None) -> list[Grid]:
    """Every way to read it: each worksheet; or by each likely separator, and last by none."""
    files.check_size(len(content))
    if content.startswith(_OLD_EXCEL):
        raise InputError("sheet.file.old-excel")
    if content.startswith(_ZIP):
        from boardgames.sheets.workbook import read_workbook  # Slow, for those who only play.

        return read_workbook(content)
    # Old Windows programs end a file with a mark.
    text, doubts = decode(content.removesuffix(b"\x1a"), "sheet.file.not-text", encoding)
    separators = [separator for separator in _SEPARATORS if separator in text]
    return [_split(text, each)._replace(doubts=doubts) for each in (*separators, _NO_SEPARATOR)]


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
