"""Making bids, and who wins and leads (rules 20 to 24)."""

import pytest

from tests.rialto.positions import at, each, holding, refusal, seat


def strength(hand, bid, *buildings):
    game = at("gold", Ann=holding(hand, gold=4, buildings=list(buildings)))
    return game.play(bid).events[-1].facts["strength"]


@pytest.mark.parametrize(
    ("hand", "bid", "expected"),
    [
        ("gold gold gold", "bid gold gold", 2),
        ("gold joker joker", "bid gold joker joker", 3),
        ("joker joker", "bid joker joker", 1),
        ("joker joker joker", "bid joker joker joker", 2),
        ("doge", "bid yellow2:doge", 1),
        ("gold joker", "bid yellow2:joker", 1),
        ("doge joker joker", "bid yellow2:doge joker joker", 3),
        ("gold", "bid gold yellow3", 2),
        ("joker", "bid joker yellow3", 1),
        ("gold", "bid yellow4:gold", 2),
        ("doge joker", "bid yellow4:doge joker", 3),
        ("gold doge bridge joker", "bid gold yellow2:doge yellow4:bridge joker yellow3", 6),
    ],
)
def test_strength(hand, bid, expected):
    assert strength(hand, bid, "yellow2", "yellow3", "yellow4") == expected


@pytest.mark.parametrize(
    ("hand", "bid", "rule"),
    [
        ("joker joker", "bid joker", "joker-pair"),
        ("gold joker joker", "bid joker joker", "joker-pair"),
        ("doge", "bid yellow3", "joker-pair"),
        ("gold joker", "bid joker yellow3", "joker-pair"),
        ("gold", "bid gold gold", "bid"),
        ("gold", "bid", "bid"),
        ("gold", "bid gold yellow3:gold", "bid"),
        ("gold", "bid gold yellow4:gold", "bid"),
        ("gold doge", "bid gold doge", "strength"),
        ("gold", "bid yellow2:gold", "yellow2-kinds"),
        ("gold", "bid yellow2", "yellow2"),
        ("gold", "bid gold yellow1", "yellow1"),
        ("gold", "bid gold yellow3 yellow3", "using"),
        ("doge doge", "bid yellow2:doge yellow4:doge yellow3", "using"),
    ],
)
def test_a_bad_bid_is_refused_by_its_rule(hand, bid, rule):
    game = at("gold", Ann=holding(hand, gold=2, buildings=["yellow2", "yellow3", "yellow4"]))
    assert refusal(game, bid).rule == f"rialto.{rule}"


def test_a_refusal_says_what_to_do():
    reason = refusal(at("gold", Ann=holding("joker joker")), "bid joker").reason
    assert reason == "One Joker cannot be bid alone: add a Gold card, or a second Joker."


def test_all_the_bids_of_a_hand():
    game = at("gold", Ann=holding("gold gold joker doge"))
    bids = {"bid gold", "bid gold gold", "bid gold joker", "bid gold gold joker"}
    assert set(game.legal_moves) == {"pass", *bids}


def test_parts_come_in_any_order_and_leave_the_player_at_once():
    game = at("gold", Ann=holding("gold doge joker bridge", gold=1, buildings=["yellow4"]))
    game = game.play("  BID joker  Yellow4:doge gold")
    assert game.moves == ("bid gold yellow4:doge joker",)
    ann = seat(game, "Ann")
    assert (ann["hand"], ann["gold"], ann["used"]) == (["bridge"], 0, ["yellow4"])
    assert (game.to_dict()["bids"], game.to_dict()["discards"]) == (
        {"Ann": ["gold", "doge", "joker"]},
        [],
    )
    assert sorted(game.play("pass", "pass").to_dict()["discards"]) == ["doge", "gold", "joker"]


def turns(game, *moves):
    return [game.play(*moves[:count]).to_move for count in range(len(moves) + 1)]


def test_bids_go_clockwise_and_the_winner_leads_next():
    game = at("gold", lead="Bo", Cy=holding("gold"), Ann={"doge": 3})
    assert turns(game, "pass", "bid gold", "pass") == ["Bo", "Cy", "Ann", "Cy"]


def test_if_nobody_bids_the_leader_leads_again():
    table = at("gold", lead="Bo").play("pass", "pass", "pass").to_dict()
    assert (table["stage"], table["lead"]) == ("building", "Bo")


def test_the_first_in_doge_order_leads_stage_a():
    game = at("draft", 2, Bo={"doge": 2}).play("row 1", "row 2")
    while game.to_dict()["stage"] == "draft":
        game = game.play(game.legal_moves[0])
    assert game.to_move == "Bo"


def test_a_tie_goes_by_doge_order_and_not_by_who_bid_first():
    game = at("gold", Ann=holding("gold"), Cy=holding("gold", doge=1), lead="Ann")
    game = game.play("bid gold", "pass", "bid gold")
    assert each(game, "gold") == [1 + 1, 2, 3 + 1 + 1]
    (tie,) = (event for event in game.events if event.rule == "rialto.bonus")
    assert (tie.facts["who"], tie.facts["tied"]) == ("Cy", ["Cy", "Ann"])


def test_those_who_wait_go_last_in_the_order_they_asked():
    waiter = {"buildings": ["yellow1", "yellow1"], "gold": 1}
    game = at("gold", Ann=waiter, Cy=waiter)
    moves = ("use yellow1", "pass", "use yellow1", "pass")
    assert turns(game, *moves) == ["Ann", "Bo", "Cy", "Ann", "Cy"]
    game = game.play(*moves)
    assert (each(game, "gold"), seat(game, "Cy")["used"]) == ([1, 2, 1], ["yellow1"])
    assert refusal(game, "use yellow1").rule == "rialto.wait-once"
    assert "use yellow1" in game.play("pass").legal_moves


def test_waiting_needs_a_gold_to_begin_with():
    game = at("gold", Ann={"buildings": ["yellow1"], "gold": 0})
    assert refusal(game, "use yellow1").rule == "rialto.using"


def test_yellow_1_says_that_waiting_is_free():
    game = at("doge", Ann={"buildings": ["yellow1"], "gold": 1}).play("use yellow1")
    assert seat(game, "Ann")["gold"] == 1 and "is free" in game.events[-1].text
