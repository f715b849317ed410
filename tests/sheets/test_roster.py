import random
from contextlib import suppress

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
        ("座號,姓名\n1,王小明\n2,陳美玲\n3,林志豪\n", "utf-8", ("王小明", "陳美玲", "林志豪")),
    ],
)
def test_names_are_found_as_people_list_them(tmp_path, text, encoding, names):
    assert roster(tmp_path, text, encoding) == (names, ())


def test_a_few_chinese_names_among_english_ones_are_read_and_shown(tmp_path):
    names = ("陳家豪", "林雅婷", *(f"Daniel Wright{'s' * n}" for n in range(22)))
    read, (note,) = roster(tmp_path, "\n".join(["Name", *names]), "big5")
    assert read == names and note.text.startswith("Read as Big5: 陳家豪, 林雅婷.")


def test_chinese_headings_in_big5(tmp_path):
    names, (note,) = roster(tmp_path, "座號,姓名\n1,王小明\n2,陳美玲\n3,林志豪\n", "cp950")
    assert names == ("王小明", "陳美玲", "林志豪") and "Read as Big5" in note.text


def test_a_stated_encoding_is_taken(tmp_path):
    (tmp_path / "class.csv").write_text("name\nAnn\n黃\n", encoding="big5")
    assert read_roster(tmp_path / "class.csv", encoding="big5") == (("Ann", "黃"), ())


CANVAS = """Student,ID,Section,Quiz 1/,,,Manual Posting/    Points Possible,,,10.00/\
"Okafor, Nia",501,A,9/"Lindqvist, Per",502,A,/"Student, Test",599,A,"""

# A slash ends a line. Each case has the names, and what its notes must mention.
LISTS = {
    "two blocks": ("No,Name,,No,Name/1,Ann,,3,Cy/2,Bo,,4,Di", "Ann/Cy/Bo/Di", "B and E"),
    "uneven blocks, in parts": ("First,Last,First,Last/A,B,C,D/E,F,,", "A B/C D/E F", "A and C"),
    "a block under another heading": ("Name (7A),Name (7B)/Ann,Bo", "Ann", "Column B"),
    "a block under a numbered heading": ("Name,Name2/Ann,Bo", "Ann", "Column B"),
    "Canvas": (CANVAS, "Okafor, Nia/Lindqvist, Per", "Row 2/Points Possible/Student, Test"),
    "a test student in parts": ("Last name,First name/Lee,Ann/Student,Test", "Lee Ann", "Test"),
    "two classes": ("7A/Name/Ann/Bo//7B/Name/Cy", "Ann/Bo/Cy", "'7B'/'Name'"),
    "two named classes": ("Name/Ann//Otters/Name/Cy", "Ann/Cy", "'Otters'/'Name'"),
    "classes under one heading": ("Name/7A/Ann/Bo/Period 2/Cy", "Ann/Bo/Cy", "7A/Period 2"),
    "a heading on each page": ("Name/Ann/Bo/Name/Cy", "Ann/Bo/Cy", "'Name'"),
    "other columns in the second class": ("No,Name/1,Ann//Name,No/Bo,1", "Ann/Bo", "'Name'"),
    "a heading sorted in": ("Ann/Name/Zoe", "Zoe", "'Ann', comes before"),
    "a title": ("Ms Lee's class/Ann/Bo", "Ann/Bo", "Ms Lee's class"),
    "a title with a number": ("Maths 101, autumn/Ann Lee/Bo Wu", "Ann Lee/Bo Wu", "Maths 101"),
    "a title set apart": ("Board games//Ann/Bo", "Ann/Bo", "Board games"),
    "a Chinese title": ("七年甲班/王小明/班超", "王小明/班超", "七年甲班"),
    "a title like a heading": ("Students/No,Name/1,Ann", "Ann", ""),
    "a footer": ("Name/Ann/Bo/Teacher: Ms Lee", "Ann/Bo", "Teacher"),
    "groups": ("Group 1/Group 2/Group 3", "Group 1/Group 2/Group 3", ""),
    "simplified Chinese": ("学号,学生姓名/1,王小明", "王小明", ""),
    "名單": ("名單/王小明/陳美玲", "王小明/陳美玲", ""),
    "a role": ("Name,Role/Ann,Student/Bo,Student", "Ann/Bo", ""),
    "a number under Student": ("Student,Full name/S1001,Ann Smith", "Ann Smith", ""),
    "a whole name and a surname": ("Name,Last name/Ann Smith,Smith", "Ann Smith", ""),
    "the same in Chinese": ("姓名,姓/王小明,王", "王小明", ""),
    "a surname under Name": ("Name,First Name/Okafor,Nia/Chen,Wei", "Nia Okafor/Wei Chen", ""),
    "a whole name and a nickname": ("Name,First name/Robert Lee,Bob", "Robert Lee", ""),
    "empty columns for the parts": ("Name,First name,Last name/Ann Lee,,", "Ann Lee", ""),
    "surname first": ("Okafor, Nia/de la Cruz, Ana Maria", "Okafor, Nia/de la Cruz, Ana Maria", ""),
    "surname first, headed": ("Name/Okafor, Nia/Chen, Wei", "Okafor, Nia/Chen, Wei", ""),
    "surname first, with a test": ("Chen, Wei/Student, Test", "Chen, Wei", "Student, Test"),
    "one comma": ("Ann Lee/Bo King, Jr./Cy Wu", "Ann Lee/Bo King, Jr./Cy Wu", ""),
    "a margin": (",Ann,/,Bo,", "Ann/Bo", ""),
    "namesakes": ("No,Name,ID/1,Wei,71/2,Wei,72/3,Nia,73", "Wei (71)/Wei (72)/Nia", ""),
    "namesakes with no number": ("Name,ID,Email/Wei,,a@b/Wei,,c@d", "Wei (a@b)/Wei (c@d)", ""),
}


