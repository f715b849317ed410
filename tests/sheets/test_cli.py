import json
import os
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import boardgames
from boardgames import cli
from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons import lab, present

SHEET = str(boardgames.sample_sheet("rights"))
SCENARIO = """\
game = "rights"
title = "A 9 for 小明?"
players = ["Ann", "Bo", "小明"]
moves = ["offer 9", "pay # too dear"]
position.deck = [9]
"""


@pytest.fixture
def run(capsys):
    def run(*arguments):
        cli.main(list(map(str, arguments)))
        return capsys.readouterr().out

    return run


def test_score_prints_the_working(run):
    printed = run("score", "Rights", SHEET)
    assert "Cy holds 3 of pattern 10 and pays Ann 3 × 2 = 6" in printed
    assert printed.endswith("Ann 18, Bo 0 and Cy 15. Ann wins.\n")


def test_score_as_json_and_csv_with_a_house_rule(run, tmp_path):
    out = tmp_path / "out.csv"
    data = json.loads(run("score", "rights", SHEET, "--json", "--rule", "debt=true", "--csv", out))
    assert (data["scores"], data["winners"]) == ({"Ann": 18, "Bo": -3, "Cy": 15}, ["Ann"])
    assert "Bo,3,1,2,3,2,1,0,-2,-4,2,0,-2,0,-3," in out.read_text(encoding="utf-8-sig")


def test_replay_gives_moves_notes_rules_and_who_is_next(run, saved):
    printed = run("replay", saved(SCENARIO))
    assert "2. pay  # too dear\n      Bo pays 1 to refuse the 9 (10 − 1 = 9)" in printed
    assert "[Rule 7: Take or pay]" in printed
    assert "小明 is to move" in printed


@pytest.mark.parametrize("at", [0, 1, 3])
def test_the_language_may_come_anywhere(run, at):
    arguments = ["score", "rights", SHEET]
    assert "最終分數" in run(*arguments[:at], "--lang", "zh-tw", *arguments[at:])


@pytest.mark.parametrize("command", cli.cli.commands)
def test_help_comes_in_both_languages(run, command):
    assert "language" in run(command, "--help")
    assert "語言" in run(command, "--lang", "zh-TW", "--help")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score", "rihgts", SHEET], "Did you mean 'rights'?"),
        (["score", "rights", "none.csv"], "none.csv: Cannot read"),
        (["score", "rialto", SHEET], 'no column "points"'),
        (["score", "rights"], "FILE"),
        (["score", "rights", SHEET, "--rule", "debt"], "NAME=VALUE"),
        (["score", "rights", "table.csv", "--csv", "table.csv"], "the sheet being scored"),
        (["replay", SHEET], "not valid TOML"),
        (["--lang", "fr", "replay", SHEET], "en or zh-TW"),
        (["rebuild", "table.csv"], "not a notebook"),
        (["lab", "table.csv"], "Cannot make this folder"),
        (["export", "table.csv"], "table.csv"),
        (["present", "chess"], "'chess' is not known"),
        (["present", "sandbox"], "03_rights_sandbox or 04_rialto_sandbox"),
        (["dance"], "dance"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(arguments, cause, capsys, saved, monkeypatch):
    monkeypatch.chdir(saved(Path(SHEET).read_bytes()).parent)
    with pytest.raises(SystemExit) as stop:
        cli.main(arguments)
    out, err = capsys.readouterr()
    assert (stop.value.code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def replay_in_a_process(path, **options):
    command = [sys.executable, "-m", "boardgames", "replay", path]
    return subprocess.run(command, stderr=subprocess.PIPE, check=False, **options)


def test_a_narrow_console(saved):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = replay_in_a_process(saved(SCENARIO), stdout=subprocess.PIPE, env=environment)
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"(10 - 1 = 9). It moves on to \u5c0f\u660e" in done.stdout


def test_a_broken_pipe_is_quiet(saved):
    reader, writer = os.pipe()
    os.close(reader)
    done = replay_in_a_process(saved(SCENARIO), stdout=writer)
    os.close(writer)
    assert done.stderr == b""


def test_rebuild_leaves_a_failing_notebook_as_it_was(saved, capsys):
    text = nbformat.writes(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1 / 0")]))
    path = saved(text, "broken.ipynb")
    with pytest.raises(SystemExit):
        cli.main(["rebuild", str(path)])
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert path.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("words", "ours"),
    [
        ("", None),
        ("--port 8890", None),
        ("class --port 8890", "class"),
        ("--port 8890 class", "class"),
        ("--no-browser class", "class"),
        ("--port=8890 class", "class"),
    ],
)
def test_our_argument_is_told_from_the_servers(words, ours):
    assert cli.split_arguments(words.split()) == (ours, [w for w in words.split() if w != ours])


def test_lessons_are_copied_outside_a_checkout_and_never_overwritten(tmp_path, monkeypatch):
    assert lab.lessons_folder() == NOTEBOOKS
    monkeypatch.setattr(lab, "IN_CHECKOUT", False)
    monkeypatch.chdir(tmp_path)
    mine, lost, *_ = sorted(lab.lessons_folder().glob("*.ipynb"))
    assert mine.parent == tmp_path / "boardgames-lessons"
    mine.write_text("my own work", encoding="utf-8")
    lost.unlink()
    lab.lessons_folder()
    assert mine.read_text(encoding="utf-8") == "my own work"
    assert lost.read_bytes() == (NOTEBOOKS / lost.name).read_bytes()


def test_lab_and_present_open_the_translation_if_there_is_one():
    assert present.locate("2") == (NOTEBOOKS, "02_rialto_walkthrough.ipynb")
    boardgames.set_language("zh-TW")
    start = "--LabApp.default_url=/lab/tree/zh-TW/00_start_here.ipynb"
    assert start in lab.lab_arguments(NOTEBOOKS, [])
    assert present.locate("rialto walkthrough")[1] == "zh-TW/02_rialto_walkthrough.ipynb"
    assert present.locate("05")[1] == "05_score_a_real_game.ipynb"


def test_the_users_option_replaces_ours():
    theirs = "--LabApp.default_url=/lab"
    assert [a for a in lab.lab_arguments(NOTEBOOKS, [theirs]) if "default_url" in a] == [theirs]


def test_a_missing_extra_is_met_with_the_command_that_installs_it(monkeypatch):
    monkeypatch.setattr(present, "find_spec", lambda name: name == "pip" or None)
    with pytest.raises(boardgames.InputError, match=r'python.* -m pip install "voila'):
        present.present(None, [])
