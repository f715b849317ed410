"""Each scenario's answer: worked out from the rules, found in the engine, and found in its text."""

import pytest

from boardgames import IllegalMove, rights, scenario


def says(game, *phrases):
    for phrase in phrases:
        assert phrase in game.setup.answer


def each(game, key):
    return [player.get(key) for player in game.to_dict()["players"].values()]


def gained(game, key):
    return [now - was for was, now in zip(each(game.at(0), key), each(game, key), strict=True)]


def facts(game, rule):
    return [event.facts for event in game.events if event.rule == rule]


def fees(game, pattern):
    paid = (event.facts for event in game.events if "fee" in event.facts)
    return {(fee["who"], fee["to"]): fee["fee"] for fee in paid if fee["pattern"] == pattern}


def by_house_rule(game, **rules):
    position = game.at(0).position()
    return rights.new_game(game.players, position=position, **rules).play(*game.moves)


def bonus(game):
    return facts(game, "rialto.bonus")[0]


# Rights


def test_all_the_way_round():
    game = scenario("all-the-way-round")
    assert game.at(3).to_move == "Ann" and game.at(3).legal_moves == ("take", "pay")
    assert game.at(4).to_dict()["offer"] == {"card": 9, "coins": 3}
    assert (each(game, "coins"), game.to_move) == ([9, 10 - 1 + 3, 9], "Bo")
    says(game, "with 3 coins", "from 9 coins to 12")


def test_forced_take():
    game = scenario("forced-take")
    assert game.at(1).legal_moves == ("take",)
    assert (each(game, "coins")[1], game.to_move) == (0, "Bo")
    assert game.scores["Ann"] - game.at(0).play("keep 10").scores["Ann"] == 2
    says(game, "a fee of 2", "still has 0 coins")


def test_extra_turn():
    game = scenario("extra-turn")
    assert [len(cards) for cards in each(game.at(2), "table")] == [4, 9, 5]
    assert game.scores == {"Ann": 10 + 2 - 2 - 4, "Bo": 10 + 2 - 2 + 4 + 6, "Cy": 10 - 2 - 2 - 2}
    assert game.winners == ("Bo",)
    says(game, "wins with 20, to Ann's 6 and Cy's 4")


def test_two_coins():
    game = scenario("two-coins")
    before, after = game.at(3).scores, game.scores
    assert (after["Di"] - before["Di"], after["Bo"] - before["Bo"]) == (2 - 2, 2)
    assert game.at(3).play("pay").scores["Di"] == before["Di"] - 1
    says(game, "Nothing.", "refusing would cost her 1", "Bo 2 richer")


def test_monopoly():
    game = scenario("monopoly")
    assert fees(game, 8) == {}
    assert fees(game, 10) == {("Ann", "Bo"): 3 * 2, ("Cy", "Bo"): 3 * 2}
    assert (game.winners, game.scores["Bo"]) == (("Bo",), 10 + 12)
    says(game, "Ann collects 0", "12 in all", "wins with 22")


def test_stolen_pattern():
    game = scenario("stolen-pattern")
    assert [cards.count(9) for cards in each(game, "table")] == [4, 2, 0]
    assert fees(game, 9) == {("Ann", "Bo"): 4 * 2}
    assert game.scores == {"Ann": 10 - 8 + 4, "Bo": 10 + 8 - 2, "Cy": 10 - 2}
    says(game, "collect 4", "pays him 8", "Bo wins with 16", "finishes on 6")


def test_tied_majority():
    game = scenario("tied-majority")
    assert (fees(game, 10), game.scores) == ({}, {"Ann": 10, "Bo": 10 - 4, "Cy": 10 + 4})
    other = by_house_rule(game, tied_majority="pay-each")
    assert other.scores == {"Ann": 10 + 4, "Bo": 6 + 4, "Cy": 14 - 8}
    says(game, "wins with 14, to Ann's 10 and Bo's 6", "pays 4 to each", "Ann wins with 14")


def test_bankrupt_payer():
    game = scenario("bankrupt-payer")
    assert [(fee["paid"], fee["box"]) for fee in facts(game, "rights.shortfall")] == [(1, 6 - 1)]
    assert game.scores == {"Ann": 11 + 6 - 6, "Bo": 0 + 12, "Cy": 14 - 6}
    other = by_house_rule(game, debt=True)
    assert (other.scores["Bo"], other.winners) == (1 - 6 + 12, ("Ann",))
    says(game, "the box adds 5", "on 12 and beats Ann's 11", "finish on 7")


def test_high_cards():
    game = scenario("high-cards")
    assert game.scores["Ann"] == game.scores["Bo"] == 12 + 4 - 4
    (decision,) = facts(game, "rights.high-cards")
    assert (decision["who"], decision["pattern"], decision["count"]) == ("Bo", 9, 3)
    says(game, "Both have 12", "three 9s")


def test_empty_deck():
    game = scenario("empty-deck")
    assert game.at(0).to_dict()["deck"] == [] and not game.at(2).is_over
    assert game.is_over and max(map(len, each(game, "table"))) == 6
    says(game, "6 face-up cards or fewer")


# Rialto


def test_hand_limit():
    game = scenario("hand-limit")
    assert len(each(game.at(5), "hand")[0]) == 1 + 6 + 2 + 3
    assert [move.verb for move in game.moves].count("discard") == 12 - 8
    assert (game.at(-1).to_move, game.to_move, gained(game, "gold")[0]) == ("Ann", "Bo", -2)
    says(game, "discards 4", "= 12", "= 8", "2 gold")


