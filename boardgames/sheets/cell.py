"""One cell of a score sheet: its number or name, and its place for a message."""

import re
import unicodedata
from typing import Any

from boardgames.core import limits
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, quote
from boardgames.core.language import say
from boardgames.sheets.grid import Uncalculated
from boardgames.sheets.words import INVISIBLE, WHOLE, plain, spellings

FORMULA_STARTS = tuple("=+-@＝＋－＠")

_NUMERIC = re.compile(r"'?[+-]?\d[\d.,]*")
_MINUS_SIGNS = dict.fromkeys(map(ord, "−–—"), "-")


class CellError(InputError):
    """A mistake in one cell, which a form can point at."""

    cell: tuple[int, int]


def _digits(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS).strip()


def is_number(text: str) -> bool:
    return bool(_NUMERIC.fullmatch(_digits(text)))


class Cell(Field):
    """A cell's text and where it stands in its grid: its row from 1, and its column from 0."""

    def __init__(
        self, text: str, row: int, column: int, heading: str = "", is_turned: bool = False
    ) -> None:
        self.value: str = text.translate(INVISIBLE).strip()
        self.row, self.column, self.heading = row, column, heading
        self._is_turned, self._is_uncalculated = is_turned, isinstance(text, Uncalculated)

    @property
    def _address(self) -> dict[str, str]:
        """In the file, as a spreadsheet shows it."""
        row, rest = (self.column + 1, self.row) if self._is_turned else (self.row, self.column + 1)
        letters = ""
        while rest:
            rest, index = divmod(rest - 1, 26)
            letters = chr(ord("A") + index) + letters
        return {"row": str(row), "column": letters}

    @property
    def letter(self) -> str:
        """What the file calls this cell's column of the grid."""
        return self._address["row" if self._is_turned else "column"]

    def line(self, kind: str) -> dict[str, str]:
        """Facts that name this cell's "row" or "column" of the grid as the file has it."""
        if self._is_turned:
            kind = "column" if kind == "row" else "row"
        return {"line": kind, "at": self._address[kind]}

    def error(self, key: str, /, **facts: Any) -> InputError:
        error = CellError(key, **facts)
        error.cell = self.row, self.column
        heading = " ".join(self.heading[: limits.NAME_LENGTH].split())
        place = "sheet.place.cell" if heading else "sheet.place.bare-cell"
        return error.at(say(place, None, heading=heading, **self._address))

    @property
    def is_number(self) -> bool:
        return is_number(self.value)

    @property
    def whole(self) -> int | None:
        """A blank or a dash is 0."""
        digits = _digits(self.value)
        match = WHOLE.fullmatch("0" if digits in ("", "-") else digits)
        return int(match[1]) if match else None

    def integer(self, low: int = 0, high: int = limits.NUMBER) -> int:
        if self.whole is None:
            kind = "formula" if _digits(self.value).startswith("=") else "not-whole"
            raise self.error(f"sheet.cell.{kind}", value=quote(self.value))
        try:
            return Field(self.whole).integer(low, high)
        except InputError as error:
            raise self.error(error.key, **error.facts) from None

    def text(self) -> str:
        """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
        if self._is_uncalculated:
            raise self.error("sheet.cell.formula", value=quote(self.value))
        is_guarded = self.value.startswith("'") and self.value[1:].startswith(FORMULA_STARTS)
        return self.value[1:] if is_guarded else self.value

    def means(self, word: str) -> bool:
        """Whether this is `word` of the catalogues' `[sheet.word]`, in any language or spelling."""
        return plain(self.value) in spellings(word)

    def is_under(self, word: str) -> bool:
        return plain(self.heading) in spellings(word)
