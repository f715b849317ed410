import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import boardgames
from boardgames import cli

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
    assert "Cy pays Ann for 3 cards of pattern 10: 3 × 2 = 6" in printed
    assert printed.endswith("Ann 18, Bo 0 and Cy 15. Ann wins.\n")


def test_score_as_json_and_csv_with_a_house_rule(run, tmp_path):
    out = tmp_path / "out.csv"
    data = json.loads(run("score", "rights", SHEET, "--json", "--rule", "debt=true", "--csv", out))
    assert (data["scores"], data["winners"]) == ({"Ann": 18, "Bo": -3, "Cy": 15}, ["Ann"])
    assert "Bo,3,1,2,3,2,1,0,-2,-4,2,0,-2,0,-3," in out.read_text(encoding="utf-8-sig")


def test_a_house_rule_may_be_a_number_or_a_list_and_is_marked(run, saved):
    printed = run("score", "rights", SHEET, "--rule", "fee=1", "--rule", "debt=True")
    assert printed.startswith("House rules") and "3 cards of pattern 10: 3 × 1 = 3" in printed
    assert "House rules" in run("replay", saved(SCENARIO + "rules.fee = 4"))
    rialto = boardgames.sample_sheet("rialto")
    scores = json.loads(run("score", "rialto", rialto, "--json", "--rule", "payout=[100]"))[
        "scores"
    ]
    assert scores["Yellow"] == 9 + 1 + 10 + 8 + 11  # Points, gold, buildings, districts 2 and 5.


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
        (["score", "rights", "~$ours.csv"], "~$ours.csv: Cannot read"),
        (["replay", "~nobody-at-all/game.toml"], "Cannot read"),
        (["replay", "loop"], "symbolic links"),
        (["score", "rights", SHEET, "--csv", "loop"], "symbolic links"),
        (["lab", "loop/class"], "Cannot make this folder"),
        (["export", "loop/site"], "loop"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(arguments, cause, capsys, saved, monkeypatch):
    monkeypatch.chdir(saved(Path(SHEET).read_bytes()).parent)
    Path("loop").symlink_to("loop")
    with pytest.raises(SystemExit) as stop:
        cli.main(arguments)
    out, err = capsys.readouterr()
    assert (stop.value.code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_replay_tells_a_warning_as_a_plain_line(capsys, saved):
    path = saved('game = "rights"\nplayers = ["阿華", "Bo", "Cy"]\n'.encode("big5"))
    cli.main(["replay", str(path)])
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("boardgames: Read as")


def test_an_encoding_can_be_stated(run, saved):
    assert "詠睿 is to move" in run(
        "replay", saved(SCENARIO.replace("小明", "詠睿").encode("big5")), "--encoding", "big5"
    )
    sheet = saved(Path(SHEET).read_text(encoding="utf-8").replace("Ann", "詠睿").encode("big5"))
    assert run("score", "rights", sheet, "--encoding", "big5").endswith("詠睿 wins.\n")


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