@pytest.mark.parametrize("how", LISTS)
def test_no_student_is_lost_or_invented(tmp_path, how):
    text, names, told = LISTS[how]
    read, notes = roster(tmp_path, text.replace("/", "\n"))
    assert "/".join(read) == names
    for words, note in zip(filter(None, told.split("/")), notes, strict=True):
        assert words in note.text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "No names"),
        (",,\n,,\n", "No names"),
        ("name\n", "No names"),
        ("1,Ann\n2,Bo\n", 'heading "name"'),
        ("name\nAnn\nLee, Bo\n", "row 3, column B: 'Bo' lies beyond"),
        ("name\nAnn\nAnn\n", "row 3, column A: 'Ann'"),
        ('name\nAnn\n"Bo\nCy\n', "quotation mark"),
        ("\n".join(f"n{n}" for n in range(501)), "at most 500"),
        ("No,Name,ID\n1,Wei,71\n2,Wei,71\n", r"row 3, column B: 'Wei \(71\)' is given twice"),
        ("Ann Lee, Bo Wu\nCy Ng, Di Ho\n", "one on each line"),
        ("Ann,red\nBo,blue\n", 'heading "name"'),
    ],
    ids=range(11),
)
def test_a_doubtful_roster_is_refused_with_its_place(tmp_path, text, complaint):
    with pytest.raises(InputError, match=f"class.csv: .*{complaint}"):
        roster(tmp_path, text)


def test_any_jumble_is_read_or_refused_and_nobody_is_left_out_in_silence(tmp_path):
    cells = ["Name", "Student", "First name", "Surname", "ID", "7B", "1", '"', "", "", "Bo", " Cy"]
    pick = random.Random(1)
    for _ in range(300):
        rows = [",".join(pick.choices(cells, k=pick.randint(1, 3))) for _ in range(4)]
        with suppress(InputError):
            names, notes = roster(tmp_path, "\n".join(["Name,ID,Mark", "Ann", *rows]))
            assert "Ann" in f"{names} {notes}", rows


def test_a_workbooks_rows_that_are_left_out_are_told(tmp_path):
    book = Workbook()
    for row in (["id", "Name"], [1, "Ann"], [2, "Gone"], [3, None], [3, "Total"]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.create_sheet("7B").append([1, "Bo"])
    book.save(tmp_path / "class.xlsx")
    names, left_out = read_roster(tmp_path / "class.xlsx")
    assert names == ("Ann",)
    assert [note.text[:5] for note in left_out] == ["The w", "Row 3", "Row 4", "Row 5"]
