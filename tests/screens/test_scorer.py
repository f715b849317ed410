import pytest
from bs4 import BeautifulSoup

import boardgames
from boardgames.core.paths import NOTEBOOKS
from boardgames.draw.html import join
from boardgames.screens.reference.scorer import Scorer
from boardgames.screens.session import Session
from boardgames.widgets import scorer


def type_row(widget, row, *texts):
    for column, text in enumerate(texts):
        widget.act(f"cell {row} {column}", text)


def test_a_game_typed_into_an_empty_form():
    widget = scorer("rights")
    widget.act("clear")
    assert "not 0" in repr(widget)
    type_row(widget, 1, "Di", "10", "3")
    type_row(widget, 2, "Ed", "10", "1", "2")
    type_row(widget, 4, "Flo", "１０", "", "3")
    assert widget.screen.result.scores == {"Di": 12, "Ed": 4, "Flo": 14}


def test_a_mistake_is_marked_in_place_and_no_edit_is_lost():
    widget = scorer("rights")
    widget.act("cell 2 1", "x")
    widget.act("cell 1 1", "13")
    assert repr(widget).startswith("Bo, coins: Expected a whole number")
    assert widget.page["html"].count("aria-invalid") == 1
    widget.act("cell 2 1", "2")
    assert widget.screen.result.scores == {"Ann": 19, "Bo": 0, "Cy": 15}


def test_a_house_rule_switches_on_and_off():
    widget = scorer("rights")
    widget.act("rule rights.debt", True)
    assert widget.screen.result.scores["Bo"] == -3
    widget.act("rule rights.debt", False)
    assert widget.screen.result.scores["Bo"] == 0


def test_the_form_outlives_a_bad_upload_and_can_be_brought_back_after_a_good_one():
    widget = scorer("rights")
    widget.act("cell 1 0", "Mine")
    sheet = boardgames.sample_sheet("rights").read_bytes()
    widget.act("upload", "bad.csv", sheet.replace(b"Bo,3", b"Bo,x"))
    assert "bad.csv: row 3, column B" in widget.screen.error
    assert widget.screen.result.winners == ("Mine",)
    widget.act("upload", "good.csv", sheet)
    assert widget.screen.result.winners == ("Ann",)
    widget.act("undo")
    assert widget.screen.result.winners == ("Mine",)


def test_rialto_in_chinese_with_a_renamed_district_and_a_new_value():
    boardgames.set_language("zh-TW")
    widget = scorer("rialto")
    widget.act("cell 0 11", "聖馬可")
    widget.act("cell 6 11", "8")  # Half its worth: White loses 8, and Red 4.
    result = widget.screen.result
    assert (result.scores["White"], result.scores["Red"]) == (59, 57)
    assert result.parts[-1].title() == "聖馬可"


@pytest.mark.parametrize(
    ("game", "edits", "scores", "claim"),
    [
        ("rights", {"3 7": "4"}, {"Cy": 21, "Ann": 12}, "wins by 21 to 12"),
        ("rialto", {"2 11": "4"}, {"White": 67, "Red": 61}, "extra councilman earns nothing"),
        ("rialto", {"2 11": "4", "1 2": "2", "2 2": "1"}, {"Red": 69, "White": 59}, "69 to 59"),
        ("rialto", {"1 3": "1"}, {"White": 68}, "The first is worth a point"),
        ("rialto", {"1 3": "2"}, {"White": 68}, "the second nothing"),
    ],
)
def test_the_lessons_things_to_try_come_out_as_it_says(game, edits, scores, claim):
    widget = scorer(game)
    for cell, text in edits.items():
        widget.act(f"cell {cell}", text)
    assert scores.items() <= widget.screen.result.scores.items()
    assert claim in (NOTEBOOKS / "05_score_a_real_game.ipynb").read_text(encoding="utf-8")


def test_rialto_asks_for_the_districts_values_before_it_names_a_winner():
    widget = scorer("rialto")
    widget.act("clear")
    type_row(widget, 1, "Di", "10", "1", "", "", "", "2")
    type_row(widget, 2, "Ed", "12", "2")
    assert repr(widget).startswith("district value, District 1: Give this district's value")
    for column in range(6, 12):
        assert "wins" not in repr(widget)
        widget.act(f"cell 6 {column}", "4")
    assert widget.screen.result.scores == {"Di": 14, "Ed": 12}


def test_an_upload_keeps_its_warnings_until_they_are_answered():
    widget = scorer("rights")
    widget.act("rule rights.pay-each", True)
    download = widget.screen.act_download()
    widget.act("rule rights.pay-each", False)
    widget.act("upload", download.name, download.content)
    assert "Ann 20, Bo 2 and Cy 11, were scored under other rules" in widget.page["html"]
    widget.act("rule rights.pay-each", True)
    assert (widget.screen.result.scores["Ann"], widget.screen.result.warnings) == (20, ())


def test_a_held_back_winner_is_told_nowhere_until_it_is_asked_for():
    screen = Scorer("rights", hold_back=True)
    session, still = Session(screen), BeautifulSoup(join(screen.still()), "html.parser")
    assert "Ann is the richest" in still.details.extract().text
    assert "wins." not in still.text + screen.summary() + str(session.page)
    session.act("reveal")
    assert "Ann wins" in session.page["html"]


def test_a_changed_fee_is_scored_marked_and_kept():
    panel = scorer("rights")
    printed = panel.screen.result.scores
    panel.act("rule rights.settle", "0")
    assert panel.screen.result.scores == {"Ann": 12, "Bo": 3, "Cy": 15}  # The coins alone.
    assert "Fee for each card: 0 (printed: 2)" in panel.page["html"]
    later = Session(Scorer("rights"))
    later.receive({"earlier": panel.session.record})
    later.act("kept resume")
    assert later.screen.rules == {"fee": 0}
    later.act("rule rights.settle", "2")
    assert later.screen.result.scores == printed and later.record == ""
