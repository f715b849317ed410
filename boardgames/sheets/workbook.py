"""An xlsx workbook as a spreadsheet shows it: with what is hidden, merged or never calculated."""

import io
import warnings
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl import Workbook, load_workbook
from openpyxl.reader.excel import ExcelReader
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.functions import fromstring

from boardgames.core import limits
from boardgames.core.errors import InputError
from boardgames.sheets.grid import MOST_CELLS, Grid, Merge, Uncalculated

_TRUE = ("1", "true")


def read_workbook(content: bytes) -> list[Grid]:
    try:
        # Unless it is read-only, openpyxl makes an object of every blank in a merged range.
        values = ExcelReader(io.BytesIO(content), read_only=True, data_only=True)
        if sum(part.file_size for part in values.archive.infolist()) > limits.FILE_BYTES:
            raise InputError("sheet.file.unpacks-too-big", limit=limits.FILE_BYTES)
        with warnings.catch_warnings(action="ignore"):  # About styles, which are not read.
            values.read()
            formulas = load_workbook(io.BytesIO(content), read_only=True)
            return list(_read_worksheets(values, formulas))
    except InputError:
        raise
    except Exception as error:  # A damaged workbook makes openpyxl raise nearly anything.
        raise InputError("sheet.file.not-xlsx") from error


def _read_worksheets(values: ExcelReader, formulas: Workbook) -> Iterator[Grid]:
    cells_left = MOST_CELLS

    def spend(cells: int) -> None:
        nonlocal cells_left
        cells_left -= cells or 1
        if cells_left < 0:
            raise InputError("sheet.file.too-many-cells", limit=MOST_CELLS)

    # Programs that cannot calculate set this flag. openpyxl reports it even where it is unset.
    book = fromstring(values.archive.read(values.parser.workbook_part_name))
    is_stale = any(each.get("fullCalcOnLoad") in _TRUE for each in _find(book, "calcPr"))
    parts = {sheet.name: link.target for sheet, link in values.parser.find_sheets()}
    for shown, typed in zip(values.wb.worksheets, formulas.worksheets, strict=True):
        rows = {}
        for number, (cells, sources) in enumerate(zip(_rows(shown), _rows(typed), strict=True), 1):
            spend(len(cells))
            row = [_cell_text(*pair, is_stale) for pair in zip(cells, sources, strict=True)]
            if any(map(str.strip, row)):
                rows[number] = row
        grid = _with_layout(rows, shown, fromstring(values.archive.read(parts[shown.title])))
        spend(sum(len(merge.rows) * len(merge.columns) for merge in grid.merges))
        yield grid


def _rows(worksheet: Any) -> Any:
    worksheet.reset_dimensions()  # Some programs state a size that leaves cells out.
    return worksheet.iter_rows()


def _cell_text(cell: Any, source: Any, is_stale: bool) -> str:
    """What the cell shows. A formula that was never worked out holds nothing, or a dummy 0."""
    is_unset = (cell.value is None and cell.data_type != "str") or (is_stale and cell.value == 0)
    if source.data_type == "f" and is_unset:
        return Uncalculated(getattr(source.value, "text", source.value))
    return "" if cell.value is None else str(cell.value)


def _with_layout(rows: dict[int, list[str]], worksheet: Any, xml: Element) -> Grid:
    """A read-only worksheet tells nothing of its layout, so that comes from its XML."""
    height, width = max(rows, default=0), max(map(len, rows.values()), default=0)
    hidden = (column for column in _find(xml, "col") if _is_hidden(column, "width"))
    spans = (range(int(c.attrib["min"]) - 1, min(int(c.attrib["max"]), width)) for c in hidden)
    merges = (CellRange(merge.attrib["ref"]) for merge in _find(xml, "mergeCell"))
    return Grid(
        rows,
        worksheet.title,
        is_hidden=worksheet.sheet_state != "visible",
        hidden_rows={int(row.get("r", 0)) for row in _find(xml, "row") if _is_hidden(row, "ht")},
        hidden_columns={column for span in spans for column in span},
        merges=[
            Merge(
                cells.coord,
                range(cells.min_row, min(cells.max_row, height) + 1),
                range(cells.min_col - 1, min(cells.max_col, width)),
            )
            for cells in merges
        ],
    )


def _find(xml: Element, name: str) -> list[Element]:
    return xml.findall(f".//{{*}}{name}")


def _is_hidden(line: Element, size: str) -> bool:
    return line.get("hidden") in _TRUE or float(line.get(size, 1)) == 0
