"""Sheets as people really save them. Rights stands for both games, which share the reader."""

import io
import pickle
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgames
from boardgames import InputError, rights
from boardgames.sheets.result import score_content

CLEAN = """\
player,coins,5,6,7,8,9,10
Ann,12,3,0,1,2,0,4
Bo,3,1,2,3,2,1,0
Cy,15,0,4,0,1,5,3
"""
SCORES = {"Ann": 18, "Bo": 0, "Cy": 15}
ROWS = [[int(c) if c.isdigit() else c for c in line.split(",")] for line in CLEAN.splitlines()]
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


def lines(change):
    return "\n".join(map(change, CLEAN.splitlines()))


def workbook(*sheets, hide=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Game {number}")
        sheet.sheet_state = "hidden" if number in hide else "visible"
        for place, value in rows.items() if isinstance(rows, dict) else ():
            sheet[place] = value
        for row in rows if isinstance(rows, list) else ():
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def rewritten(content, old, new):
    """A workbook with its XML changed, as another program would have written it."""
    with zipfile.ZipFile(io.BytesIO(content)) as source:
        parts = {name: source.read(name) for name in source.namelist()}
    assert any(old in part for part in parts.values())
    with zipfile.ZipFile(changed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target:
        for name, part in parts.items():
            target.writestr(name, part.replace(old, new))
    return changed.getvalue()


WITH_FORMULA = workbook([ROWS[0], ["Ann", "=10+2", *ROWS[1][2:]], *ROWS[2:]])

MESSY = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "Excel's sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "a mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-le"),
    "UTF-16, big-endian": CLEAN.encode("utf-16-be"),
    "case and spaces": CLEAN.replace("player,coins", " PLAYER ,\xa0Coins"),
    "looser headings": CLEAN.replace("player,coins,5,6,7", "Name,Money (before):,5s,pattern 6,7.0"),
    "a blank corner": CLEAN.replace("player", ""),
    "Chinese headings": CLEAN.replace("player,coins,5", "玩家,錢幣,花紋５").encode("big5"),
    "any order": lines(lambda line: ",".join(reversed(line.split(",")))),
    "quoted": lines(lambda line: ", ".join(f'"{cell}"' for cell in line.split(","))),
    "notes": lines(lambda line: line + (",notes" if "coins" in line else ',"a;b,\nc"')),
    "a later total": lines(lambda line: line + (",money" if "coins" in line else ",99")),
    "a margin": lines(lambda line: f",{line},,"),
    "a title": "Friday; game 2, 5 May\n\n" + CLEAN,
    "a title with commas": "Ann, Bo, Cy\n" + CLEAN.replace(",", ";"),
    "blank rows": CLEAN.replace("\n", "\n\n,,,,\n"),
    "a totals row": CLEAN + "Total,30,4,6,4,5,6,7\n",
    "a footnote": CLEAN + "\nPlayed at Bo's, with cake\n",
    "blank for 0": CLEAN.replace(",0,", ",,").replace(",0\n", "\n"),
    "a dash for 0": CLEAN.replace(",0", ",-"),
    "3.0": CLEAN.replace(",3,", ",3.0,"),
    "3,00": CLEAN.replace(",", ";").replace(";3;", ";3,00;"),
    "full-width digits": CLEAN.translate(FULL_WIDTH),
    "xlsx": workbook(ROWS),
    "xlsx with a title": workbook([["Friday"], [], *([None, *row] for row in ROWS)]),
    "xlsx, on a later worksheet": workbook([["How to fill this in"]], ROWS),
    "xlsx, with a hidden copy": workbook(ROWS[:2], ROWS, hide=[0]),
    "xlsx, with a formula": rewritten(WITH_FORMULA, b"<f>10+2</f>", b"<f>10+2</f><v>12</v>"),
    "xlsx that understates its size": rewritten(workbook(ROWS), b'"A1:H4"', b'"A1:A1"'),
}


@pytest.mark.parametrize("how", MESSY)
def test_a_messy_sheet_scores_as_the_clean_one(saved, how):
    assert rights.score_sheet(saved(MESSY[how])).scores == SCORES


WESTERN = ("Renée", "José", "Émile", "Björn", "Ångström", "O’Neil", "Iván", "Søren")


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("cp1252", name) for name in WESTERN),
        *(("big5", name) for name in ("小明", "許功蓋", "魏小姐", "謝", "阿B", "Amy陳")),
        ("cp950", "約翰‧史密斯"),
        *((encoding, "小明 Zoë") for encoding in ("utf-8", "utf-16", "utf-16-le")),
    ],
)
def test_names_survive_every_encoding(saved, encoding, name):
    assert rights.score_sheet(saved(CLEAN.replace("Ann", name).encode(encoding))).winners == (name,)


