import os

import pytest

import boardgames
from boardgames import play_out, rialto, rights
from boardgames.core.scenario import dumps
from boardgames.widgets import table
from tests.screens.clicking import Page, do

POSITION = {"players": {"Ann": {"hand": [5, 7, 9]}}}
START = rights.new_game(["Ann", "Bo", "Cy"], 1, position=POSITION)
NOTED = START.play("offer 9 # 誘餌, a bait")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def named(game, name="ours"):
    panel = table(game)
    panel.act("file name", name)
    return panel


def test_notes_survive_a_load_and_a_save():
    NOTED.save("ours.toml")
    panel = named(START)
    do(panel, "file load", "file yes", "next")
    panel.act("file name", "copy.toml")
    do(panel, "file save")
    copy = boardgames.load("copy.toml")
    assert (copy.move_count, copy.notes) == (2, {1: "誘餌, a bait"})


def test_a_file_is_replaced_only_after_a_yes(folder):
    file = folder / "ours.toml"
    file.write_text("precious", encoding="utf-8")
    panel = named(NOTED)
    assert "ours.toml already exists" in do(panel, "file save", "file save").text
    do(panel, "file no")
    panel.act("file yes")
    assert file.read_text(encoding="utf-8") == "precious"
    do(panel, "file save", "file yes")
    assert boardgames.load(file) == NOTED


def test_a_yes_does_not_carry_over_to_another_name(folder):
    for name in ("ours.toml", "theirs.toml"):
        (folder / name).write_text("precious", encoding="utf-8")
    panel = named(NOTED)
    do(panel, "file save")
    panel.act("file name", "theirs")
    panel.act("file yes")
    assert {file.read_text(encoding="utf-8") for file in folder.iterdir()} == {"precious"}


def test_a_failed_save_leaves_the_old_file_whole(folder, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    START.save("ours.toml")
    monkeypatch.setattr(os, "fsync", fail)
    assert "No space left" in do(named(NOTED), "file save", "file yes").text
    assert [boardgames.load(file) for file in folder.iterdir()] == [START]


def test_unsaved_moves_are_not_replaced_without_a_yes():
    other = rialto.new_game(["Di", "Ed"], 3)
    upload = ("file upload", "other.toml", dumps(other).encode())
    panel = table(START)
    do(panel, "spot hand 0 0", "spot table 0")
    panel.act(*upload)
    assert panel.game.name == "rights"
    do(panel, "file save")
    panel.act(*upload)
    assert panel.game == other
    assert panel.screen.live.people == ["Di", "Ed"]
    assert "The file does not say who played" in Page(panel).text
    do(panel, "file yes")
    assert panel.screen.live.people == ["Di"]


def test_friends_get_their_seats_back_covered():
    ours = table(play_out(rialto.new_game(["Ann", "Bo", "Cy"], 3)).at(20), {})
    do(ours, "uncover", "file save")
    panel = table("rialto", open_hands=True)
    page = do(panel, "file load")
    assert panel.game == ours.game and "People: Ann, Bo and Cy. Bots: none." in page.text
    assert panel.screen.live.is_covered and panel.screen.live.viewer is None
    assert "file yes" not in page.controls


def test_bots_get_their_seats_back_and_wait_for_a_click(folder):
    do(table(NOTED, {"Bo": "Random", "Cy": lambda view, moves, rng: moves[0]}), "file save")
    assert "format = 1" in (folder / "my-game.toml").read_text(encoding="utf-8")
    panel = table(START, {})
    page = do(panel, "file load")
    assert panel.screen.live.bots == {"Bo": "random"}  # This table has no such bot for Cy.
    assert "data-auto" not in page.controls["next"]
    assert "data-auto" in do(panel, "next").controls["next"]


@pytest.mark.parametrize("line", ['{"bots": 3}', "{", "[" * 5000])
def test_seats_that_cannot_be_read_go_to_people(line):
    panel = table(START)
    panel.act("file upload", "ours.toml", f"# seating: {line}\n{dumps(NOTED)}".encode())
    assert panel.game == NOTED and panel.screen.live.bots == {}


def test_undone_moves_are_not_replaced_without_a_yes():
    panel = table(START, {}, open_hands=True)
    do(panel, "spot hand 0 0", "play offer 5", "play pay", "undo", "undo", "file save")
    assert "is not saved" in do(panel, "file load").text
    assert "is not saved" not in do(panel, "redo", "play take").text
    panel.act("file yes")
    assert panel.game.moves == ("offer 5", "take")


@pytest.mark.parametrize(
    ("name", "act", "words"),
    [
        (" ", "file save", "Type a file name first."),
        ("absent", "file load", "absent.toml: Cannot read this file"),
        ("no/such/folder", "file save", "Cannot write this file"),
    ],
)
def test_a_bad_name_is_explained(name, act, words):
    assert words in do(named(NOTED, name), act).text


@pytest.mark.filterwarnings("error:Read as")
def test_an_upload_in_a_doubtful_encoding_says_so():
    panel = table(START)
    text = 'game = "rights"\nplayers = ["陳家豪", "Bo", "Cy"]\n'
    panel.act("file upload", "old.toml", text.encode("big5"))
    assert "Read as Big5: 陳家豪" in Page(panel).text


def test_a_bad_upload_names_the_file_and_keeps_the_game():
    panel = table(NOTED)
    panel.act("file upload", "bad.toml", b'game = "rights"\nplayers = ["A"]')
    assert "bad.toml: players: Rights takes 3 to 5 players, not 1." in Page(panel).text
    assert panel.game == NOTED
