"""Final scoring and the neutral rival (rules 33 to 41)."""

import pytest

from boardgames import rialto
from boardgames.rialto.engine.scoring import payouts
from tests.rialto.positions import against_neutral, at, each, holding, refusal, seat

NOTHING = {"points": 0, "gold": 0, "reserve": 0}


def test_leftovers_round_up_and_buildings_score_their_values():
    game = at("end", 2, Ann={"gold": 2, "reserve": 3, "buildings": ["green1", "blue4"]}, Bo=NOTHING)
    assert (game.scores, game.winners) == ({"Ann": 3 + 3 + 5, "Bo": 0}, ("Ann",))
    assert (each(game, "points"), game.to_dict()["round"]) == ([3, 0], 6)
    assert (game.legal_moves, refusal(game, "pass").rule) == ((), "rialto.winner")


def test_the_write_ups_district_pays_12_6_3():
    links = [
        {"castello": 1, "cannaregio": 1},
        {"castello": 4, "san-marco": 5},
        {"castello": 1, "dorsoduro": 1},
        {"castello": 6, "santa-croce": 3},
    ]
    counts = {"Ann": 1, "Bo": 4, "Cy": 0, "Di": 2}
    seats = {name: {**NOTHING, "councilmen": {"castello": n}} for name, n in counts.items()}
    assert at("end", 4, links=links, **seats).scores == {"Ann": 3, "Bo": 12, "Cy": 0, "Di": 6}


def test_halves_round_down_and_ties_go_by_doge_order():
    assert payouts(13, [2, 2, 1, 1, 1], [4, 1, 0, 2, 3], None) == [
        (1, 13),
        (0, 6),
        (4, 3),
        (2, 1),
        (3, 0),
    ]


def test_a_tie_for_the_win_goes_by_doge_order():
    assert at("end", 2, Ann=NOTHING, Bo={**NOTHING, "doge": 1}).winners == ("Bo",)


def test_scores_are_what_scoring_would_give_now():
    game = at("gold")
    assert (game.scores, game.winners) == ({"Ann": 3 + 3, "Bo": 3 + 4, "Cy": 3 + 4}, ())


def test_neutral_starts_on_top_takes_no_row_and_then_gets_seven_cards():
    game = rialto.new_game(["Ann", "Bo"], seed=2, neutral=True)
    assert (game.to_dict()["doge_order"], each(game, "gold")) == (["Neutral", "Ann", "Bo"], [1, 2])
    game = game.play("build blue1", "build yellow1")
    assert (len(game.to_dict()["rows"]), game.to_move) == (3, "Ann")
    while game.to_dict()["stage"] == "draft":
        game = game.play(game.legal_moves[0])
    table = game.view("Ann").to_dict()
    assert len(table["players"]["Neutral"]["hand"] + table["bids"]["Neutral"]) == 7
    assert (table["lead"], game.to_move, list(game.scores)) == ("Neutral", "Ann", ["Ann", "Bo"])


def test_neutral_bids_after_the_last_seat_and_advances_with_the_bonus():
    game = against_neutral("doge", lead="Bo", Neutral=holding("doge doge joker"))
    assert game.to_dict()["bids"] == {}
    assert game.play("pass").to_dict()["bids"] == {"Bo": [], "Neutral": ["doge", "doge"]}
    game = game.play("pass", "pass")
    assert seat(game, "Neutral") == {"hand": ["joker"], "doge": 3, "councilmen": {}}
    assert game.to_dict()["lead"] == "Neutral"


def test_neutral_denies_a_bonus():
    game = against_neutral("gold", Neutral=holding("gold"), Ann=holding("gold"))
    assert each(game.play("bid gold", "pass"), "gold") == [2, 2]


def test_neutrals_joker_is_a_councilman_even_alone():
    game = against_neutral("councilman", Neutral=holding("joker", councilmen={"castello": 30}))
    assert seat(game.play("pass", "pass"), "Neutral")["councilmen"]["cannaregio"] == 2


@pytest.mark.parametrize(
    ("stage", "ends", "councilmen"), [("bridge", (6, 3), {}), ("gondola", (1, 1), {"dorsoduro": 1})]
)
def test_neutral_builds_on_the_first_free_link(stage, ends, councilmen):
    # From round 1's Dorsoduro: round 2's Cannaregio is not linked, and round 3's link is taken.
    districts = ["dorsoduro", "cannaregio", "castello", "san-polo", "san-marco", "santa-croce"]
    links = [{"castello": 1, "dorsoduro": 1}]
    game = against_neutral(
        stage, districts=districts, links=links, bridges=[[3, 6]], Neutral=holding(stage)
    ).play("pass", "pass")
    assert game.to_dict()["links"][1] == {"dorsoduro": ends[0], "san-polo": ends[1]}
    assert seat(game, "Neutral")["councilmen"] == councilmen


def test_neutral_takes_its_rank_but_cannot_win():
    game = against_neutral(
        "end",
        links=[{"castello": 6, "san-marco": 5}],
        Neutral={"councilmen": {"castello": 1}},
        Ann={**NOTHING, "points": -9, "councilmen": {"castello": 1}},
        Bo={**NOTHING, "points": -9},
    )
    assert (game.scores, game.winners) == ({"Ann": -9 + 3, "Bo": -9}, ("Ann",))


def test_neutral_takes_a_side_tile_and_a_player_in_the_same_stage_still_scores():
    near = holding("councilman", councilmen={"castello": 1, "san-marco": 1})
    game = against_neutral("councilman", Neutral=near, Ann=near)
    for move, points in (("pass", 3), ("bid councilman", 8)):
        after = game.play(move, "pass")
        assert (after.to_dict()["side_bonuses"], each(after, "points")) == (["orange"], [points, 3])
