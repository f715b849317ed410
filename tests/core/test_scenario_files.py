"""Scenario files as people really write and save them."""

import codecs
import re
import tomllib
import tracemalloc
from pathlib import Path

import pytest

from boardgames import InputError, load, loads
from boardgames.core import limits
from boardgames.core.scenario import dumps

CLEAN = """\
game = "rialto"
title = "TITLE"
players = ["Ann", "Bo", "Cy"]
moves = ["bid bridge joker  # Why not?", "pass", "pass", "bridge san-marco castello"]

[position]
stage = "bridge"
doge_order = ["Ann", "Cy", "Bo"]

[position.players.Ann]
hand = ["bridge", "joker"]
councilmen = { san-marco = 2 }
"""
RIGHTS = 'game = "rights"\nplayers = ["Ann", "Bo", "Cy"]\n'


def seen(game):
    return game.to_dict(), game.moves, game.notes, game.title


def long_game(moves):
    """One offer that goes round and round."""
    rich = "".join(f"[position.players.{name}]\ncoins = 99999\n" for name in ("Ann", "Bo", "Cy"))
    listed = '"offer 9", ' + '"pay", ' * (moves - 1)
    return f"{RIGHTS}moves = [{listed}]\n[position]\ndeck = [9]\n{rich}"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding", "title"),
    [
        (b"", "utf-8", "Café 專利"),
        (codecs.BOM_UTF8, "utf-8", "Café 專利"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "Café 專利"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "Café 專利"),
        (b"", "utf-16-le", "Café 專利"),
        (b"", "big5", "里亞爾托的許功蓋"),
        (b"", "cp1252", "Renée’s café"),
    ],
)
@pytest.mark.filterwarnings("ignore:Read as")
def test_encodings_and_line_ends(tmp_path, mark, encoding, title, line_end):
    text = CLEAN.replace("TITLE", title)
    path = tmp_path / "game.toml"
    path.write_bytes(mark + text.replace("\n", line_end).encode(encoding))
    assert load(path).title == title
    assert seen(load(path)) == seen(loads(text))


def test_a_guessed_encoding_is_named():
    with pytest.warns(UserWarning, match="Read as Big5: 陳家豪"):
        loads(RIGHTS.replace("Ann", "陳家豪").encode("big5"))


def test_a_refusal_names_the_guess_too():
    with pytest.raises(InputError, match="Read as Big5: 陳家豪"):
        loads(RIGHTS.replace("Ann", "陳家豪").replace(', "Cy"', "").encode("big5"))


@pytest.mark.filterwarnings("error")
def test_a_stated_encoding_is_taken(tmp_path):
    (tmp_path / "game.toml").write_text(RIGHTS.replace("Ann", "詠睿"), encoding="big5")
    assert load(tmp_path / "game.toml", encoding="big5").players[0] == "詠睿"


@pytest.mark.parametrize(
    ("clean", "messy"),
    [
        ('game = "rialto"', 'Game = " RIALTO "'),
        ("[position]", "[Position]"),
        ("doge_order", "Doge-Order"),
        ("doge_order", '"doge order"'),
        ("players.Ann]", "players.ann]"),
        ('["Ann", "Cy", "Bo"]', '["ANN", "cy ", "Bo"]'),
        ('["bridge", "joker"]', '["Joker", "BRIDGE"]'),
        ("san-marco = 2", '"San Marco" = 2.0'),
        ("san-marco = 2", "San_Marco = 2"),
        ("bid bridge joker ", "  BID  Joker bridge"),
        ("bridge san-marco castello", "Bridge San Marco Castello"),
        ('"pass", "pass"', '"ＰＡＳＳ", "Pass "'),
    ],
)
def test_letter_case_and_spacing(clean, messy):
    assert clean in CLEAN
    text = CLEAN.replace(clean, messy)
    if clean == "[position]":
        text = text.replace("[position.", "[Position.")
    game = loads(text)
    assert seen(game) == seen(loads(CLEAN)) == seen(loads(dumps(game)))


