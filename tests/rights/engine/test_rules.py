"""Each rule of Rights, on an example worked out from its text."""

from collections import Counter

import pytest

from boardgames import IllegalMove, InputError, rights

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


def game_with(deck=(9, 5, 6), rules=None, **players):
    seats = {"Ann": {"hand": [5, 7, 9]}, "Bo": {"hand": [6, 6, 8]}, "Cy": {"hand": [10, 10, 8]}}
    for name, seat in players.items():
        seats[name] |= seat
    position = {"deck": list(deck), "players": seats}
    return rights.new_game(NAMES[:3], seed=1, position=position, **(rules or {}))


def holding(coins, *cards):
    return {"coins": coins, "hand": list(cards[:3]), "table": list(cards[3:])}


def seat(game, name):
    return game.to_dict()["players"][name]


@pytest.mark.parametrize("count", [0, 2, 6])
def test_three_to_five_play(count):
    with pytest.raises(InputError, match=f"3 to 5 players, not {count}"):
        rights.new_game([f"P{n}" for n in range(count)])


@pytest.mark.parametrize("count", [3, 4, 5])
def test_set_up(count):
    table = rights.new_game(NAMES[:count], seed=3).steps[0].table.to_dict()
    seats = table["players"].values()
    assert [(len(s["hand"]), s["table"], s["coins"]) for s in seats] == [(3, [], 10)] * count
    cards = Counter(table["deck"] + [card for s in seats for card in s["hand"]])
    assert cards == {5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10}
    assert table["to_move"] == "Ann"


def test_the_mover_draws_and_may_keep_or_offer_any_card():
    game = game_with()
    assert seat(game, "Ann")["hand"] == [5, 7, 9, 9]
    assert set(game.legal_moves) == {f"{v} {c}" for v in ("keep", "offer") for c in (5, 7, 9)}


def test_keeping_passes_the_turn_on():
    game = game_with().play("keep 7")
    assert seat(game, "Ann") == {"hand": [5, 9, 9], "table": [7], "coins": 10}
    assert (game.to_move, seat(game, "Bo")["hand"]) == ("Bo", [5, 6, 6, 8])


def test_offering_is_free():
    game = game_with().play("offer 7")
    assert seat(game, "Ann")["coins"] == 10
    assert game.to_dict()["offer"] == {"card": 7, "coins": 0}
    assert (game.to_move, game.legal_moves) == ("Bo", ("take", "pay"))


def test_the_taker_gets_the_card_its_money_and_the_turn():
    game = game_with().play("offer 7", "pay", "take")
    assert seat(game, "Bo")["coins"] == 9
    assert seat(game, "Cy") == {"hand": [5, 8, 10, 10], "table": [7], "coins": 11}
    assert game.to_move == "Cy"
    assert "offer" not in game.to_dict()


def test_a_player_with_no_money_must_take():
    game = game_with(Bo={"coins": 0}).play("offer 7")
    assert game.legal_moves == ("take",)
    assert game.play("take").events[-2].rule == "rights.forced-take"


def test_an_offer_goes_round_for_any_number_of_laps():
    game = game_with().play("offer 7", *["pay"] * 5)
    assert (game.to_move, game.events[-1].rule) == ("Ann", "rights.laps")
    assert seat(game.play("take"), "Ann")["coins"] == 10 - 1 + 5


@pytest.mark.parametrize(("count", "target"), [(3, 10), (4, 8), (5, 7)])
def test_enough_face_up_cards_end_the_game(count, target):
    def after_keeping(face_up):
        players = {"Ann": {"hand": [5, 5, 5], "table": [10] * face_up}}
        return rights.new_game(NAMES[:count], 1, position={"players": players}).play("keep 5")

    assert not after_keeping(target - 2).is_over
    over = after_keeping(target - 1)
    assert (over.is_over, over.to_move, over.legal_moves) == (True, None, ())


def test_the_last_card_of_the_deck_is_still_played():
    game = rights.new_game(NAMES, seed=1)
    for _ in range(29):
        game = game.play(game.legal_moves[0])
    assert (game.to_dict()["deck"], game.is_over) == ([], False)
    game = game.play(game.legal_moves[-1], "pay")
    assert not game.is_over
    assert game.play("take").is_over


def finished(rules=None, **players):
    """Ann's ten 10s end the game at once, and earn nothing."""
    players["Ann"]["table"] += [10] * 10
    return rights.new_game(NAMES[:3], 1, position={"players": players}, **(rules or {}))


