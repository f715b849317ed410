"""Set-up and phase I (rules 1 to 19), on examples worked out from their text."""

from collections import Counter

import pytest

import boardgames
from boardgames import InputError, rialto
from tests.rialto.positions import DISTRICTS, KINDS, NAMES, at, each, holding, refusal, seat


def test_every_numbered_rule_is_in_the_rulebook():
    numbers = {rule.number for rule in boardgames.rules.values() if rule.game == "rialto"}
    assert numbers == set(range(1, 42))


@pytest.mark.parametrize("count", [1, 6])
def test_two_to_five_play(count):
    with pytest.raises(InputError, match=f"2 to 5 players, not {count}"):
        rialto.new_game([f"P{n}" for n in range(count)])


@pytest.mark.parametrize("gold", [[1, 2], [1, 2, 3], [1, 2, 2, 3], [1, 2, 2, 2, 3]])
def test_set_up(gold):
    names = NAMES[: len(gold)]
    game = rialto.new_game(names, seed=5)
    table = game.to_dict()
    assert Counter(table["deck"]) == dict.fromkeys(KINDS, 11)
    assert sorted(table["districts"]) == sorted(DISTRICTS)
    assert sorted(table["bridges"]) == [[3, 4], [3, 6], [4, 5], [4, 6], [5, 5], [5, 6]]
    assert (table["doge_order"], each(game, "gold")) == (names, gold)
    assert {(s["points"], s["reserve"], s["doge"]) for s in table["players"].values()} == {
        (3, 5, 0)
    }


def test_each_district_has_four_links_and_six_cross_the_canal():
    game = at("gondola", Ann=holding("gondola")).play("bid gondola", "pass", "pass")
    assert Counter(move.args[0] for move in game.legal_moves) == dict.fromkeys(DISTRICTS, 4)
    blue = set(DISTRICTS[:3])
    assert sum(a in blue and b not in blue for a, b in (m.args for m in game.legal_moves)) == 6


def test_with_three_players_first_buildings_differ():
    game = rialto.new_game(NAMES[:3], seed=1)
    assert (game.to_move, refusal(game, "build blue2").rule) == ("Cy", "rialto.first-building")
    game = game.play("build green1")
    assert (game.to_move, game.legal_moves) == ("Bo", ("build yellow1", "build blue1"))
    assert "already taken" in str(refusal(game, "build green1"))
    game = game.play("build blue1")
    assert (game.to_move, game.legal_moves) == ("Ann", ("build yellow1",))


def test_with_four_players_two_may_take_the_same():
    game = rialto.new_game(NAMES[:4], seed=1).play("build green1", "build green1")
    assert game.legal_moves == ("build yellow1", "build blue1")


def test_a_full_board_takes_no_first_building():
    assert at("setup", Cy={"buildings": ["blue2"] * 4 + ["blue3"] * 3}).to_move == "Bo"


def test_rows_are_dealt_one_card_to_each_in_turn():
    game = at("draft", 2, deck=["doge", "gold", "bridge"] * 6)
    assert game.to_dict()["rows"] == [["doge"] * 6, ["gold"] * 6, ["bridge"] * 6]


def test_rows_go_in_doge_order_and_keep_their_numbers():
    deck = ["doge", "gold", "bridge"] * 6 + ["joker", "gondola"]
    game = at("draft", 2, deck=deck, Bo=holding("building", doge=1)).play("row 2")
    assert seat(game, "Bo")["hand"] == ["building", *["gold"] * 6, "gondola", "joker"]
    assert (game.to_move, game.legal_moves) == ("Ann", ("row 1", "row 3"))
    assert game.to_dict()["rows"][1] == []
    assert "Bo has already taken row 2" in str(refusal(game, "row 2"))


def test_an_empty_deck_is_made_again_from_the_discards():
    discards = [kind for kind in KINDS[1:] for _ in range(11)]
    table = at("draft", 2, discards=discards + ["doge"] * 7).to_dict()
    assert [row[0] for row in table["rows"]] + [table["rows"][0][1]] == ["doge"] * 4
    assert (len(table["deck"]), table["discards"]) == (77 - 18, [])


def test_with_no_cards_left_rows_are_empty_and_greens_draw_nothing():
    game = at("draft", 2, Bo={"hand": KINDS * 11}, Ann={"buildings": ["green1"]})
    game = game.play("row 1", "row 2")
    assert game.legal_moves == ("use green1 draw", "done")
    assert seat(game.play("use green1 draw"), "Ann")["hand"] == []


def drafted(*buildings, gold=3):
    """Ann has taken Doges and Bo Gold, and a row of Bridges is left."""
    deck = ["doge", "gold", "bridge"] * 6 + ["gondola"] * 4 + ["joker"] * 6
    game = at("draft", 2, deck=deck, Ann={"buildings": list(buildings), "gold": gold})
    return game.play("row 1", "row 2")


@pytest.mark.parametrize(
    ("move", "gained", "limit"),
    [
        ("use green1 take bridge", ["bridge"], 7),
        ("use green1 draw", ["joker"] * 3, 7),
        ("use green2", [], 8),
        ("use green3 take bridge", ["bridge"], 8),
        ("use green3 draw", ["joker"] * 3, 8),
        ("use green4 take bridge", ["bridge"], 9),
        ("use green4 draw", ["joker"] * 3, 9),
    ],
)
def test_green_buildings(move, gained, limit):
    building = move.split()[1]
    game = drafted(building).play(move)
    ann = seat(game, "Ann")
    assert ann["hand"] == sorted(["doge"] * 6 + ["gondola"] * 2 + gained)
    assert (ann["gold"], ann["used"]) == (2, [building])
    while game.to_move == "Ann":
        game = game.play("discard doge")
    assert len(seat(game, "Ann")["hand"]) == limit
    assert len(seat(game.play("discard gold"), "Bo")["hand"]) == 7


def test_limits_add_up_and_each_copy_works_once():
    game = drafted("green2", "green2", "green1").play("use green2", "use green2")
    assert refusal(game, "use green2").rule == "rialto.using"
    assert "no Joker card" in str(refusal(game, "use green1 take joker"))
    game = game.play("use green1 take bridge")
    assert (game.to_move, len(seat(game, "Ann")["hand"])) == ("Bo", 9)


def test_the_green_step_needs_gold_and_comes_before_discarding():
    assert drafted("green1", gold=0).legal_moves == ("discard doge", "discard gondola")
    assert refusal(drafted("green1"), "discard doge").rule == "rialto.greens"
    assert drafted("green1", "green2", gold=1).play("use green2").to_move == "Bo"
    assert refusal(drafted("green1", "blue4"), "use blue4").rule == "rialto.using"


def test_the_last_row_is_discarded():
    table = drafted().play("discard doge", "discard gold").to_dict()
    assert Counter(table["discards"]) == {"doge": 1, "gold": 1, "bridge": 6}
    assert (table["stage"], "rows" in table, table["bids"]) == ("doge", False, {})


def test_a_view_shows_counts_for_what_is_hidden():
    view = drafted().play("discard doge").view("Bo")
    table = view.to_dict()
    assert (table["players"]["Ann"]["hand"], table["deck"], table["discards"]) == (7, 55, 1)
    assert [bool(tile) for tile in table["bridges"]] == [True] + [False] * 5
    assert view.events[-1].text == "Ann discards a card face down, and holds 7. The limit is 7."
