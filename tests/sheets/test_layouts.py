"""Sheets laid out another way are read, and whatever is left out or assumed is said."""

import io
import re

import openpyxl
import pytest

import boardgames
from boardgames import InputError, rialto, rights
from boardgames.sheets.result import score_content
from tests.sheets.test_reading import CLEAN, ROWS, SCORES, rewritten

RIALTO = boardgames.sample_sheet("rialto").read_text(encoding="utf-8")
VENICE = [[int(c) if c.isdigit() else c or None for c in r.split(",")] for r in RIALTO.splitlines()]
PUBLISHED = {"White": 67, "Red": 61, "Green": 56, "Yellow": 50}
DI = ["Di", 0, 0, 0, 3, 0, 0, 0]


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def text(rows):
    return "\n".join(",".join("" if c is None else str(c) for c in row) for row in rows).encode()


def book(rows, hide="", merge="", **cells):
    workbook = openpyxl.Workbook()
    sheet = workbook.active
    for row in rows:
        sheet.append(row)
    for line in hide.split():
        lines = sheet.row_dimensions if line.isdigit() else sheet.column_dimensions
        lines[int(line) if line.isdigit() else line].hidden = True
    for span in merge.split():
        sheet.merge_cells(span)
    for place, value in cells.items():
        sheet[place] = value
    workbook.save(content := io.BytesIO())
    return content.getvalue()


def with_column(rows, *column):
    return [[*row, cell] for row, cell in zip(rows, column, strict=True)]


def score(game, content, **rules):
    return score_content(game, content, "table", rules)


TWO_ROWS = [["player", "coins", "cards", *[None] * 5], [None, None, *range(5, 11)], *ROWS[1:]]
PAD = turned(ROWS)

SAME = {
    "a score pad": text(PAD),
    "a pad with a blank corner": text([[None, *PAD[0][1:]], *PAD[1:]]),
    "a pad with any corner, a title and a note": text(
        [["Friday"], [], ["Rights", *PAD[0][1:]], *PAD[1:], [], ["With cake"]]
    ),
    "a pad with notes": text(with_column(PAD, "notes", "before scoring", *[None] * 6)),
    "a pad with its totals": text([*PAD, ["total", 18, 0, 15]]),
    "a pad in a workbook": book(PAD),
    "two header rows": text(TWO_ROWS),
    "two merged header rows": book(TWO_ROWS, merge="A1:A2 B1:B2 C1:H1"),
    "a remark in the second row": text([TWO_ROWS[0], ["", "(before)", *range(5, 11)], *ROWS[1:]]),
    "a pad with two header columns": text(turned(TWO_ROWS)),
    "a merged title": book([["Friday"], *ROWS], merge="A1:H1"),
}


@pytest.mark.parametrize("how", SAME)
def test_another_layout_gives_the_same_result(how):
    assert score("rights", SAME[how]) == score("rights", CLEAN.encode())


@pytest.mark.parametrize(
    "rows",
    [
        turned(VENICE),
        [[*VENICE[0][:6], "councilmen"], [*[None] * 6, *VENICE[0][6:]], *VENICE[1:]],
    ],
)
def test_rialto_in_another_layout_keeps_its_districts(rows):
    assert score("rialto", text(rows)) == rialto.score_sheet(boardgames.sample_sheet("rialto"))


def test_a_pads_mistake_is_placed_as_the_spreadsheet_shows_it():
    with pytest.raises(InputError, match=r"row 2, column C \(coins\).*'x'"):
        score("rights", text(PAD).replace(b"12,3", b"12,x"))


SAID = {
    "a sum of the coins": (text([*ROWS, ["Sum", 30]]), "Row 5, 'Sum', adds up"),
    "a sum by another name": (text([*ROWS, ["Gesamt", 30, 4, 6, 4, 5, 6, 7]]), "'Gesamt', adds"),
    "a sum with no name": (text([*ROWS, [None, 30]]), "Row 5"),
    "a player called Total": (text([*ROWS, ["Total", *DI[1:]]]), "'Total'.*If it is a player"),
    "a pad's sums": (text(with_column(PAD, "all", 30, 4, 6, 4, 5, 6, 7)), "Column E, 'all'"),
    "a player above the header": (text([DI, *ROWS]), "Row 1, 'Di', comes before"),
    "a hidden row": (book([*ROWS, DI], hide="5"), "Row 5, 'Di', is hidden"),
    "a pad's hidden player": (book(turned([*ROWS, DI]), hide="E"), "Column E, 'Di', is hidden"),
    "a hidden old column": (
        book(with_column(ROWS, "coins", 1, 2, 3), hide="I"),
        "Column I, 'coins', is hidden, so it was left out",
    ),
    "a hidden column that counts": (book(ROWS, hide="C"), "Column C, '5', is hidden, but"),
    "a column of other numbers": (text(with_column(ROWS, "bonus", 1, 2, 3)), "Column I, 'bonus'"),
    "merged numbers": (book(ROWS, merge="F2:F3"), "F2:F3 are merged, so 2 was read"),
    "totals that are wrong": (text(with_column(ROWS, "total", 18, 1, 15)), "Bo 1 and Cy 15, are"),
}


