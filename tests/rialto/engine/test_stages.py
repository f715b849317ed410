"""The six stages and the blue buildings (rules 25 to 32)."""

from itertools import combinations

import pytest

from tests.rialto.positions import DISTRICTS, at, each, holding, refusal, seat

UNLINKED = [("cannaregio", "dorsoduro"), ("castello", "san-polo"), ("san-marco", "santa-croce")]
LINKS = [link for link in combinations(DISTRICTS, 2) if link not in UNLINKED]


def alone(stage, cards, ann=None, **position):
    """Ann bids this many cards, and the others pass."""
    game = at(stage, Ann={"hand": [stage] * cards, **(ann or {})}, **position)
    return game.play(" ".join(["bid", *[stage] * cards]), "pass", "pass")


def test_a_doge_tie_is_broken_before_anyone_moves():
    game = at("doge", Ann=holding("doge doge"), Bo=holding("doge doge"), Cy=holding("doge"))
    game = game.play("bid doge doge", "bid doge doge", "bid doge")
    assert each(game, "doge") == [3, 2, 1]


def test_the_later_mover_ends_on_top():
    game = at("doge", Ann=holding("doge", doge=2), Bo=holding("doge doge"))
    game = game.play("bid doge", "bid doge doge", "pass")
    assert (each(game, "doge"), game.to_dict()["doge_order"]) == ([3, 3, 0], ["Bo", "Ann", "Cy"])


def test_gold_never_runs_out():
    assert seat(alone("gold", 3, {"gold": 30}), "Ann")["gold"] == 34


def test_the_allowance_is_the_strength_and_the_bonus():
    game = alone("building", 1)
    tiles = {f"build {colour}{n}" for colour in ("green", "yellow", "blue") for n in (1, 2)}
    assert set(game.legal_moves) == {*tiles, "done"}
    assert "allowance is only 2" in str(refusal(game, "build blue3"))
    assert game.play("done").to_dict()["stage"] == "bridge"


def test_only_a_value_4_tile_leaves_the_rest():
    game = alone("building", 8)
    assert game.play("build blue3").to_dict()["stage"] == "bridge"
    game = game.play("build blue4", "build green4")
    assert game.legal_moves == ("build green1", "build yellow1", "build blue1", "done")
    assert alone("building", 3).play("build blue4").to_dict()["stage"] == "bridge"


def test_a_full_board_hands_one_back_used_copy_first_even_to_take_it_again():
    ann = {"buildings": ["green2"] * 5 + ["blue3"] * 2, "used": ["green2"]}
    game = alone("building", 1, ann)
    assert refusal(game, "build blue1").rule == "rialto.hand-back"
    assert refusal(game, "build blue1 return blue4").rule == "rialto.hand-back"
    assert refusal(game, "build green2 return blue3").rule == "rialto.stock"
    after = seat(game.play("build green2 return green2"), "Ann")
    assert (after["points"], after["used"], len(after["buildings"])) == (3 + 2, [], 7)
    assert refusal(alone("building", 1), "build blue1 return blue1").rule == "rialto.hand-back"


def test_a_new_tile_works_in_the_same_round():
    game = alone("building", 1).play("build yellow1")
    assert "use yellow1" in game.legal_moves


def test_the_bridge_stage():
    game = at(
        "bridge", bridges=[[3, 6], [4, 4]], Ann=holding("bridge bridge"), Bo=holding("bridge")
    )
    game = game.play("bid bridge bridge", "bid bridge", "pass")
    assert refusal(game, "bridge castello san-polo").rule == "rialto.map-layout"
    assert refusal(game, "done").rule == "rialto.bridge"
    game = game.play("bridge San Marco castello")
    table = game.to_dict()
    assert (table["links"], table["bridges"]) == ([{"san-marco": 6, "castello": 3}], [[4, 4]])
    assert each(game, "points") == [3 + 2 + 1, 3 + 1, 3 - 1]


def test_an_unwon_bridge_stays_and_everyone_loses_a_point():
    game = at("bridge", bridges=[[3, 6]], Ann={"points": 0}).play("pass", "pass", "pass")
    assert (each(game, "points"), game.to_dict()["bridges"]) == ([-1, 2, 2], [[3, 6]])


def test_both_ways_round_of_an_equal_bridge_are_listed_on_free_links():
    game = alone("bridge", 1, bridges=[[5, 5]], links=[{"castello": 1, "san-marco": 1}])
    assert len(set(game.legal_moves)) == 2 * 11
    assert "already has a tile" in str(refusal(game, "bridge san-marco castello"))


def test_with_no_tile_left_nothing_is_placed():
    game = alone("bridge", 1, bridges=[])
    assert (game.to_dict()["stage"], seat(game, "Ann")["points"]) == ("gondola", 3 + 2)
    game = alone("gondola", 1, links=[dict.fromkeys(link, 1) for link in LINKS[:6]])
    assert (game.to_dict()["stage"], seat(game, "Ann")["councilmen"]) == ("councilman", {})


def test_the_gondola_stage():
    game = alone("gondola", 2).play("gondola san-marco castello")
    ann = seat(game, "Ann")
    assert (ann["reserve"], ann["councilmen"], ann["points"]) == (7, {"san-marco": 1}, 3)
    assert game.to_dict()["links"] == [{"san-marco": 1, "castello": 1}]


