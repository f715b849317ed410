"""A game's frames, against numbers worked out from the rules."""

import pickle

import pandas as pd
import pytest

from boardgames import InputError, play_out, rialto, rights, set_language

NAMES = ["Ann", "Bo", "Cy"]
FRAMES = {rights: "events scores coins payments", rialto: "events scores bids points"}


def rows(frame):
    return list(frame.itertuples(index=False, name=None))


def test_payments_are_what_the_payee_gets_even_from_one_who_is_short():
    players = {
        "Ann": {"hand": [9, 9, 9], "table": [10] * 10, "coins": 19},
        "Bo": {"hand": [9, 9, 5], "coins": 1},
        "Cy": {"hand": [9, 5, 6]},
    }
    frame = rights.new_game(NAMES, 1, position={"players": players}).frame("payments")
    assert list(frame) == ["pattern", "payer", "payee", "amount"]
    assert rows(frame) == [(9, "Bo", "Ann", 4), (9, "Cy", "Ann", 2)]
    assert rights.new_game(NAMES, 1).frame("payments").dtypes.equals(frame.dtypes)


def test_coins_go_by_turn():
    game = rights.new_game(NAMES, 1, position={"deck": [9]}).play("offer 9", "pay", "take")
    coins = game.frame("coins").pivot(index="turn", columns="player", values="coins")
    assert rows(coins) == [(10, 10, 10), (10, 9, 11), (10, 9, 11)]
    over = play_out(game)
    assert dict(rows(over.frame("coins").tail(3)[["player", "coins"]])) == over.scores


def test_bids_hold_passes_and_the_winner_of_a_tie():
    players = {"Ann": {"hand": ["bridge"]}, "Bo": {"hand": ["bridge"], "doge": 2}}
    position = {"round": 2, "stage": "bridge", "lead": "Ann", "players": players}
    game = rialto.new_game(NAMES, 1, position=position).play("bid bridge", "bid bridge", "pass")
    assert list(game.frame("bids")) == ["round", "stage", "player", "strength", "won"]
    expected = [("Ann", 1, False), ("Bo", 1, True), ("Cy", 0, False)]
    assert rows(game.frame("bids")) == [(2, "bridge", *bid) for bid in expected]
    assert rows(play_out(game).frame("bids"))[:3] == rows(game.frame("bids"))
    assert not game.at(2).frame("bids").won.any()


def test_a_whole_game_has_a_bid_for_every_seat_and_points_that_add_up():
    game = play_out(rialto.new_game(NAMES[:2], 3, neutral=True), "random")
    stages = game.frame("bids").groupby(["round", "stage"])
    assert stages.size().tolist() == [3] * 36
    assert stages.won.sum().equals((stages.strength.max() > 0).astype(int))
    assert game.frame("points").groupby("player").points.sum().to_dict() == game.scores


@pytest.mark.parametrize("module", FRAMES)
def test_frames_follow_the_game_and_not_the_language(module):
    game = play_out(module.new_game(NAMES, 2), "random")
    english = {name: game.frame(name) for name in FRAMES[module].split()}
    events, scores = english["events"], english["scores"]
    assert rows(events[["move", "rule"]]) == [(s.move_number, s.rule) for s in game.steps]
    for move in (0, 7, game.move_count):
        assert dict(rows(scores[scores.move == move][["player", "score"]])) == game.at(move).scores
    set_language("zh-TW")
    view = pickle.loads(pickle.dumps(game.view("Bo")))
    for name, frame in english.items():
        pd.testing.assert_frame_equal(game.frame(name), frame)
        if name not in ("events", "scores"):  # The rest is public.
            pd.testing.assert_frame_equal(view.frame(name), frame)
    assert view.frame("events").move.equals(events.move)


def test_a_views_frames_hold_only_what_its_player_saw():
    def dealt(hand, card):
        players = {"Ann": {"hand": hand}, "Bo": {"hand": [9, 9, 8]}, "Cy": {"hand": [7, 7, 7]}}
        return rights.new_game(NAMES, 1, position={"players": players, "deck": [card]})

    one, other = dealt([9, 5, 5], 6), dealt([10, 10, 6], 8)
    for name in ("events", "scores"):
        assert not one.frame(name).equals(other.frame(name))
        assert one.view("Bo").frame(name).equals(other.view("Bo").frame(name))
    assert rows(one.view("Ann").frame("events").tail(1)[["player", "card"]]) == [("Ann", 6)]


def test_another_games_frame_is_refused_with_the_choices():
    with pytest.raises(InputError, match="events, scores, coins or payments"):
        rights.new_game(NAMES, 1).frame("bids")
