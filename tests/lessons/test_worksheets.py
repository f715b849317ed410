import csv
import errno
import shutil
import signal
from itertools import islice

import pytest
from bs4 import BeautifulSoup

from boardgames.cli import main
from boardgames.lessons.handouts import handouts

NAMES = ["=1+1", "../<b>王 Ann"]


def write(folder, names, *options):
    roster = folder.with_suffix(".csv")
    roster.write_text("\n".join(["name", *names]), encoding="utf-8")
    main(["worksheets", "rights", str(folder), "--roster", str(roster), *options])
    with (folder / "key.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("worksheets") / "week"
    return folder, write(folder, NAMES)


def test_each_name_stays_text_and_has_a_page_that_matches_the_key(written):
    folder, key = written
    assert [row["name"] for row in key] == ["'=1+1"] * 6 + [NAMES[1]] * 6
    assert {path.name for path in folder.iterdir()} == {"key.csv", *(row["page"] for row in key)}
    for name, rows in zip(NAMES, (key[:6], key[6:]), strict=True):
        page = BeautifulSoup((folder / rows[0]["page"]).read_bytes(), "html.parser")
        assert page.select_one("article > p").text == name
        for row, paper in zip(rows, page.select(".paper"), strict=True):
            assert row["question"] == paper.p.text
            assert f"({row['choice']}) {row['answer']}" in [o.text for o in paper.select(".option")]
            assert row["working"] not in page.text
    assert [row["working"] for row in key[:6]] != [row["working"] for row in key[6:]]


def test_a_page_depends_on_the_name_and_the_seed_alone(written, tmp_path):
    folder, key = written
    page = key[6]["page"]
    assert write(tmp_path / "alone", NAMES[1:]) == key[6:]
    assert (tmp_path / "alone" / page).read_bytes() == (folder / page).read_bytes()
    assert write(tmp_path / "alone", NAMES[1:], "--seed", "2") != key[6:]


@pytest.fixture
def again(written, tmp_path):
    """A folder that has been written to before."""
    return shutil.copytree(written[0], tmp_path / "week")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_second_run_names_its_students_and_leaves_no_page_outside_its_key(written, again, capsys):
    dropped = written[1][0]["page"]
    shutil.copy(again / dropped, again / "kept.html")
    (again / ".0123456789abcdef.part").mkdir()
    key = write(again, NAMES[1:])
    assert contents(again).keys() == {"key.csv", key[0]["page"], "kept.html"}
    said = capsys.readouterr().err
    assert f"1 name was read: '{NAMES[1]}'." in said
    assert f"removed: {dropped}." in said and "not renewed: kept.html." in said


def test_key_and_pages_change_together_or_not_at_all(again, monkeypatch):
    before, move = contents(again), shutil.move

    def key_is_open_elsewhere(source, target):
        if source.name == "key.csv":
            raise OSError(errno.EACCES, "In use")
        move(source, target)

    monkeypatch.setattr(shutil, "move", key_is_open_elsewhere)
    with pytest.raises(SystemExit, match="2"):
        write(again, NAMES[1:], "--seed", "2")
    assert contents(again) == before

    def impatient(source, target):
        move(source, target)
        signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(shutil, "move", impatient)
    with pytest.raises(SystemExit, match="130"):
        write(again, NAMES[1:], "--seed", "2")
    assert len(after := contents(again)) == 2 and not after.items() & before.items()


def test_the_exported_worksheet_matches_its_answer_key():
    pages = {stem: BeautifulSoup(body, "html.parser") for stem, _, body in islice(handouts(), 3)}
    papers, answers = (
        pages["rights-worksheet"].select(".paper"),
        pages["rights-answers"].select("ol > li"),
    )
    assert len(papers) == 6
    for paper, answer in zip(papers, answers, strict=True):
        assert paper.p.text == answer.p.text
        assert answer.select_one(".right b").text in [box.text for box in paper.select(".option")]


@pytest.mark.parametrize("is_key", [True, False])
def test_a_teachers_own_file_is_never_replaced(written, tmp_path, capsys, is_key):
    folder, key = tmp_path / "week", written[1]
    theirs = folder / ("key.csv" if is_key else key[0]["page"])
    folder.mkdir()
    theirs.write_text(",".join([*key[0], "mark"]), encoding="utf-8-sig")
    with pytest.raises(SystemExit):
        write(folder, NAMES)
    assert "nothing was written" in capsys.readouterr().err
    assert list(folder.iterdir()) == [theirs]
    assert theirs.read_text(encoding="utf-8").endswith("mark")