@pytest.mark.parametrize("name", ["魏", "黃", "阿華", "詠睿"])
def test_a_guess_from_a_letter_or_two_is_shown_and_can_be_overruled(saved, name):
    path = saved(CLEAN.replace("Ann", name).encode("big5"))
    guessed = rights.score_sheet(path)
    assert list(guessed.scores.values()) == list(SCORES.values())
    (warning,) = guessed.warnings
    assert f": {guessed.winners[0]}." in warning and "--encoding" in warning
    stated = rights.score_sheet(path, encoding="Big5")
    assert (stated.winners, stated.warnings) == ((name,), ())


def with_names(names):
    ann, bo, cy = names.split()
    return CLEAN.replace("Ann", ann).replace("Bo", bo).replace("Cy", cy)


@pytest.mark.parametrize(
    ("encoding", "names", "told"),
    [
        ("ascii", "Ann Bo Cy", None),
        *((each, "Inês 黃華 Cy", None) for each in ("utf-8", "utf-8-sig", "utf-16")),
        ("utf-16-le", "Inês 黃華 Cy", "UTF-16-LE: Inês, 黃華"),
        ("cp1252", "Iván Raúl Cy", "Windows-1252: Iván, Raúl"),
        ("cp1252", "Inês Noël Hélène", "Windows-1252: Inês, Noël, Hélène"),
        ("big5", "小明 小華 阿美", "Big5: 小明, 小華, 阿美"),
        ("gbk", "小明 小红 阿华", "GBK: 小明, 小红, 阿华"),
    ],
)
def test_every_guess_is_named_with_what_it_gave(saved, encoding, names, told):
    result = rights.score_sheet(saved(with_names(names).encode(encoding)))
    assert list(result.scores) == names.split()
    assert [each.partition(".")[0] for each in result.warnings] == [f"Read as {told}"] * bool(told)


def test_an_encoding_that_is_never_guessed_can_be_stated(saved):
    path = saved(with_names("Иван Bo Cy").encode("cp1251"))
    assert rights.score_sheet(path, encoding="cp1251").winners == ("Иван",)


@pytest.mark.parametrize(
    ("content", "encoding", "message"),
    [
        (with_names("Ann José Cy").encode("cp1252"), "utf-8", "Read as utf-8, line 3.*--encoding"),
        (CLEAN.encode("utf-8-sig") + b"Zo\xeb", None, "Read as UTF-8, line 5.*--encoding"),
        (CLEAN.encode("utf-16")[:-1], None, "Read as UTF-16, line 4"),
        (with_names("José José Cy").encode("cp1252"), None, "twice.*Read as Windows-1252: José"),
        ("José,1".encode("cp1252"), None, "No header.*Read as Windows-1252: José"),
        *((CLEAN, name, "^encoding: .*not a known encoding") for name in ("big6", "hex", "")),
        (CLEAN, 5, "^encoding: "),
    ],
    ids=range(9),
)
def test_a_refusal_names_the_encoding(saved, content, encoding, message):
    with pytest.raises(InputError, match=message):
        rights.score_sheet(saved(content), encoding=encoding)


