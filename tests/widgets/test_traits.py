"""Widgets compose as any ipywidget does."""

import ipywidgets
import pytest
from traitlets import TraitError

from boardgames import rights
from boardgames.widgets import editor, lookup, stepper, table

START = rights.new_game(["Ann", "Bo", "Cy"], 7)
GAME = START.play("offer 10", "pay", "take")


def changes(widget, name):
    seen = []
    widget.observe(lambda change: seen.append(change.new), name)
    return seen


def test_a_step_is_set_and_observed_and_counts_from_the_first_one_kept():
    shown = stepper(GAME, first=2)
    steps = changes(shown, "step")
    assert (shown.step, shown.step_count) == (0, len(GAME.steps) - 2)
    shown.step = 2
    assert GAME.steps[4].text in shown.page["spoken"]
    shown.act("back")
    shown.step = 999
    shown.step = -5
    assert steps == [2, 1, shown.step_count - 1, 0]
    assert stepper(GAME, start=3).step == 3
    with pytest.raises(TraitError, match="expected an int"):
        shown.step = "two"


def test_a_slider_and_two_steppers_move_together():
    slider, one, other = ipywidgets.IntSlider(), stepper(GAME), stepper(GAME, viewer="Bo")
    for shown in (one, other):
        ipywidgets.link((slider, "value"), (shown, "step"))
    slider.value = 2
    assert one.screen.cursor.index == other.screen.cursor.index == 2
    other.act("next")
    assert slider.value == one.step == 3


def test_a_branch_leaves_the_step_alone_and_setting_it_returns_to_the_line():
    shown = stepper(GAME, start=2)
    line = shown.screen
    shown.act("whatif play")
    assert (shown.step, shown.step_count) == (2, len(GAME.steps))
    shown.step = 1
    assert shown.screen is line


def test_each_handler_finds_the_step_and_the_game_in_agreement():
    shown, found = stepper(GAME), []
    shown.observe(lambda _: found.append((shown.step, shown.game)), ["step", "game"])
    shown.act("last")
    shown.step = 0
    assert found == 2 * [(len(GAME.steps) - 1, GAME)] + 2 * [(0, START)]


def test_the_game_is_reported_when_it_changes_and_only_then():
    shown = stepper(GAME)
    games = changes(shown, "game")
    for step in range(shown.step_count):
        shown.step = step
    assert games == [GAME.at(1), GAME.at(2), GAME]

    played = table(START)
    games = changes(played, "game")
    for act in ("spot hand 0 0", "play keep 5", "undo"):
        played.act(act)
    assert games == [START.play("keep 5"), START]

    edited = editor(START)
    games = changes(edited, "game")
    edited.act("tab turn")
    edited.act("edit players.0.coins", "3")
    assert [game.to_dict()["players"]["Ann"]["coins"] for game in games] == [3]
    with pytest.raises(TraitError, match="read-only"):
        edited.game = START


def test_widgets_go_in_boxes_and_under_interact():
    box = ipywidgets.VBox([stepper(GAME), lookup("joker")])
    assert repr(box.children[0]) in repr(box)
    swept = ipywidgets.interactive(lambda moves: stepper(GAME.at(moves), start=-1), moves=(0, 3))
    swept.children[0].value = 3
    assert swept.result.game == GAME
