"""A score sheet's header and rows, found among titles, notes and columns in any order."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from boardgames.core import limits
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, closest, fold, quote
from boardgames.core.language import any_games_key, languages, say
from boardgames.sheets.grid import Grid

PLAYER = "player"
FORMULA_STARTS = tuple("=+-@＝＋－＠")

# Three zeros after the point could as well be thousands.
_WHOLE = re.compile(r"'?([+-]?\d{1,18})(?:[.,](?:0{0,2}|0{4,}))?")
_NUMERIC = re.compile(r"'?[+-]?\d[\d.,]*")
_ASIDE = re.compile(r"\([^()]*\)|[:*]")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))
_MINUS_SIGNS = dict.fromkeys(map(ord, "−–—"), "-")


class CellError(InputError):
    """A mistake in one cell, which a form can point at."""

    cell: tuple[int, int]


class Cell(Field):
    """A cell's text and where it stands: its row from 1, and its column from 0."""

    def __init__(self, text: str, row: int, column: int, heading: str = "") -> None:
        self.value: str = text.translate(_INVISIBLE).strip()
        self.row, self.column, self.heading = row, column, heading

    @property
    def letter(self) -> str:
        letters, rest = "", self.column + 1
        while rest:
            rest, index = divmod(rest - 1, 26)
            letters = chr(ord("A") + index) + letters
        return letters

    def error(self, key: str, /, **facts: Any) -> InputError:
        error = CellError(key, **facts)
        error.cell = self.row, self.column
        heading = " ".join(self.heading[: limits.NAME_LENGTH].split())
        place = "sheet.place.cell" if heading else "sheet.place.bare-cell"
        return error.at(say(place, row=self.row, column=self.letter, heading=heading))

    @property
    def _digits(self) -> str:
        return unicodedata.normalize("NFKC", self.value).translate(_MINUS_SIGNS)

    @property
    def is_number(self) -> bool:
        return bool(_NUMERIC.fullmatch(self._digits))

    def integer(self, low: int = 0, high: int = limits.NUMBER) -> int:
        """A blank or a dash is 0."""
        digits = self._digits
        match = _WHOLE.fullmatch("0" if digits in ("", "-") else digits)
        if not match:
            kind = "formula" if digits.startswith("=") else "not-whole"
            raise self.error(f"sheet.cell.{kind}", value=quote(self.value))
        try:
            return Field(int(match[1])).integer(low, high)
        except InputError as error:
            raise self.error(error.key, **error.facts) from None

    def text(self) -> str:
        """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
        is_guarded = self.value.startswith("'") and self.value[1:].startswith(FORMULA_STARTS)
        return self.value[1:] if is_guarded else self.value

    def means(self, word: str) -> bool:
        """Whether this is `word` of the catalogues' `[word]`, in any language or spelling."""
        return _plain(self.value) in _spellings(word)

    def is_under(self, word: str) -> bool:
        return _plain(self.heading) in _spellings(word)


class Row:
    def __init__(self, sheet: "Sheet", number: int, texts: Sequence[str]) -> None:
        self._sheet, self.number, self._texts = sheet, number, texts

    def __getitem__(self, column: str | int) -> Cell:
        """By a column's name, or by its index. Cells that a short row lacks are blank."""
        index = self._sheet.columns[column] if isinstance(column, str) else column
        return Cell(_at(self._texts, index), self.number, index, _at(self._sheet.header, index))

    def __iter__(self) -> Iterator[Cell]:
        return (self[index] for index in range(len(self._texts)))