REFUSED = {
    "a word": (CLEAN.replace("Bo,3", "Bo,three"), r"row 3, column B \(coins\): .*'three'"),
    "a fraction": (CLEAN.replace("Bo,3", "Bo,3.5"), "row 3, column B.*whole number"),
    "perhaps thousands": (CLEAN.replace("Bo,3", "Bo,3.000"), "row 3, column B.*'3.000'"),
    "below 0": (CLEAN.replace("Bo,3", "Bo,−3"), "row 3, column B.*-3 is too low"),
    "5,000 digits": (CLEAN.replace("Bo,3", "Bo," + "9" * 5000), "row 3, column B"),
    "under a title": ("Friday\n\n" + CLEAN.replace("5,3\n", "5,x\n"), r"row 6, column H \(10\)"),
    "a name twice": (CLEAN.replace("Cy", "Ann"), "row 4, column A.*'Ann' is given twice"),
    "no name": (CLEAN.replace("Cy", ""), "row 4, column A.*no name"),
    "a long name": (CLEAN.replace("Cy", "C" * 41), "row 4, column A.*longer than 40"),
    "a name alone": (CLEAN + "Di\n", "row 5, column A.*'Di' has no numbers"),
    "a stray comma": (CLEAN.replace("Bo,3", "Bo,3,0"), "row 3, column I.*separator too many"),
    "an open quote": (CLEAN.replace("Bo", '"Bo'), "row 3: A quotation mark"),
    "a slip": (CLEAN.replace("coins", "cions"), "row 1, column B.*Is 'cions' meant"),
    "a lost column": (CLEAN.replace(",9,", ",x,"), 'row 1: .*no column "9"'),
    "a column twice": (CLEAN.replace("10\n", "10,Coins\n"), "column I.*column B both"),
    "no header": (CLEAN.partition("\n")[2], "No header"),
    "empty": ("", "No header"),
    "two players": (CLEAN.rpartition("Cy")[0], "3 to 5 players, not 2"),
    "six players": (CLEAN + "Di,1\nEd,1\nFi,1\n", "row 7, column A.*3 to 5 players, not 6"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0", "neither an .xlsx workbook nor text"),
    "old Excel": (b"\xd0\xcf\x11\xe0\xa1\xb1", "old .xls"),
    "a cut workbook": (workbook(ROWS)[:900], "damaged"),
    "two worksheets": (workbook(ROWS, ROWS), "'Game 0' and 'Game 1'"),
    "an unworked formula": (WITH_FORMULA, "row 2, column B.*no stored result"),
    "too big": (CLEAN + " " * 1_000_000, "limit of 1,000,000 bytes"),
    "too big unpacked": (rewritten(workbook(ROWS), b"Ann", b"A" * 1_000_000), "Unpacked"),
    "too wide": (workbook({f"XFD{n}": 1 for n in range(1, 200)}), "2,000,000 cells"),
}


@pytest.mark.parametrize("how", REFUSED)
def test_a_bad_sheet_is_refused_with_its_place_and_cause(saved, how):
    content, message = REFUSED[how]
    with pytest.raises(InputError, match=f"table.csv: .*{message}") as refusal:
        rights.score_sheet(saved(content))
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
    assert refusal.value.render("zh-TW") != str(refusal.value)


def test_a_refusal_names_its_cell_in_chinese(saved):
    boardgames.set_language("zh-TW")
    with pytest.raises(InputError, match="第 3 列，B 欄"):
        rights.score_sheet(saved(REFUSED["a word"][0]))


def test_a_path_that_is_no_file(tmp_path):
    for path in (tmp_path, tmp_path / "none.csv", 3):
        with pytest.raises(InputError):
            rights.score_sheet(path)


@pytest.mark.parametrize("game", ["rights", "rialto"])
@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.integers(0, 200), st.integers(0, 9), st.binary(max_size=4) | st.text(max_size=4))
def test_a_damaged_sheet_is_scored_or_refused_but_never_crashes(game, at, cut, patch):
    sample = boardgames.sample_sheet(game).read_bytes()
    patch = patch.encode("utf-8") if isinstance(patch, str) else patch
    with suppress(InputError):
        result = score_content(game, sample[:at] + patch + sample[at + cut :], "table.csv", {})
        assert set(result.winners) <= set(result.scores)
        assert score_content(game, result.to_csv(), "again.csv", {}).scores == result.scores
