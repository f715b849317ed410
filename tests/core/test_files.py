"""Saving does no more than was asked, and stays inside a presented folder."""

import os
from pathlib import Path

import pytest

import boardgames
from boardgames import InputError, rights
from boardgames.core import files
from boardgames.widgets import table

GAME = rights.new_game(["Ann", "Bo", "Cy"], 7)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "lessons").mkdir()
    monkeypatch.chdir(tmp_path / "lessons")
    return tmp_path / "lessons"


@pytest.fixture
def old():
    Path("ours.toml").write_bytes(b"precious")
    return Path("ours.toml")


def test_a_read_only_file_is_kept(old):
    old.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        GAME.save(old)
    assert old.read_bytes() == b"precious"


def test_another_users_file_is_kept(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(InputError, match="someone else"):
        GAME.save(old)
    assert old.read_bytes() == b"precious"


def test_an_overwrite_keeps_the_mode_and_the_link(old):
    old.chmod(0o640)
    Path("link.toml").symlink_to(old)
    GAME.save("link.toml")
    assert (boardgames.load(old), old.stat().st_mode & 0o777) == (GAME, 0o640)


def test_an_overwrite_on_a_drive_without_modes(old, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError

    monkeypatch.setattr(os, "chmod", refuse)
    monkeypatch.setattr(os, "chown", refuse)
    GAME.save(old)
    assert boardgames.load(old) == GAME


@pytest.mark.parametrize("name", ["pipe", "zh-TW", "zh-TW/", "new/"])
def test_only_a_file_is_written(folder, name):
    os.mkfifo("pipe")
    Path("zh-TW").mkdir()
    with pytest.raises(InputError, match="not a file"):
        GAME.save(name)
    assert Path("pipe").is_fifo() and len(list(folder.rglob("*"))) == 2


def test_the_file_bar_takes_no_folder_for_a_name(folder):
    Path("zh-TW").mkdir()
    panel = table(GAME)
    panel.act("file name", "zh-TW/")
    panel.act("file save")
    assert "not a file" in panel.page["html"] and not list(folder.rglob("*.toml"))


def test_a_tilde_is_home_only_before_a_slash(folder, monkeypatch):
    monkeypatch.setenv("HOME", str(folder.parent))
    for name in ("~$ours.toml", "~root", "~/ours.toml"):
        GAME.save(name)
        assert boardgames.load(name) == GAME
    assert sorted(path.name for path in folder.iterdir()) == ["~$ours.toml", "~root"]


def test_a_name_that_promises_another_format_is_warned_of():
    with pytest.warns(UserWarning, match=r'game\.picture\(\)\.save\("board.png"\)'):
        GAME.save("board.PNG")
    with pytest.warns(UserWarning, match="holds CSV"):
        rights.score_sheet(boardgames.sample_sheet("rights")).save("scores.xlsx")


@pytest.mark.parametrize("name", ["../out", "{parent}/out", "~/out", "door/out", "../lessons2/out"])
def test_nothing_outside_a_presented_folder_is_read_or_written(folder, monkeypatch, name):
    name = name.format(parent=folder.parent) + ".toml"
    monkeypatch.setenv("HOME", str(folder.parent))
    Path("door").symlink_to(folder.parent)
    Path("../lessons2").mkdir()
    GAME.save(name)
    monkeypatch.setenv(files.FOLDER_VARIABLE, str(folder))
    panel = table(GAME.play(GAME.legal_moves[0]))
    panel.act("file name", name)
    for action in ("file save", "file load"):
        panel.act(action)
        assert "outside the folder" in panel.page["html"]
    with pytest.raises(InputError, match="outside the folder"):
        panel.game.save(name)
    monkeypatch.delenv(files.FOLDER_VARIABLE)
    assert boardgames.load(name) == GAME


def test_a_presented_lesson_has_its_folder_and_the_samples(folder, monkeypatch):
    monkeypatch.setenv(files.FOLDER_VARIABLE, str(folder))
    GAME.save("../lessons/ours.toml")
    assert boardgames.load("ours.toml") == GAME
    sample = boardgames.sample_sheet("rights")
    assert rights.score_sheet(sample).winners == ("Ann",)
    with pytest.raises(InputError, match="outside the folder"):
        files.allowed(sample)