@pytest.mark.parametrize("how", SAID)
def test_what_is_left_out_or_assumed_is_said(how):
    content, warning = SAID[how]
    result = score("rights", content)
    (doubt,) = result.doubts
    assert result.scores == SCORES
    assert re.search(warning, doubt.text) and doubt.render("zh-TW") != doubt.text


def test_a_refusal_names_the_row_that_was_left_out():
    with pytest.raises(InputError, match=r"not 2\. Row 4, 'Total', was taken for a total"):
        score("rights", CLEAN.replace("Cy", "Total").encode())


def test_a_third_player_may_equal_the_first_two_together():
    sheet = "player,coins,5,6,7,8,9,10\nA,5,,,,,3\nB,10,,,,,,3\nC,15,,,,,3,3"
    assert score("rights", sheet.encode()).scores == {"A": 5, "B": 10, "C": 15}


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("player,coins", "小明 小红 阿华"),
        ("玩家,钱币", "小明 小红 阿华"),
        ("玩家,錢幣", "小明 許功蓋 阿華"),
    ],
)
def test_gbk(heading, names):
    rows = ([name, *row[1:]] for name, row in zip(names.split(), ROWS[1:], strict=True))
    content = text([[heading, *range(5, 11)], *rows]).decode().encode("gbk")
    assert score("rights", content).scores == dict(zip(names.split(), (18, 0, 15), strict=True))


def test_merged_gold_counts_for_each_player():
    result = score("rialto", book(VENICE, merge="D3:D5 A6:F6"))
    assert result.scores == PUBLISHED and "D3:D5" in result.warnings[0]


def test_a_hidden_seventh_district_is_left_out():
    result = score("rialto", book(with_column(VENICE, "old", 1, 0, 0, 0, 9), hide="M"))
    assert result.scores == PUBLISHED and "'old', is hidden" in result.warnings[0]


def test_a_dummy_0_is_told_from_a_calculated_one():
    content = rewritten(book(ROWS, D2="=1-1"), b"<f>1-1</f>", b"<f>1-1</f><v>0</v>")
    with pytest.raises(InputError, match=r"row 2, column D.*never calculated"):
        score("rights", content)
    assert score("rights", rewritten(content, b' fullCalcOnLoad="1"', b"")).scores == SCORES


def test_a_row_of_formulas_is_no_footnote():
    with pytest.raises(InputError, match=r"row 6, column.*never calculated"):
        score("rights", book([*ROWS, [], ["Di", *["=Other!A1"] * 7]]))


def test_a_name_that_was_never_calculated():
    with pytest.raises(InputError, match=r"row 2, column A.*never calculated"):
        score("rights", book(ROWS, A2="=Names!A1"))


def test_a_wrong_total_under_another_deck_is_only_warned_of():
    sheet = "player,coins,5,6,7,8,9,10,total\nAnn,10,8,0,0,0,0,0,1\nBo,10,0,3\nCy,10,0,0,3\n"
    result = score_content("rights", sheet.encode(), "table", {"cards": {5: 8}})
    assert result.scores == {"Ann": 10, "Bo": 10, "Cy": 10}
    assert [doubt.key for doubt in result.doubts] == ["sheet.note.other-totals"]


@pytest.mark.parametrize(
    ("saved_with", "opened_with", "advice"),
    [
        ({"tied_majority": "pay-each"}, {}, "tied_majority=pay-each"),
        ({"debt": True}, {"tied_majority": "pay-each"}, "debt=True"),
        ({}, {"debt": True}, "no house rule"),
        ({}, {"fee": 4}, "no house rule"),
        ({"fee": 3, "debt": True}, {"fee": 3}, "fee=3 and debt=True"),
    ],
)
def test_an_export_opened_under_other_rules_says_so(saved_with, opened_with, advice):
    export = rights.score_sheet(boardgames.sample_sheet("rights"), **saved_with).to_csv()
    (warning,) = score("rights", export, **opened_with).warnings
    assert advice in warning
    assert score("rights", export, **saved_with).warnings == ()
