"""Each parameter of Rights, on an example worked out from its meaning."""

import pytest

import boardgames
from boardgames import IllegalMove, InputError, rights, sample_sheet
from boardgames.rights.analysis import ownership_odds, solve_endgame
from tests.rights.engine.test_rules import NAMES, game_with, holding, seat


def test_coins_are_what_a_position_leaves_out():
    game = game_with(rules={"coins": 1}, Bo={"coins": 7})
    assert [seat(game, name)["coins"] for name in game.players] == [1, 7, 1]
    assert "Everyone has 1 coin and" in rights.new_game(NAMES[:3], 1, coins=1).events[0].text


def test_a_refusal_puts_its_cost_on_the_card():
    game = game_with(rules={"refusal": 3}).play("offer 9", "pay")
    assert game.events[-1].text.startswith("Bo pays 3 to refuse the 9 (10 − 3 = 7).")
    assert "支付 3 元" in game.events[-1].render("zh-TW")
    assert game.variant.describe("pay") == "Pay 3 and pass it on"
    game = game.play("pay", "take")
    assert [seat(game, name)["coins"] for name in game.players] == [16, 7, 7]


def test_with_less_than_a_refusal_a_player_must_take():
    game = game_with(rules={"refusal": 3}, Bo={"coins": 3}, Cy={"coins": 2}).play("offer 9", "pay")
    assert game.legal_moves == ("take",)
    with pytest.raises(IllegalMove, match="Cy has fewer than 3 coins to pay with") as caught:
        game.play("pay")
    took = game.play("take").last_steps[0]
    assert caught.value.rule == took.rule == "rights.forced-take"
    assert took.text.startswith("Cy has fewer than 3 coins, so must take the 9.")
    assert took.table.to_dict()["players"]["Cy"]["coins"] == 5


@pytest.mark.parametrize(("fee", "scores"), [(0, [10, 10, 10]), (3, [16, 4, 10]), (7, [24, 0, 10])])
def test_the_fee_is_paid_for_each_card(fee, scores):
    seats = {"Ann": holding(10, 9, 9, 9), "Bo": holding(10, 9, 9, 6), "Cy": holding(10, 7, 7, 7)}
    game = game_with(deck=[5], rules={"fee": fee}, **seats)
    assert list(game.scores.values()) == scores


def test_a_pattern_has_as_many_cards_as_the_rule_says():
    assert seat(game_with(rules={"cards": {5: 9}}, Bo={"table": [5] * 7}), "Bo")["table"] == [5] * 7
    with pytest.raises(InputError, match="1 card of pattern 7, but the game has only 0"):
        game_with(rules={"cards": {7: 0}})


def test_the_game_ends_at_its_number_of_cards():
    game = game_with(rules={"cards_to_end": 2}, Bo={"table": [7]})
    assert not game.play("keep 9").is_over and game.play("offer 9", "take").is_over
    assert not game_with(rules={"cards_to_end": 11}, Bo={"table": [9, 10] * 5}).is_over


@pytest.mark.parametrize("pays", range(4))
def test_the_turn_may_go_left_of_the_offerer_whoever_takes(pays):
    game = game_with(rules={"taker_plays_next": False}).play("offer 9", *["pay"] * pays, "take")
    took, passed, _ = (step.text for step in game.last_steps)
    assert game.to_move == "Bo" and "next turn" not in took and "next turn goes to Bo" in passed


def test_no_turn_is_promised_after_the_last():
    game = game_with(rules={"taker_plays_next": False, "cards_to_end": 2}, Bo={"table": [7]})
    assert "next turn" not in " ".join(map(str, game.play("offer 9", "take").events))


@pytest.mark.parametrize(("refusal", "fee", "best"), [(1, 2, "pay"), (3, 2, "take"), (3, 4, "pay")])
def test_the_solver_weighs_the_refusal_against_the_fee(refusal, fee, best):
    """Ann wins whatever happens. Bo pays her for a 9, or pays to leave it with penniless Cy."""
    seats = {
        "Ann": holding(50, 9, 9, 9),
        "Bo": holding(10, 6, 6, 6, 6),
        "Cy": holding(0, 7, 7, 7, 7),
    }
    rules = {"refusal": refusal, "fee": fee, "cards_to_end": 2}
    assert solve_endgame(game_with([9], rules, **seats).play("offer 9")).best == best


def test_the_odds_count_this_games_cards():
    """Ann holds both 5s that there are, and nobody can hold a 6."""
    position = {"players": {"Ann": {"hand": [5, 5, 9]}}}
    game = rights.new_game(NAMES[:3], 1, position=position, cards={5: 2, 6: 0})
    odds = ownership_odds(game.view("Ann")).set_index(["pattern", "player"])
    assert odds.alone[5, "Ann"] == 1 and odds.loc[6].to_numpy().sum() == 0


def test_a_score_sheet_follows_the_rules():
    """In the sample, Ann is paid for 1 + 3 cards and pays for 1; Cy for 2 + 1, and 3."""
    sheet = sample_sheet("rights")
    result = rights.score_sheet(sheet, fee=1, debt=True)
    assert result.scores == {"Ann": 12 + 4 - 1, "Bo": 3 + 1 - 4, "Cy": 15 + 3 - 3}
    assert "15 were dealt" in rights.score_sheet(sheet, coins=5).warnings[0]
    with pytest.raises(InputError, match="4 cards of pattern 5, but the game has only 3"):
        rights.score_sheet(sheet, cards={5: 3})


def test_a_file_gives_its_cards_as_a_table():
    text = 'game = "rights"\nplayers = ["Ann", "Bo", "Cy"]\n[rules]\ncards = { 5 = 8 }'
    assert len(boardgames.loads(text).to_dict()["deck"]) == 45 + 3 - 10
