"""Every house rule can be set by a control, and a changed game says so wherever it shows."""

import pytest

from boardgames import rialto, rights, widgets
from tests.screens.clicking import Page, do

NAMES = ["Ann", "Bo", "Cy"]
GAMES = {"rights": rights, "rialto": rialto}
SETTINGS = [
    ("rights", "coins", "5", 5),
    ("rights", "refusal", "2", 2),
    ("rights", "fee", "4", 4),
    ("rights", "cards 5", "8", {"5": 8}),
    ("rights", "cards_to_end", "6", 6),
    ("rights", "taker_plays_next", False, False),
    ("rights", "tied_majority", True, "pay-each"),
    ("rialto", "row", "8", 8),
    ("rialto", "hidden_draw", "0", 0),
    ("rialto", "hand_limit", "4", 4),
    ("rialto", "side_bonus", "20", 20),
    ("rialto", "pass_penalty", "3", 3),
    ("rialto", "payout", "100, 30", [100, 30]),
]


@pytest.mark.parametrize(("name", "control", "sent", "value"), SETTINGS)
def test_the_table_and_the_editor_set_it(name, control, sent, value):
    printed = GAMES[name].new_game(NAMES, 1)
    changed = GAMES[name].new_game(NAMES, 1, **{control.split()[0]: value})
    table, editor = widgets.table(printed), widgets.editor(printed)
    editor.act("tab rules")
    for panel, act in (
        (table, f"deal rule {control}"),
        (editor, f"edit rules.{control.replace(' ', ':')}"),
    ):
        assert act in Page(panel).controls and "bg-variant" not in panel.page["html"]
        panel.act(act, sent)
        assert panel.game.rules == changed.rules and changed.variant.text in Page(panel).text
    assert table.game == changed
    assert do(table, "deal printed") and table.game == printed


def test_a_value_or_a_mix_that_cannot_be_played_is_refused_in_words():
    game = rialto.new_game(NAMES, 1)
    panel = widgets.table(game)
    panel.act("deal rule payout", "150")
    assert "District payout" in panel.screen.settings.error and panel.game == game
    assert "the most is 100" in Page(panel).text


def test_an_edit_keeps_the_games_own_deck():
    panel = widgets.editor(rights.new_game(NAMES, 1, cards={5: 9}, fee=3))
    panel.act("edit players.0.coins:more")
    position = panel.game.position()
    held = [card for seat in position["players"].values() for card in seat["hand"]]
    assert [*held, *position["deck"]].count(5) == 9 and panel.game.rules["fee"] == 3


@pytest.mark.parametrize("name", ["table", "guided", "stepper", "editor", "compare"])
def test_a_changed_game_is_marked_live_and_saved(name):
    game = rights.new_game(NAMES, 1, fee=4)
    panel = getattr(widgets, name)(*[game] * (1 + (name == "compare")))
    for html in (panel.page["html"], str(panel.screen.still())):
        assert "Fee for each card: 4 (printed: 2)" in html


def test_buttons_and_rules_give_the_games_own_number():
    game = rights.new_game(NAMES, 1, refusal=3)
    offered = game.play(game.legal_moves[-1])
    assert "Pay 3" in Page(widgets.table(offered, {}, open_hands=True)).text
    paid = widgets.stepper(offered.play("pay"), start="rights.pay")
    assert paid.page["html"].count("Cost of refusing: 3 (printed: 1)") >= 2
