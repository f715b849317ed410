"""Finding the header: in one row or two, across the top or down the side, on any worksheet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from boardgames.core.errors import InputError
from boardgames.core.fields import quote
from boardgames.sheets.cell import is_number
from boardgames.sheets.grid import Grid
from boardgames.sheets.words import plain, spellings

_FEWEST_NAMED = 2


class Header(NamedTuple):
    grid: Grid
    row: int
    """The lower one, if there are two."""
    texts: list[str]
    named: int
    """How many of the wanted columns it names."""


def find_header(grids: Sequence[Grid], columns: Sequence[str]) -> Header:
    """The first header on a visible worksheet that names most of `columns`."""
    found = best_headers((grid for grid in grids if not grid.is_hidden), columns)
    if not found:
        faults = (grid.fault for grid in grids if grid.fault)
        raise next(faults, InputError("sheet.header.none", columns=list(columns)))
    if len(worksheets := [each.grid.worksheet for each in found if each.grid.worksheet]) > 1:
        raise InputError("sheet.header.several", names=[quote(name) for name in worksheets[:5]])
    return found[0]


def best_headers(grids: Iterable[Grid], columns: Sequence[str]) -> list[Header]:
    """One for each of the grids that tie for naming most of `columns`."""
    meanings = {spelling: column for column in columns for spelling in spellings(column)}
    found = []
    for grid in grids:
        header = _best(grid, meanings)
        if header.named < len(columns) - 1:  # The names' own heading may be left blank.
            header = max(header, _best(grid.turned(), meanings), key=lambda each: each.named)
        found.append(header)
    most = max([_FEWEST_NAMED, *(header.named for header in found)])
    return [header for header in found if header.named == most]


def _best(grid: Grid, meanings: Mapping[str, str]) -> Header:
    best = Header(grid, 0, [], 0)
    for row, texts in _candidates(grid, meanings):
        named = {meanings[word] for word in map(plain, set(texts)) if word in meanings}
        # Numbers alone, though they may be headings, are a player's row.
        if len(named) > best.named and not all(map(str.isdigit, named)):
            best = Header(grid, row, [text.strip() for text in texts], len(named))
    return best


def _candidates(grid: Grid, meanings: Mapping[str, str]) -> Iterator[tuple[int, list[str]]]:
    """Each row alone, and joined to the next if that may go on with it. The likelier is first."""

    def is_known(text: str) -> bool:
        return plain(text) in meanings

    for row, texts in grid.rows.items():
        pairs = list(zip_longest(texts, grid.rows.get(row + 1, ()), fillvalue=""))
        under = [lower.strip() for upper, lower in pairs if is_known(upper)]
        if not under:
            continue
        if row + 1 not in grid.rows or any(map(is_number, under)):
            yield row, texts
            continue
        joined = [
            lower if is_known(lower) or (lower.strip() and not is_known(upper)) else upper
            for upper, lower in pairs
        ]
        both = [(row, texts), (row + 1, joined)]
        yield from both if any(under) else reversed(both)