class Sheet:
    """The grid that has a header with `columns`, and that header's place in it."""

    def __init__(self, grids: Iterable[Grid], columns: Sequence[str]) -> None:
        self._grid, self.header_row = _find_header(grids, columns)
        if self._grid.fault:
            raise self._grid.fault
        self.header = [text.strip() for text in self._grid.rows[self.header_row]]
        self.columns = self._locate(columns)

    def _locate(self, columns: Sequence[str]) -> dict[str, int]:
        cells = [Cell(text, self.header_row, index) for index, text in enumerate(self.header)]
        located = {}
        for column in columns:
            alike = [cell for cell in cells if cell.means(column)]
            # Beside a column under its proper name, one under a looser name is an extra.
            proper = [cell for cell in alike if fold(cell.value) in _proper_names(column)]
            first, *others = proper or alike or [self._unnamed(column, cells, columns)]
            if others:
                raise others[0].error("sheet.header.twice", name=column, other=first.letter)
            located[column] = first.column
        return located

    def _unnamed(self, column: str, cells: list[Cell], columns: Sequence[str]) -> Cell:
        """People leave the corner above the names blank. Any other column must be named."""
        corner = next(cell.column for cell in cells if cell.value) - 1
        if column == PLAYER and corner >= 0:
            return cells[corner]
        spare = {cell.value: cell for cell in cells if not any(map(cell.means, columns))}
        for name in sorted(_proper_names(column)):
            if guess := closest(name, (text for text in spare if len(text) <= limits.NAME_LENGTH)):
                raise spare[guess].error("sheet.header.misspelt", name=column, value=quote(guess))
        place = say("sheet.place.row", row=self.header_row)
        raise InputError("sheet.header.missing", name=column).at(place)

    def rows(self) -> Iterator[Row]:
        """The rows under the header, less totals and notes."""
        last, read = self.header_row, self.columns.values()
        for number, texts in self._grid.rows.items():
            if number <= self.header_row:
                continue
            row = Row(self, number, texts)
            name = row[PLAYER]
            others = [cell for cell in row if cell.value and cell.column != name.column]
            has_numbers = any(cell.is_number for cell in others)
            is_note = not name.value or name.value.startswith("#") or number > last + 1
            if name.means("total") or (is_note and not has_numbers):
                continue
            if not has_numbers and not any(cell.column in read for cell in others):
                raise name.error("sheet.row.no-numbers", value=quote(name.value))
            if not name.value:
                raise name.error("sheet.row.no-name")
            self._check_width(row)
            last = number
            yield row

    def _check_width(self, row: Row) -> None:
        """A stray separator would shift every later number into the wrong column."""
        if not self._grid.worksheet:
            for cell in row:
                if cell.column >= len(self.header) and cell.is_number:
                    raise cell.error("sheet.row.too-long", value=quote(cell.value))


def check_players(game: str, rows: Sequence[Row], counts: range) -> None:
    if len(rows) not in counts:
        facts = {"game": game, "low": counts[0], "high": counts[-1], "n": len(rows)}
        if len(rows) > counts[-1]:
            raise rows[counts[-1]][PLAYER].error("input.player-count", **facts)
        raise InputError("input.player-count", **facts)


def _at(texts: Sequence[str], index: int) -> str:
    return texts[index] if index < len(texts) else ""


def _plain(text: str) -> str:
    """A heading without what people add to it, as in "Coins (before scoring):"."""
    if len(text) > 2 * limits.NAME_LENGTH:
        return ""
    plain = _ASIDE.sub("", fold(text.translate(_INVISIBLE)))
    return match[1] if (match := _WHOLE.fullmatch(plain)) else plain


def _wordings(word: str) -> Iterator[list[str]]:
    """The ways to write a word in each language, the proper one first."""
    return (say(_word_key(word), language, n=word).split(", ") for language in languages())


def _word_key(word: str) -> str:
    shared = f"sheet.word.{'number' if word.isdigit() else word}"
    return any_games_key(shared) or shared


@cache
def _spellings(word: str) -> Collection[str]:
    return {fold(spelling) for wording in _wordings(word) for spelling in wording}


@cache
def _proper_names(word: str) -> Collection[str]:
    return {fold(wording[0]) for wording in _wordings(word)}


def label(word: str) -> str:
    """A column's or a row's proper name in the reader's language."""
    return word if word.isdigit() else say(_word_key(word)).partition(", ")[0]


def _find_header(grids: Iterable[Grid], columns: Sequence[str]) -> tuple[Grid, int]:
    """The first row that names most of `columns`."""
    meanings = {spelling: column for column in columns for spelling in _spellings(column)}
    found = [(*_best_row(grid, meanings), grid) for grid in grids]
    most = max((count for count, _, _ in found), default=0)
    if most < 2:
        faults = (grid.fault for _, _, grid in found if grid.fault)
        raise next(faults, InputError("sheet.header.none", columns=list(columns)))
    best = [(grid, number) for count, number, grid in found if count == most]
    if len(worksheets := [grid.worksheet for grid, _ in best if grid.worksheet]) > 1:
        raise InputError("sheet.header.several", names=[quote(name) for name in worksheets[:5]])
    return best[0]


def _best_row(grid: Grid, meanings: Mapping[str, str]) -> tuple[int, int]:
    best = 0, 0
    for number, texts in grid.rows.items():
        named = {meanings[plain] for plain in map(_plain, set(texts)) if plain in meanings}
        # Numbers alone, though they name Rights' patterns, are a player's row.
        if len(named) > best[0] and not all(map(str.isdigit, named)):
            best = len(named), number
    return best