def test_an_empty_supply_pays_points_and_lets_another_councilman_go():
    ann = {"reserve": 2, "councilmen": {"san-marco": 5, "dorsoduro": 10}}
    game = alone("gondola", 3, ann).play("gondola san-marco castello")
    assert (seat(game, "Ann")["reserve"], seat(game, "Ann")["points"]) == (3, 3 + 2 + 1)
    assert game.legal_moves == ("send reserve", "send dorsoduro", "done")
    assert refusal(game, "send san-marco").rule == "rialto.empty-supply"
    assert seat(game.play("send reserve"), "Ann")["reserve"] == 2
    after = game.play("send dorsoduro")
    assert seat(after, "Ann")["councilmen"] == {"san-marco": 6, "dorsoduro": 9}
    assert after.to_dict()["stage"] == "councilman"


def test_sending_is_skipped_when_there_is_nobody_to_send():
    game = alone("gondola", 1, {"reserve": 0, "councilmen": {"san-marco": 18}})
    assert game.play("gondola san-marco castello").to_dict()["stage"] == "councilman"


def test_councilmen_go_to_the_rounds_district():
    ann = seat(alone("councilman", 2, round=2), "Ann")
    assert (ann["reserve"], ann["councilmen"]) == (2, {"castello": 3})


def test_a_short_reserve_may_be_made_up_from_other_districts():
    game = alone("councilman", 2, {"reserve": 1, "councilmen": {"dorsoduro": 3}})
    assert game.legal_moves == ("send dorsoduro", "done")
    assert refusal(game, "send reserve").rule == "rialto.councilman"
    assert game.play("done").to_dict()["round"] == 2
    game = game.play("send dorsoduro", "send dorsoduro")
    assert seat(game, "Ann")["councilmen"] == {"cannaregio": 3, "dorsoduro": 1}
    assert game.to_dict()["round"] == 2


def test_all_who_complete_a_side_in_one_stage_score_it():
    near = holding("councilman", councilmen={"castello": 1, "san-marco": 1})
    moves = ("bid councilman", "bid councilman", "pass")
    game = at("councilman", Ann=near, Bo=near, Cy=near).play(*moves)
    assert (each(game, "points"), game.to_dict()["side_bonuses"]) == ([8, 8, 3], ["orange"])
    game = at("councilman", Ann=near, Bo=near, side_bonuses=["orange"]).play(*moves)
    assert each(game, "points") == [3, 3, 3]


def test_a_side_is_tested_only_when_the_stage_ends():
    near = {"reserve": 1, "councilmen": {"castello": 1, "san-marco": 1}}
    assert seat(alone("councilman", 1, near).play("send castello"), "Ann")["points"] == 3
    assert seat(alone("gondola", 1, near).play("gondola cannaregio castello"), "Ann")["points"] == 8


def blues(*buildings, rules=None, **ann):
    """Bo has a blue too, so that the round is not over when Ann is done."""
    ann = {"buildings": list(buildings), "gold": 3, **ann}
    return at("blue", rules=rules, Ann=ann, Bo={"buildings": ["blue4"]})


def test_blue1_swaps_up_and_the_new_tile_counts_as_used():
    game = blues("blue1", "blue3", "green4")
    assert game.legal_moves[:2] == ("use blue1 blue1", "use blue1 blue3")
    assert refusal(game, "use blue1 green4").rule == "rialto.blue1"
    game = game.play("use blue1 blue3")
    ann = seat(game, "Ann")
    assert (ann["buildings"], ann["used"]) == (["blue1", "blue4", "green4"], ["blue1", "blue4"])
    assert game.to_move == "Bo"


def test_blue1_gives_up_the_copy_just_paid_for():
    game = blues("blue1", "blue1").play("use blue1 blue1")
    assert (seat(game, "Ann")["used"], game.to_move) == (["blue2"], "Ann")


def test_blue1_needs_the_tile_in_stock():
    game = at("blue", Ann={"buildings": ["blue1"]}, Bo={"buildings": ["blue2"] * 5})
    assert (game.legal_moves, refusal(game, "use blue1 blue1").rule) == (("done",), "rialto.stock")


@pytest.mark.parametrize(("reserve", "after"), [(5, (4, 6)), (18, (5, 18))])
def test_blue2(reserve, after):
    ann = seat(blues("blue2", reserve=reserve).play("use blue2"), "Ann")
    assert (ann["points"], ann["reserve"]) == after


def test_blue3_doubles_but_the_order_of_the_phase_is_fixed():
    tile = {"buildings": ["blue3", "blue4"], "gold": 1}
    game = at("blue", Ann={"doge": 200, **tile}, Bo={"doge": 100, **tile}, Cy=tile)
    game = game.play("done", "use blue3")
    assert (game.to_dict()["doge_order"], game.to_move) == (["Bo", "Ann", "Cy"], "Cy")
    assert seat(game, "Bo")["doge"] == 200


def test_blue3_leaves_a_marker_on_space_0_where_it_is():
    game = at("blue", Cy={"buildings": ["blue3"]}).play("use blue3")
    assert game.to_dict()["doge_order"] == ["Ann", "Bo", "Cy"]


def test_blue3_by_rank_counts_neutral():
    game = at("blue", 2, {"blue3": "rank", "neutral": True}, Bo={"buildings": ["blue3"]})
    assert seat(game.play("use blue3"), "Bo")["doge"] == 3


def test_blue4_and_the_end_of_the_round():
    game = blues("blue4").play("use blue4", "done")
    ann = seat(game, "Ann")
    assert (ann["points"], ann["gold"], ann["used"], game.to_dict()["round"]) == (6, 2, [], 2)
