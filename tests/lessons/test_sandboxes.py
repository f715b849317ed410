"""The sandboxes' things to try come out as their folded answers say."""

from boardgames import rights, scenario
from boardgames.analysis.coach.advice import advise, what_if
from boardgames.rialto.engine.components import DISTRICTS
from boardgames.widgets import editor, stepper, table
from tests.screens.clicking import do, refused


def edited(name, *edits, at=None):
    panel = editor(scenario(name), at=at)
    for path, value in edits:
        panel.act(f"edit {path}", str(value))
    return panel


def problems(panel):
    return " ".join(panel.screen.edited.problems.values())


def test_the_first_turn_of_rights():
    game = rights.new_game(["Ann", "Bo", "Cy"], seed=11)
    assert "No card is on offer" in refused(table(game), "spot coins 0")
    assert not advise(game.view("Ann")).is_clear


def test_move_23_wins_on_this_deal_and_is_no_better_on_average():
    paid, taken = what_if(scenario("rights-worked-game").at(22), ["pay", "take"])
    assert (paid.deal_win, taken.deal_win) == (1, 0)
    assert paid.is_close and taken.is_close


def test_the_move_that_is_offered_for_change_is_the_first_to_be_played():
    worked = scenario("rights-worked-game")
    panel = stepper(worked, first="move 22", last="move 24", start="before move 23")
    assert "Move 23 was Cy's" in do(panel, "drawer whatif").text
    do(panel, "whatif play", "play take")
    assert panel.game == worked.at(22).play("take")


def test_editing_the_stolen_pattern():
    swap, tenth = ("players.1.hand.0", 6), ("players.0.table.9", 5)
    # Ann collects 2 + 2 for the 10s. Bo pays 2 of that, and now collects 4 for the 6s.
    scores = edited("stolen-pattern", swap, at=0).game.scores
    assert (scores["Ann"], scores["Bo"]) == (10 + 4, 10 - 2 + 4)
    assert "10 cards of pattern 9" in problems(edited("stolen-pattern", tenth, at=0))
    assert problems(edited("stolen-pattern", tenth, swap, at=0)) == ""
    assert edited("stolen-pattern", ("players.0.coins", 0), at=0).game.scores["Bo"] == 10 + 8 - 2


def test_building_cys_bid():
    def lay(*spots):
        panel = table(scenario("yellow-bid").at(1), bots={"Ann": "heuristic", "Bo": "heuristic"})
        return do(panel, *(f"spot {spot}" for spot in spots)).text

    doge, joker, yellow3, yellow4 = "hand 2 0", "hand 2 1", "building 2 0", "building 2 1"
    assert "One Joker cannot be bid alone" in lay(joker)
    assert "Strength 3: level with Bo, who is ahead" in lay(yellow4, doge, joker)
    assert "Strength 4: you are ahead" in lay(yellow4, doge, joker, yellow3)


def test_the_bridge_matters_more_to_a_player_who_is_absent_at_one_end():
    def anns_score(move):
        panel = edited("bridge-ends", ("players.0.councilmen.san-marco", 0), at=0)
        return panel.game.play(*scenario("bridge-ends").moves[:3], move).scores["Ann"]

    assert anns_score("bridge castello san-marco") - anns_score("bridge san-marco castello") == 3


def test_editing_the_end_of_rialto():
    def with_dis(district, count):
        return edited("district-payout", (f"players.3.councilmen.{district}", count)).game

    game = with_dis("san-polo", 1)
    assert (game.scores["Di"], game.scores["Ann"], game.winners) == (51 + 10 // 2, 56, ("Di",))
    counts = scenario("district-payout").table.state.boards[3].councilmen
    winning = {
        district
        for district, count in zip(DISTRICTS, counts, strict=True)
        if with_dis(district, count + 1).winners == ("Di",)
    }
    assert winning == {"san-marco", "dorsoduro", "san-polo"}
    assert edited("district-payout", ("players.1.doge", 10)).game.scores["Bo"] == 52 + 6 - 3
    assert "9 on the map" in problems(edited("district-payout", ("players.3.reserve", 13)))
