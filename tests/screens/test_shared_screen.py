"""With several people at one screen, a hand shows only to whoever asked for it."""

import pytest

from boardgames import play_out, rialto, rights
from boardgames.screens.session import Session
from boardgames.widgets import table
from tests.screens.clicking import Page, do
from tests.screens.waiting import settle

NAMES = ["Ann", "Bo", "Cy"]
GAME = rights.new_game(NAMES, 7)


def test_a_stages_results_play_with_every_hand_covered():
    game, results = play_out(rialto.new_game(NAMES, 7)), 0
    live = table(game.at(0), {}).screen.live
    for move in game.moves:
        live.uncovered = mover = live.game.to_move
        live.play(move)
        if len(live.steps) > 1 and any(step.rule == "rialto.bonus" for step in live.steps):
            results += live.game.to_move == mover
            assert live.viewer is None
    assert results > 3


def test_advice_goes_when_the_screen_is_passed_on():
    session = Session(table(GAME, {}).screen)
    session.act("uncover")
    session.act("coach", True)
    assert "Ann" in settle(session)["coach"]
    session.act("play keep 5")
    assert session.slots.fillings == {}


@pytest.mark.parametrize(
    ("bots", "change"), [({}, ("deal hands", True)), ({"Cy": "random"}, ("deal seat 1", "random"))]
)
def test_a_setting_that_would_turn_up_a_hand_asks_first(bots, change):
    panel = table(GAME, bots)
    panel.act(*change)
    assert "turns up cards" in Page(panel).text and panel.screen.live.is_covered
    do(panel, "deal yes")
    assert not panel.screen.live.is_covered


def test_a_hand_is_covered_when_its_seat_goes_to_a_bot():
    panel = table(GAME, {})
    do(panel, "uncover")
    panel.act("deal seat 0", "random")
    assert panel.screen.live.viewer is None


def test_stepping_through_shows_no_other_hand_until_the_game_is_over():
    def stepped(bos_hand):
        hands = {"Ann": [5, 7, 9], "Bo": [10, *bos_hand], "Cy": [9, 9, 10]}
        players = {name: {"hand": hand} for name, hand in hands.items()}
        game = rights.new_game(NAMES, 1, position={"deck": [10, 8, 7, 6], "players": players})
        panel = table(game.play("keep 5", "keep 10", "keep 9"), {})
        do(panel, "uncover", "steps")
        return panel

    one, other = stepped([6, 6]), stepped([5, 8])
    assert not {"eyes", "drawer whatif", "drawer file"} & Page(one).controls.keys()
    tries = [("eyes", ""), ("eyes", "Bo"), ("drawer whatif",), ("whatif play",), ("first",)]
    for act in (*tries, ("hold",), ("whole",), *[("next",)] * 12):
        one.act(*act)
        other.act(*act)
        assert one.page == other.page

    over = do(table(play_out(GAME), {}), "steps")
    assert {"eyes", "drawer whatif"} <= over.controls.keys()
