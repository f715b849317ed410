"""Work is kept when its screen is left, and offered back to a later session."""

import json

import pytest

from boardgames import rialto, rights, scenario
from boardgames.screens.session import Session
from boardgames.widgets import editor, picker, scorer, stepper, table
from tests.screens.clicking import Page, do, upload

NAMES = ["Ann", "Bo", "Cy"]
GAME = rights.new_game(NAMES, 1, position={"players": {"Ann": {"hand": [5, 7, 9]}}})


def acts(panel, *acts):
    for act in acts:
        panel.act(act)
        assert panel.screen.error == ""
    return panel.game


def later(panel, earlier):
    """`panel`, told by the browser of what `earlier` left."""
    panel._handle_custom_msg({"earlier": earlier.session.record}, [])
    return panel


def test_back_loses_no_edit_game_or_branch():
    panel = picker("rights", start="monopoly")
    edited = acts(panel, "edit", "edit players.0.coins:more")
    assert acts(panel, "close", "edit") == edited
    played = acts(panel, "play", f"play {edited.legal_moves[0]}")
    assert acts(panel, "close", "play") == played != edited

    acts(panel, "close", "edit players.0.coins:more")  # "Play on" now leads to another game.
    assert "Return to a game of Rights with 1 move" in Page(panel).text
    assert do(panel, "kept 2") and panel.game == played


def test_a_branch_of_a_game_can_be_reached_after_the_game_has_moved_on():
    panel = table(GAME)
    branch = acts(panel, "steps", "whatif play", "play offer 9")
    acts(panel, "close", "close", "play keep 5", "skip")
    assert do(panel, "kept 2") and panel.game == branch


def test_a_game_comes_back_with_its_seats_and_its_undone_moves():
    first = table(GAME, {"Cy": "random"})
    paid = acts(first, "uncover", "play offer 5", "uncover", "play pay")
    acts(first, "undo")
    second = later(table("rialto"), first)
    assert "a game of Rights with 2 moves" in Page(second).text and second.game.name == "rialto"
    assert "Pass the screen to Bo" in do(second, "kept resume").text
    assert second.screen.live.bots == {"Cy": "random"}
    assert "kept resume" not in do(second, "redo").controls and second.game == paid


def test_an_offer_stands_until_it_is_answered_and_trades_places_with_newer_work():
    first = table(GAME)
    kept = acts(first, "play keep 5")
    second = later(table(GAME), first)
    assert second.session.record == first.session.record
    offered = acts(second, "play offer 9")
    assert [acts(second, "kept resume") for _ in range(2)] == [kept, offered]
    third = later(table(GAME), first)
    assert "kept resume" not in do(third, "kept discard").controls and third.session.record == ""


def test_edits_branches_and_score_sheets_come_back():
    first = editor(scenario("bridge-ends"), at=0)
    first.act("edit links.castello+san-marco", "(5, 5)")
    assert acts(later(editor(GAME), first), "kept resume") == first.game

    first = stepper(GAME)
    branch = acts(first, "whatif play", "play offer 9")
    second = later(stepper(GAME), first)
    assert acts(second, "kept resume") == branch and acts(second, "close") == GAME

    first = scorer("rights")
    first.act("cell 1 0", "Zoë")
    assert "Zoë" in do(later(scorer("rights"), first), "kept resume").text


def test_looking_is_no_work():
    panel = stepper(GAME.play("keep 5"))
    acts(panel, "next", "whatif play", "close", "whatif edit")
    assert panel.session.record == ""


@pytest.mark.parametrize("record", ["", "{", "[]", "[" * 5000, 7, '{"titles": 1}'])
def test_a_damaged_record_is_not_offered(record):
    session = Session(table(GAME).screen)
    assert "kept resume" not in session.receive({"earlier": record})["html"]
    assert session.screen.error == ""


def test_a_record_that_cannot_be_played_changes_nothing():
    first = table(GAME)
    acts(first, "play keep 5")
    record = json.loads(first.session.record)
    record["first"]["line"] = record["first"]["line"].replace("keep 5", "keep 6")
    session = Session(table(GAME).screen)
    session.receive({"earlier": json.dumps(record)})
    session.receive({"act": "kept resume"})
    assert "move 1, 'keep 6'" in session.screen.error and session.screen.game == GAME


def test_a_fresh_tables_bots_neither_make_work_nor_displace_an_offer():
    deal = rialto.new_game(NAMES, 7)
    bots = {deal.to_move: "heuristic"}
    first = table(GAME)
    kept = acts(first, "play keep 5")
    second = later(table(deal, bots), first)
    assert acts(second, "skip").move_count and second.session.record == first.session.record
    assert acts(later(table(deal, bots), second), "kept resume") == kept


def test_every_unanswered_offer_outlives_a_restart():
    panel, made = table(GAME), []
    for card in (5, 7, 9):
        made.append(acts(panel, f"play keep {card}"))
        panel = later(table(GAME), panel)
    panel = later(panel, panel)  # The page is reloaded, and the kernel lives on.
    assert Page(panel).text.count("Your earlier work") == 3
    assert acts(panel, "kept discard 1", "kept resume 1") == made[0]
    assert acts(panel, "kept resume") == made[2]


def test_loading_asks_about_a_persons_moves_alone():
    other = rights.new_game(NAMES, 2)
    watched = table(GAME, {"Ann": "heuristic"}, open_hands=True)
    acts(watched, "skip")
    assert upload(watched, other) and watched.game == other
    played = table(GAME)
    acts(played, "play keep 5", "file download", "skip")
    assert upload(played, other) and played.game == other
    assert acts(played, "file yes", f"play {other.legal_moves[0]}").move_count == 1
    assert "is not saved" in upload(played, GAME).text


@pytest.mark.parametrize(
    ("make", "way"),
    [(table, "steps"), (stepper, "whatif edit"), (stepper, "whatif play")],
)
def test_a_screen_that_loaded_another_file_does_not_stand_in_for_this_game(make, way):
    panel, other = make(GAME), rights.new_game(NAMES, 2)
    acts(panel, way)
    upload(panel, other)
    assert panel.game == other
    assert acts(panel, "close", way) == GAME


def test_edits_to_a_file_loaded_on_the_way_are_kept():
    panel = picker("rights")
    acts(panel, "edit")
    upload(panel, GAME)
    edited = acts(panel, "edit players.0.coins:more")
    assert acts(panel, "close", "edit") == scenario(panel.session.screens[0].name).at(0)
    assert acts(later(picker("rights"), panel), "kept resume", "kept 1") == edited


@pytest.mark.parametrize("bots", [{"Bo": "random", "Cy": "random"}, None])
def test_hands_are_covered_while_a_game_among_several_people_is_on_offer(bots):
    def fresh():
        return table(GAME, bots or {}, open_hands=not bots)

    first = table(GAME, {})
    acts(first, "uncover", "play keep 5")
    second = later(fresh(), first)
    live = second.screen.live
    assert live.is_covered and live.step.table == GAME.table.seen_by(None)
    assert not Page(second).can_tab_to("steps")
    assert do(second, "kept discard") and second.page["html"] == fresh().page["html"]
