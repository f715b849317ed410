"""The coach's reasons, on positions whose facts follow from the rules."""

import pytest

from boardgames import play_out, rialto, rights
from boardgames.analysis.coach.advice import advise, explain
from boardgames.analysis.game_bots import bots_of
from boardgames.core.language import speaking
from tests.analysis.test_coach import NAMES, last_offer


def why(game, move):
    view = game.view(game.to_move)
    return explain(view, game.play(move).moves[-1])


def bidding(doge_order, stage="gold"):
    """Bo and Cy have each bid one card, and Ann is last."""
    hands = {"Ann": [stage, "councilman", "joker"], "Bo": [stage], "Cy": [stage]}
    players = {name: {"hand": hand} for name, hand in hands.items()}
    position = {"stage": stage, "lead": "Bo", "doge_order": doge_order, "players": players}
    return rialto.new_game(NAMES, 1, position=position).play(f"bid {stage}", f"bid {stage}")


def test_a_tie_is_won_or_lost_by_the_doge_order():
    ahead, behind = bidding(NAMES), bidding(["Cy", "Ann", "Bo"])
    assert why(ahead, "bid gold") == (
        "wins the tie; gains 2 gold; keeps 1 Joker for the Councilman stage"
    )
    assert why(behind, "bid gold").startswith("leaves the bonus to Cy; gains 1 gold")
    assert why(behind, "bid gold joker") == "wins the bonus; gains 3 gold"
    with speaking("zh-TW"):
        assert why(ahead, "bid gold") == "平手時勝出；獲得 2 金幣；留 1 張萬用牌給議員時期"


def test_a_lead_is_no_win_while_others_are_to_bid():
    assert why(bidding(NAMES).at(0), "bid gold").startswith("is ahead, with Ann and Cy still")


def test_passing_the_bridge_stage_is_said_to_cost_a_point():
    assert why(bidding(NAMES, "bridge"), "pass").startswith("loses 1 point")


def test_rights_reasons_count_only_what_the_mover_sees():
    game = last_offer()  # Bo holds five 10s. Cy shows four, and has no coin.
    lead = "is ahead in the 10s, with 6 to Cy's 4 face up"
    assert why(game, "take") == f"saves a coin; {lead}; ends the game"
    assert why(game, "pay").endswith("Cy has no coin, and must take it")
    advice = advise(game.view("Bo"), playouts=2)
    assert all(option.why == why(game, option.move) in repr(advice) for option in advice.options)


def test_a_card_that_is_refused_is_not_counted():
    players = {"Ann": {"hand": [5, 5, 6], "table": [7, 7]}, "Bo": {"hand": [7, 8, 9]}}
    game = rights.new_game(NAMES, 1, position={"deck": [7], "players": players}).play("offer 7")
    assert "a close race of 1 to Ann's 2" in why(game, "pay")


def test_a_card_held_back_in_the_last_stage_is_said_to_be_wasted():
    position = {"round": 6, "stage": "councilman", "lead": "Ann"}
    position["players"] = {"Ann": {"hand": ["councilman"] * 2}}
    game = rialto.new_game(NAMES, 1, position=position)
    assert why(game, "bid councilman").endswith(
        "wastes 1 Councilman card, as this is the game's last stage"
    )


@pytest.mark.parametrize(
    "start",
    [
        rights.new_game(NAMES, 1),
        rialto.new_game(NAMES[:2], 1, neutral=True),
        rialto.new_game([*NAMES, "Di"], 2),
    ],
)
def test_every_move_has_its_reasons_in_both_languages_and_hidden_cards_change_none(start):
    game = play_out(start, "random")
    ruleset = game.ruleset
    for moment in map(game.at, range(game.move_count)):
        masked = moment.view(moment.to_move).state
        for move in moment.legal_moves[:4]:
            reasons = list(bots_of(ruleset.name).reasons(masked, move))
            assert reasons == list(bots_of(ruleset.name).reasons(moment.table.state, move))
            assert reasons, move
            assert all(reason.render("en") != reason.render("zh-TW") for reason in reasons)