def test_stage_a_tie():
    game = scenario("stage-a-tie")
    assert each(game, "doge") == [2 + 2 + 1, 2 + 2, 3 + 1]
    assert game.to_dict()["doge_order"] == ["Ann", "Bo", "Cy"]
    says(game, "to space 5", "to space 4", "Ann, Bo, Cy")


def test_joker_pair():
    game = scenario("joker-pair")
    assert bonus(game)["strengths"] == {"Ann": 3 - 1, "Bo": 1 + 1, "Cy": 0}
    assert gained(game, "gold") == [2, 2 + 1, 0]
    assert list(game.at(2).legal_moves) == ["pass"]
    says(game, "strength 2", "he gains 3 gold, and Ann gains 2")


def test_waiting():
    game = scenario("waiting")
    assert (bonus(game)["who"], bonus(game)["strength"], gained(game, "gold")[0]) == ("Ann", 2, 0)
    assert "build blue3" in game.at(4).legal_moves and "build blue4" not in game.at(4).legal_moves
    assert each(game, "hand")[0].count("building") == 3 - 2
    says(game, "costs nothing", "allowance 3")


def test_yellow_bid():
    game = scenario("yellow-bid")
    assert (bonus(game)["who"], bonus(game)["strength"]) == ("Cy", 2 + 1 + 1)
    assert (gained(game, "gold")[2], each(game, "councilmen")[2]["san-polo"]) == (-2, 4 + 1)
    says(game, "strength 4", "pays 2 gold", "places 5")


def test_allowance_of_6():
    game = scenario("allowance-of-6")
    assert each(game, "buildings")[0] == ["blue4", "green2", "yellow1"]
    with pytest.raises(IllegalMove):
        game.at(4).play("build green3")
    assert game.at(3).play("build green3").to_move == "Cy"
    says(game, "Blue 4 and then Green 2", "waste the other 3")


def test_eighth_building():
    game = scenario("eighth-building")
    assert (gained(game, "points")[1], len(each(game, "buildings")[1])) == (2, 7)
    assert game.scores["Bo"] - game.at(0).scores["Bo"] == 4
    says(game, "its 2 points", "its full 4")


def test_bridge_ends():
    game = scenario("bridge-ends")
    assert gained(game, "points") == [2 + 1, 1, -1]
    before = game.at(0).scores
    for line, ann, bo in (
        (game, 6 + 3 // 2, 3 + 6 // 2),
        (game.at(3).play("bridge san-marco castello"), 3 + 6 // 2, 6 + 3 // 2),
    ):
        assert line.scores["Ann"] == before["Ann"] + 3 + ann
        assert line.scores["Bo"] == before["Bo"] + 1 + bo
    says(game, "6 + 1 = 7", "3 + 3 = 6", "Ann 3 and Bo 1, and Cy loses 1")


def test_empty_supply():
    game = scenario("empty-supply")
    assert (gained(game, "points")[0], gained(game, "reserve")[0]) == ((3 - 1) + 1, 1 - 1)
    assert each(game, "councilmen")[0]["santa-croce"] == 1
    says(game, "3 points", "scores 2", "scores 1 more")


def test_shared_side_bonus():
    game = scenario("shared-side-bonus")
    assert (gained(game, "points"), game.to_dict()["side_bonuses"]) == ([5, 5, 0], ["orange"])
    assert gained(game.at(2).play("bid councilman"), "points") == [5, 5, 5]
    says(game, "Ann and Bo score 5", "earned him 5")


def test_blue_chain():
    game = scenario("blue-chain")
    assert (each(game, "doge")[2], each(game, "gold")[2]) == (4 * 2, 3 - 2)
    assert (each(game, "buildings")[2], gained(game, "points")[2]) == (["blue1", "blue4"], 0)
    assert each(game.at(0).play("use blue1 blue3"), "doge")[2] == 4
    says(game, "space to 8", "keeps 1 gold")


def test_district_payout():
    game = scenario("district-payout")
    here = [event.facts for event in game.events if event.facts.get("district") == "santa-croce"]
    paid = [(each["who"], each["points"]) for each in here if "points" in each]
    assert paid == [("Ann", 1 + 4 + 1 + 6), ("Cy", 12 // 2), ("Bo", 6 // 2)]
    assert game.to_dict()["doge_order"][0] == "Di"
    says(game, "all 12", "scores 6", "Bo scores 3")


def test_neutral_rival():
    game = scenario("neutral-rival")
    assert game.to_dict()["links"] == [{"castello": 6, "san-marco": 4}]
    assert each(game, "points") == [3 + 2, 3 - 1, None]
    assert bonus(game.at(0).play("bid bridge bridge joker", "pass"))["who"] == "Ann"
    says(game, "6 facing Castello", "Ann scores 2, and Bo loses 1")


def test_the_worked_rialto_game_names_the_districts_won_on_a_tie():
    game = scenario("rialto-worked-game")
    ranked = {e.facts["district"]: e.facts["ranking"] for e in game.events if "ranking" in e.facts}
    tied = {
        district: first["who"]
        for district, (first, second, *_) in ranked.items()
        if first["councilmen"] == second["councilmen"]
    }
    assert tied == {"san-polo": "Ann", "dorsoduro": "Ann"}
    says(game, "San Polo and Dorsoduro", "79 to Bo's 77")
