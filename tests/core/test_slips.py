"""Ordinary slips in a call or a file are understood, or met with their cause."""

import pytest

import boardgames
from boardgames import IllegalMove, InputError, play_out, rialto, rights, simulate
from boardgames.analysis.coach.advice import what_if
from boardgames.analysis.coach.review import review

NAMES = ["Ann", "Bo", "Cy"]
GAME = rights.new_game(NAMES, seed=7)
FILE = 'game = "rights"\nplayers = ["Ann", "Bo", "Cy"]\n'


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: what_if(GAME.view("Ann"), ["keep 5"]), "Expected a game"),
        (lambda: review(GAME.view("Ann")), "Expected a game"),
        (lambda: play_out("rights"), "Expected a game"),
        (lambda: play_out(GAME, {"Ann": "random"}), "Expected a function"),
        (lambda: boardgames.load(GAME), "path: Expected text"),
        (lambda: GAME.save(3), "path: Expected text"),
        (lambda: simulate("rights", ["random"] * 3, start=GAME, players="XYZ"), "Ann, Bo and Cy"),
        (lambda: boardgames.loads(FILE + '[rules]\nmoves = ["take"]'), "rules: The moves are"),
        (
            lambda: boardgames.loads(FILE + '[position.players.Bo]\nmoves = ["take"]'),
            "position.players.Bo: The moves are",
        ),
    ],
)
def test_a_slip_is_named(slip, cause):
    with pytest.raises(InputError, match=cause):
        slip()


def test_a_player_may_be_called_moves():
    text = FILE.replace("Bo", "Moves") + "[position.players.Moves]\ncoins = 4"
    assert boardgames.loads(text).to_dict()["players"]["Moves"]["coins"] == 4


def test_a_building_may_be_spelled_as_the_pictures_spell_it():
    assert rialto.new_game(NAMES, seed=7).play("build Green 1").moves == ("build green1",)
    bidding = boardgames.scenario("yellow-bid").at(1)
    assert bidding.play("bid Yellow 4: Doge Yellow 3").moves[-1] == "bid yellow4:doge yellow3"
    with pytest.raises(IllegalMove, match="bid councilman councilman joker"):
        bidding.play("bid 2 councilman")
