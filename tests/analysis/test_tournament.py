import os
import subprocess
import sys
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from boardgames import InputError, tournament
from boardgames.analysis.game_bots import bots_of
from boardgames.analysis.simulation.tournament import tables
from boardgames.analysis.user_code import entrant
from boardgames.analysis.user_code.submissions import read_submissions

BOT = "def bot(view, legal_moves, rng):\n    "
SUBMISSIONS = {
    "good": (BOT + "print('hello'); return legal_moves[0]", ""),
    "loops": (BOT + "while True: pass", "Too slow"),
    "raises": (BOT + "return 1 / 0", "ZeroDivisionError: division by zero (line 2)"),
    "exits": ("import os\n" + BOT + "os._exit(3)", "Exited"),
    "cheats": (BOT + "return 'keep 11'", "illegal move 'keep 11'"),
    "typo": ("def bot(:", "Would not import. Raised SyntaxError"),
    "nameless": ("def my_bot(): ...", "no function called bot"),
}


def test_each_failure_forfeits_with_its_reason_and_the_run_goes_on(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(entrant, "_LIVES", 1)
    monkeypatch.setattr(entrant, "SECONDS_TO_LOAD", 300)
    for name, (source, _) in SUBMISSIONS.items():
        (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
    (tmp_path / "._good.py").write_bytes(b"\0")  # What macOS leaves in a zip file.
    standings = tournament("rights", tmp_path, games=10, seconds_per_move=2)
    assert list(standings) == ["bot", "games", "win", "low", "high", "forfeits", "reason"]
    assert standings.games.tolist() == [2 * 3] * 7  # Two deals, from each of three seats.
    assert standings.bot[0] == "good" and standings.win.tolist() == [1] + [0] * 6
    assert standings.forfeits.tolist() == [0] + [6] * 6
    for row in standings.itertuples():
        assert SUBMISSIONS[row.bot][1] in row.reason
    assert capfd.readouterr().out == "" and not (tmp_path / "__pycache__").exists()


def write(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(source, encoding="utf-8")


def test_all_that_a_folder_holds_plays_or_is_named_with_the_reason(tmp_path):
    first = BOT + "return legal_moves[0]"
    helped = "from {} import pick\n" + BOT + "return pick(legal_moves)"
    helper = "# For my bot.\ndef pick(moves): return moves[0]"
    files = {"FAY.PY": helped.format("helpers"), "helpers.py": helper, "eve.py.txt": first}
    write(tmp_path, files | {"gus/bot.py": helped.format("own"), "gus/own.py": helper})
    write(tmp_path, {"dev.ipynb": "{}"})
    with pytest.warns(UserWarning, match=r"dev\.ipynb: A notebook.*\n.*helpers\.py: It defines no"):
        standings = tournament("rights", tmp_path, games=3, seconds_per_move=300)
    assert sorted(standings.bot) == ["FAY", "eve", "gus"] and not standings.forfeits.any()
    assert list(standings.attrs["left_out"]) == ["dev.ipynb", "helpers.py"]


def test_no_submission_is_lost_to_its_name_or_its_wrapping(tmp_path):
    plays = {"ann": "ann.py", "ann.py.txt": "ann.py.txt", "bo": "bo.py.py", "cy": "cy/cy/mine.py"}
    plays |= {"di": "di/Bot.py", "j.lee": "j.lee.pyw"}
    others = ["di/old.py", "ed/a.py", "ed/b.py", "flo/bot.docx", "gil.zip", "hal.txt", "_ivy.py"]
    litter = ["__MACOSX/ann.py", ".DS_Store", "cy/.ipynb_checkpoints/mine.py", "__init__.py"]
    write(tmp_path, dict.fromkeys([*plays.values(), *others, *litter], BOT + "..."))
    write(tmp_path, {"jo.py": "from ann import *", "kit.py": ""})
    entries, left_out = read_submissions(tmp_path)
    assert entries == {name: tmp_path / file for name, file in (plays | {"jo": "jo.py"}).items()}
    assert list(left_out) == ["_ivy.py", "ed", "flo", "gil.zip", "hal.txt", "kit.py"]
    assert "a.py and b.py" in left_out["ed"] and "Unpack" in left_out["gil.zip"]


def test_a_bot_may_print_though_the_consoles_own_streams_have_stopped_working():
    script = (
        "import sys\n"
        "from boardgames.analysis.user_code.entrant import _silence\n"
        "sys.stdout = sys.stderr = sys.stdin = object()\n"
        "_silence()\n"
        "print('詠睿'); print('x', file=sys.stderr); assert sys.stdin.read() == ''"
    )
    assert subprocess.check_output([sys.executable, "-c", script]) == b""


def test_a_process_that_is_dying_already_is_stopped_quietly(monkeypatch):
    def refuse(pid, signal, kill=os.kill):
        kill(pid, signal)
        raise PermissionError

    guest = entrant.Entrant(print, 1)
    guest.start()
    process = guest._process
    monkeypatch.setattr(os, "kill", refuse)
    guest.stop()
    assert not process.is_alive()


def test_a_bot_sees_all_its_events_and_a_forfeit_costs_only_that_game():
    def shy(view, legal_moves, rng):
        assert view.events[0].rule == "rialto.setup" and len(view.events) < 600
        if view.player == "Bo":
            raise ValueError("not this seat")
        return bots_of(view.ruleset.name).heuristic(view.state, legal_moves, rng)

    standings = tournament("rialto", {"shy": shy, "dice": "random"}, games=4, seconds_per_move=300)
    row = standings.set_index("bot").loc["shy"]
    assert (row.games, row.forfeits, row.win) == (4, 2, 0.5) and "not this seat" in row.reason


@pytest.mark.parametrize(
    ("bots", "seats", "deals"), [(30, 3, 10), (30, 5, 30), (4, 3, 6), (3, 3, 2)]
)
def test_tables_are_balanced(bots, seats, deals):
    games = list(tables([str(n) for n in range(bots)], seats, deals, Random(1)))
    sittings = Counter((deal, *place) for deal, table in games for place in enumerate(table))
    assert len(sittings) == deals * seats * bots and set(sittings.values()) == {1}
    assert all(len(set(table)) == seats for _, table in games)
    meetings = Counter(pair for _, table in games for pair in combinations(sorted(table), 2))
    assert len(meetings) == bots * (bots - 1) // 2
    assert max(meetings.values()) - min(meetings.values()) <= 2


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"bots": "no-such-folder"}, "no-such-folder: Cannot read this as a folder"),
        ({"bots": {"a": "random"}}, "3 to 200 bots, but 1 was found"),
        ({"bots": ["random"] * 3}, "a folder of .py files, or a dict"),
        ({"seconds_per_move": 0}, "above 0"),
        ({"seats": 6}, "seats: 6 is too high"),
        ({"rules": {"dept": True}}, "Did you mean 'debt'"),
    ],
)
def test_bad_arguments_are_named(changes, message):
    with pytest.raises(InputError, match=message):
        tournament(**{"game": "rights", "bots": dict.fromkeys("abc", "random"), **changes})
