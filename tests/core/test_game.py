import pickle
import subprocess
import sys
from random import Random

import pytest

import boardgames
from boardgames import IllegalMove, InputError, rights
from boardgames.core.shuffle import shuffled

PLAYERS = ["Ann", "Bo", "Cy"]


@pytest.fixture
def game():
    position = {"deck": [9, 5], "players": {"Ann": {"hand": [5, 7, 9]}}}
    return rights.new_game(PLAYERS, seed=987654, position=position)


def test_play_leaves_the_old_game_alone(game):
    table = game.to_dict()
    later = game.play("  OFFER   ９ ", "pay # too dear")
    assert (game.to_dict(), game.moves) == (table, ())
    assert (later.moves, later.notes) == (("offer 9", "pay"), {2: "too dear"})


def test_any_moment_can_be_branched(game):
    line = game.play("offer 9", "pay", "take")
    assert line.at(1).play("take").moves == ("offer 9", "take")
    assert (line.at(0), line.at(-1), line.at(3)) == (game, line.at(2), line)
    with pytest.raises(InputError, match="the most is 3"):
        line.at(4)


def test_steps_hold_the_table_after_each_event(game):
    steps = game.play("keep 7").steps
    assert [(s.rule, s.move_number, s.turn) for s in steps] == [
        ("rights.setup", 0, 0),
        ("rights.draw", 0, 1),
        ("rights.keep", 1, 1),
        ("rights.draw", 1, 2),
    ]
    assert [len(step.table.to_dict()["deck"]) for step in steps] == [36, 35, 35, 34]


def test_a_view_holds_no_secret(game):
    view = game.play("keep 7").view("Bo")
    assert [event.text[:27] for event in view.events[1::2]] == [
        "Ann draws a card, and must ",
        "Bo draws the top card (5), ",
    ]
    assert (view.to_dict()["deck"], view.to_dict()["players"]["Ann"]["hand"]) == (34, 3)
    assert pickle.dumps(987654)[11:-1] not in pickle.dumps(view)


def test_a_view_is_the_same_however_many_were_made_before(game):
    watched = game
    for move in ("offer 9", "pay", "take"):
        watched.view("Bo")
        watched = watched.play(move)
    assert watched.view("Bo") == game.play("offer 9", "pay", "take").view("Bo")


def test_a_seed_is_picked_and_recorded():
    game = rights.new_game(PLAYERS)
    assert rights.new_game(PLAYERS, game.seed).to_dict() == game.to_dict()


def test_changing_the_arguments_later_changes_no_game():
    position = {"deck": [9]}
    game = rights.new_game(PLAYERS, 1, position=position)
    position["deck"][0] = 5
    game.rules["debt"] = True
    assert pickle.loads(pickle.dumps(game)).to_dict() == game.to_dict()
    assert game.rules["debt"] is False


def test_a_very_long_game_pickles():
    rich = {"players": {name: {"coins": 7000} for name in PLAYERS}, "deck": [9]}
    game = rights.new_game(PLAYERS, 1, position=rich).play("offer 9", *["pay"] * 19_999)
    assert pickle.loads(pickle.dumps(game)) == game
    assert pickle.loads(pickle.dumps(game.view("Bo"))) == game.view("Bo")


def test_errors_pickle(game):
    with pytest.raises(IllegalMove) as refusal:
        game.play("take")
    copy = pickle.loads(pickle.dumps(refusal.value))
    assert (str(copy), copy.rule) == (str(refusal.value), "rights.draw")
    with pytest.raises(InputError) as mistake:
        boardgames.load("missing.toml")
    assert str(pickle.loads(pickle.dumps(mistake.value))).startswith("missing.toml: Cannot read")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": "Ann"}, "players: Expected a list"),
        ({"players": ["Ann", "Bo", "Ann"]}, r"players\[3\]: 'Ann' is given twice"),
        ({"players": ["Ann", "Bo", " "]}, "blank"),
        ({"players": ["Ann", "Bo", "x" * 41]}, "longer than 40"),
        ({"players": PLAYERS, "seed": "seven"}, "seed: Expected a whole number"),
        ({"players": PLAYERS, "dept": True}, "Did you mean 'debt'"),
        ({"players": PLAYERS, "position": 3}, "position: Expected a table"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(InputError, match=message):
        rights.new_game(**arguments)


def test_a_shuffle_is_fisher_yates_on_random_alone():
    draw, pile = Random(7 * 2**32 + 2).random, [1, 2, 3, 4, 5]
    for size in (5, 4, 3, 2):
        other = int(draw() * size)
        pile[size - 1], pile[other] = pile[other], pile[size - 1]
    assert shuffled([5, 3, 1, 2, 4], seed=7, number=2) == tuple(pile)


def test_playing_loads_nothing_heavy():
    script = """
import sys, boardgames
for module in (boardgames.rights, boardgames.rialto):
    game = module.new_game(["Ann", "Bo", "Cy"])
    game.play(game.legal_moves[0]).events[-1].text
print(*{"altair", "anywidget", "ipywidgets", "numpy", "pandas"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""
