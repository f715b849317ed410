"""Scenario files: what is filled in, and what is refused."""

import pytest

import boardgames
from boardgames import InputError, rialto
from tests.rialto.engine.test_stages import LINKS
from tests.rialto.positions import DISTRICTS, NAMES, against_neutral, at, each

EXAMPLE = """
game = "rialto"
players = ["Ann", "Bo", "Cy"]
moves = ["bid bridge bridge", "pass", "bid bridge joker", "bridge castello cannaregio"]

[position]
round = 3
stage = "bridge"
doge_order = ["Bo", "Ann", "Cy"]
bridges = [[4, 6], [3, 4], [5, 5], [4, 5], [5, 6]]
links = [{ "San Marco" = 6, castello = 3 }, { castello = 1, dorsoduro = 1 }]
deck = ["joker", "gold"]

[position.players.Bo]
hand = ["bridge", "bridge", "gold"]
points = 7
doge = 4

[position.players.Ann]
hand = ["bridge", "joker"]
"""


def test_a_scenario_plays_from_its_position():
    game = boardgames.loads(EXAMPLE)
    table = game.to_dict()
    assert each(game, "points") == [3 + 2, 7 + 2 + 1, 3 - 1]
    assert table["links"][-1] == {"castello": 6, "cannaregio": 4}
    assert (table["stage"], table["lead"], table["deck"][:2]) == (
        "gondola",
        "Bo",
        ["joker", "gold"],
    )


def test_the_stack_defaults_to_the_tiles_not_yet_placed():
    table = at("doge", links=[{"castello": 6, "san-marco": 3}]).to_dict()
    assert sorted(table["bridges"]) == [[3, 4], [4, 5], [4, 6], [5, 5], [5, 6]]


def test_doge_order_defaults_to_space_then_seat():
    assert at("doge", Cy={"doge": 2}, Bo={"doge": 2}).to_dict()["doge_order"] == ["Bo", "Cy", "Ann"]
    assert against_neutral("doge", Bo={"doge": 1}).to_dict()["doge_order"] == [
        "Bo",
        "Neutral",
        "Ann",
    ]


def test_corrected_components_change_the_map():
    unlinked = [["cannaregio", "castello"], ["san-marco", "santa-croce"], ["san-polo", "dorsoduro"]]
    rules = {"unlinked": unlinked, "bridge_tiles": [[6, 3]] * 6}
    game = at("bridge", rules=rules, Ann={"hand": ["bridge"]}).play("bid bridge", "pass", "pass")
    assert "bridge cannaregio castello" not in game.legal_moves
    links = game.play("bridge castello san-polo").to_dict()["links"]
    assert links == [{"castello": 6, "san-polo": 3}]


def ann(**board):
    return {"players": {"Ann": board}}


@pytest.mark.parametrize(
    ("position", "place", "cause"),
    [
        ({"round": 7}, "round", "too high"),
        ({"stage": "dodge"}, "stage", "Did you mean 'doge'"),
        ({"lead": "Neutral"}, "lead", "not known"),
        ({"districts": DISTRICTS[:5]}, "districts", "6 entries, not 5"),
        ({"districts": ["castello"] * 6}, "districts[2]", "twice"),
        ({"doge_order": ["Ann", "Bo"]}, "doge_order", "3 entries"),
        ({"doge_order": ["Bo", "Ann", "Cy"], **ann(doge=1)}, "doge_order", "cannot be ahead"),
        ({"side_bonuses": ["blue", "blue"]}, "side_bonuses[2]", "twice"),
        ({"deck": ["joker"] * 6, "discards": ["joker"] * 6}, "", "12 Joker cards"),
        ({"bridges": [[2, 6]]}, "bridges[1][1]", "too low"),
        ({"bridges": [[3, 3]] * 6, "links": [dict.fromkeys(LINKS[0], 4)]}, "bridges", "7 bridges"),
        ({"links": [dict.fromkeys(LINKS[0], 6)]}, "bridges", "must be listed"),
        ({"links": [dict.fromkeys(link, 1) for link in LINKS[:7]]}, "links", "7 gondolas"),
        ({"links": [dict.fromkeys(link, 3) for link in LINKS[:7]]}, "links", "7 bridges"),
        ({"links": [dict.fromkeys(LINKS[0], 1)] * 2}, "links[2]", "two tiles"),
        ({"links": [{"castello": 1}]}, "links[1]", "2 districts"),
        ({"links": [{"castello": 1, "san-polo": 1}]}, "links[1]", "no link"),
        ({"links": [{"castello": 1, "san-marco": 4}]}, "links[1]", "fit no tile"),
        (ann(gold=-1), "players.Ann.gold", "too low"),
        (ann(supply=3), "players.Ann", "not known"),
        (ann(reserve=19), "players.Ann.reserve", "19 councilmen"),
        (ann(councilmen={"castello": 14}), "players.Ann.councilmen", "19 councilmen"),
        (ann(buildings=["blue1", "blue2"] * 4), "players.Ann.buildings", "room for 7"),
        (ann(buildings=["blue1"] * 6), "players", "6 copies of Blue 1"),
        (ann(buildings=["blue1"], used=["blue1"] * 2), "players.Ann.used", "used 2 times"),
    ],
)
def test_an_impossible_position_is_named_in_place(position, place, cause):
    with pytest.raises(InputError, match=cause) as caught:
        rialto.new_game(NAMES[:3], 1, position=position)
    assert caught.value.place == f"position.{place}".rstrip(".")
    assert caught.value.render("zh-TW") != str(caught.value)


@pytest.mark.parametrize(
    ("players", "rules", "cause"),
    [
        (NAMES[:3], {"neutral": True}, "rules.neutral: .* exactly 2 players"),
        (["Ann", "Neutral"], {"neutral": True}, "players: .* called Neutral"),
        (NAMES, {"blue3": "triple"}, "rules.blue3"),
        (NAMES, {"bridge_tiles": [[3, 4]]}, "rules.bridge_tiles: .* 6 entries"),
        (NAMES, {"unlinked": [["castello", "san-polo"]] * 3}, "rules.unlinked.* twice"),
        (NAMES, {"sides": {"blue": DISTRICTS[:3]}}, "rules.sides.orange: .* missing"),
    ],
)
def test_impossible_rules_are_named_in_place(players, rules, cause):
    with pytest.raises(InputError, match=cause):
        rialto.new_game(players, 1, **rules)


def test_neutral_has_no_gold():
    with pytest.raises(InputError, match=r"position\.players\.Neutral: 'gold'"):
        against_neutral("doge", Neutral={"gold": 1})