def test_the_owner_collects_two_a_card_hands_included():
    game = finished(Ann=holding(10, 9, 9, 9), Bo=holding(10, 9, 9, 5), Cy=holding(10, 9, 6, 6))
    assert game.scores == {"Ann": 10 + 4 + 2, "Bo": 10 - 4, "Cy": 10 - 2}
    assert game.winners == ("Ann",)
    assert seat(game, "Bo") == {"hand": [5, 9, 9], "table": [], "coins": 10}


@pytest.mark.parametrize(
    ("rules", "scores"),
    [({}, [10, 10, 10]), ({"tied_majority": "pay-each"}, [12, 12, 6])],
)
def test_a_tied_majority(rules, scores):
    hands = {"Ann": holding(10, 9, 9, 7), "Bo": holding(10, 9, 9, 5), "Cy": holding(10, 9, 6, 6)}
    assert list(finished(rules, **hands).scores.values()) == scores


@pytest.mark.parametrize(("rules", "bo"), [({}, 0 + 2), ({"debt": True}, 1 - 4 + 2)])
def test_a_payer_who_runs_out_keeps_what_later_patterns_bring(rules, bo):
    hands = {"Ann": holding(0, 5, 5, 5), "Bo": holding(1, 5, 5, 8, 8), "Cy": holding(9, 8, 6, 6)}
    assert finished(rules, **hands).scores == {"Ann": 4, "Bo": bo, "Cy": 7}


def test_income_from_an_earlier_pattern_pays_a_later_fee():
    hands = {"Ann": holding(0, 9, 9, 9), "Bo": holding(0, 5, 5, 9), "Cy": holding(9, 5, 6, 6)}
    assert finished(**hands).scores == {"Ann": 2, "Bo": 2 - 2, "Cy": 7}


@pytest.mark.parametrize(
    ("bo", "cy", "winners"),
    [
        ((9, 5, 5), (8, 8, 8), ("Bo",)),
        ((9, 5, 5), (9, 7, 7), ("Cy",)),
        ((9, 8, 5),) * 2 + (("Bo", "Cy"),),
    ],
)
def test_high_cards_break_a_tie(bo, cy, winners):
    game = finished(Ann=holding(0, 6, 6, 6), Bo=holding(7, *bo), Cy=holding(7, *cy))
    assert game.scores == {"Ann": 0, "Bo": 7, "Cy": 7}
    assert game.winners == winners


@pytest.mark.parametrize(
    ("before", "move", "rule", "reason"),
    [
        ([], "keep 6", "draw", "Ann has no 6 in hand"),
        ([], "offer 11", "cards", "There is no card '11'"),
        ([], "take", "draw", "No card is on offer"),
        ([], "", "draw", "is not a move"),
        ([], "keep 5 7", "draw", "is not a move"),
        (["offer 7"], "keep 6", "pay", 'Bo, who must answer "take" or "pay"'),
        (["offer 7", "pay"], "pay", "forced-take", "Cy has no coin to pay with"),
    ],
)
def test_a_refusal_gives_its_reason_and_rule(before, move, rule, reason):
    with pytest.raises(IllegalMove, match=reason) as refusal:
        game_with(Cy={"coins": 0}).play(*before, move)
    assert refusal.value.rule == f"rights.{rule}"
    assert "(Rule " in str(refusal.value)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"deck": [5] * 6}, "position: This position has 6 cards of pattern 5"),
        ({"deck": [4]}, r"position.deck\[1\]: 4 is too low"),
        ({"players": {"Bo": {"hand": [5]}}}, "position.players.Bo.hand: .* not 1"),
        ({"players": {"Bo": {"coins": -1}}}, "position.players.Bo.coins: -1 is too low"),
        ({"players": {"Bo": {"coins": True}}}, "Expected a whole number"),
        ({"players": {"Anne": {}}}, "Did you mean 'Ann'"),
        ({"to_move": "Zed"}, "position.to_move: .* Ann, Bo or Cy"),
        ({"deck": [n for n in range(6, 11) for _ in range(n)]}, "Bo.hand: .* only 2 cards"),
    ],
)
def test_an_impossible_position_is_named(position, message):
    with pytest.raises(InputError, match=message):
        rights.new_game(NAMES[:3], position=position)