@pytest.mark.parametrize(
    ("clean", "mistake", "message"),
    [
        ("moves =", "move =", "'move' is not known here. Did you mean 'moves'?"),
        (
            "hand =",
            "hnad =",
            "position.players.Ann: 'hnad' is not known here. Did you mean 'hand'?",
        ),
        ('"joker"]', '"jocker"]', "position.players.Ann.hand[2]: 'jocker' is not known here. Did"),
        ("players.Ann]", "players.Anne]", "Did you mean 'Ann'?"),
        ("stage =", 'Stage = "gold"\nstage =', "position: 'stage' is given twice."),
        ('"pass", "pass"', '"pass", "bid joker"', "move 3, 'bid joker': "),
        ('"pass", "pass"', '"pass", 2', "moves[3]: Expected text, but found 2."),
        ("san-marco = 2", "san-marco = 14", "position.players.Ann.councilmen: "),
        ("san-marco = 2", "san-marco = 1.5", "san-marco: Expected a whole number"),
        ("san-marco = 2", "San Marco = 2", "The line reads 'councilmen = { San Marco = 2 }'"),
        ('"bridge"\n', "“bridge”\n", "(at line 7, column 9). The line reads 'stage = “bridge”'"),
        ('game = "rialto"', "", "game: This is required"),
        ('game = "rialto"', "format = 4\nnovelty = 1", "This file has format 4"),
        ('"Ann", "Bo", "Cy"', f'"Ann", "Bo", "{"y" * 41}"', "players[3]: The name"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_place(tmp_path, clean, mistake, message):
    path = tmp_path / "game.toml"
    path.write_text(CLEAN.replace(clean, mistake), encoding="utf-8")
    with pytest.raises(InputError) as error:
        load(path)
    assert str(error.value).startswith(f"{path}: ") and message in str(error.value)


def test_a_bad_move_comes_with_its_reason_and_rule():
    with pytest.raises(InputError, match=r"move 2, 'keep 5': The 9 is on offer to Bo.*Rule 7"):
        loads(RIGHTS + 'moves = ["offer 9", "keep 5"]\nposition.deck = [9]')


def test_what_is_not_a_scenario_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a text file"):
        loads(b"\x89PNG\r\n\x1a\n\0\0\0\0\0")
    for path in (tmp_path / "absent.toml", tmp_path):
        with pytest.raises(InputError, match="Cannot read this file"):
            load(path)


def test_the_longest_game_loads_saves_and_steps_and_one_more_move_is_refused():
    game = loads(long_game(limits.MOVES))
    assert game.to_dict()["offer"]["coins"] == limits.MOVES - 1
    assert len(game.steps) == limits.MOVES + 2 and loads(dumps(game)) == game
    with pytest.raises(InputError, match="20,001 moves are more than the limit of 20,000"):
        loads(long_game(limits.MOVES + 1).replace("offer 9", "no move is tried"))


def test_the_size_limit_is_exact():
    padded = RIGHTS + "#" * (limits.FILE_BYTES - len(RIGHTS))
    assert loads(padded).players == ("Ann", "Bo", "Cy")
    with pytest.raises(InputError, match="larger than the limit of 1,000,000 bytes"):
        loads(padded + "#")


def test_memory_grows_with_the_moves_and_no_faster():
    def peak(moves):
        text = long_game(moves)
        tracemalloc.start()
        try:
            loads(text)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(10)
    assert peak(4000) < 12 * peak(400)


@pytest.mark.parametrize(
    "line",
    [
        "a" + ".a" * 200_000 + " = 1",
        "[" + '"a".' * 200_000 + "a]",
        "a = { b" + " . b" * 200_000 + " = 1 }",
        "a = " + "[" * 200_000,
    ],
    ids=["key", "table", "inline", "list"],
)
def test_endless_nesting_is_refused(line):
    with pytest.raises(InputError, match="nested far too deeply"):
        loads(RIGHTS + line)


@pytest.mark.parametrize("marks", ['"', "'", '"""', "'''"])
def test_dots_in_a_text_or_comment_are_not_nesting(marks):
    dots = "a." * 40
    assert loads(f"{RIGHTS}# it's {dots}\ntitle = {marks}{dots}{marks}").title == dots


def test_the_manuals_examples_load_and_it_names_every_key_that_is_saved():
    page = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    games = [loads(text) for text in re.findall(r"```toml\n(.*?)```", page, re.DOTALL)]
    assert {game.name for game in games} == {"rights", "rialto"}
    for game in games:
        position = game.position()
        keys = {*tomllib.loads(dumps(game)), *game.rules, *position, *position["players"]["Ann"]}
        assert [key for key in keys if not re.search(rf"`\[?{key}\]?`", page)] == []
