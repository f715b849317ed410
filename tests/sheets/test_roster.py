import pytest
from openpyxl import Workbook

from boardgames import InputError
from boardgames.sheets.roster import read_roster


def roster(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "class.csv"
    path.write_bytes(text.encode(encoding))
    return read_roster(path)


@pytest.mark.parametrize(
    ("text", "encoding", "names"),
    [
        ("Ann\n\n007\n", "utf-8", ("Ann", "007")),
        ('name\r\n"Lee, Ann"\r\n\'=1+1\r\n', "utf-8-sig", ("Lee, Ann", "=1+1")),
        ("Class 3B\nid;Student;mark\n1;Zoë;2,5\n2;Bo;3\n", "utf-16", ("Zoë", "Bo")),
        ("Student,Name\n4711,Ann\n", "utf-8", ("Ann",)),
        ("First name,Last name,id\nAnn,Lee,1\nAnn,Wu,2\n", "utf-8", ("Ann Lee", "Ann Wu")),
        ("Name\tSurname\nAnn\tLee\nAnn\t\n", "utf-8", ("Ann Lee", "Ann")),
        ("座號,姓名\n1,王小明\n2,陳美玲\n3,林志豪\n", "cp950", ("王小明", "陳美玲", "林志豪")),
    ],
)
def test_names_are_found_as_people_list_them(tmp_path, text, encoding, names):
    assert roster(tmp_path, text, encoding) == (names, ())


def test_a_doubtful_encoding_is_told(tmp_path):
    _, (note,) = roster(tmp_path, "name\nAnn\n黃\n", "big5")
    assert "encoding is uncertain" in note.text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "No names"),
        ("name\n", "No names"),
        ("1,Ann\n2,Bo\n", 'heading "name"'),
        ("name\nAnn\nLee, Bo\n", "row 3, column B: 'Bo' lies beyond"),
        ("name\nAnn\nAnn\n", "row 3, column A: 'Ann'"),
        ('name\nAnn\n"Bo\nCy\n', "quotation mark"),
        ("\n".join(f"n{n}" for n in range(501)), "at most 500"),
    ],
    ids=range(7),
)
def test_a_doubtful_roster_is_refused_with_its_place(tmp_path, text, complaint):
    with pytest.raises(InputError, match=f"class.csv: .*{complaint}"):
        roster(tmp_path, text)


def test_a_workbooks_rows_that_are_left_out_are_told(tmp_path):
    book = Workbook()
    for row in (["id", "Name"], [1, "Ann"], [2, "Gone"], [3, None], [3, "Total"]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(tmp_path / "class.xlsx")
    names, left_out = read_roster(tmp_path / "class.xlsx")
    assert names == ("Ann",)
    assert [note.text[:5] for note in left_out] == ["Row 3", "Row 4", "Row 5"]
