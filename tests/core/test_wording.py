"""Sentences that must not mislead a newcomer."""

import re

import pytest

from boardgames import rialto, sample_sheet, scenario
from boardgames.core.language import catalogue
from boardgames.rights import new_game


@pytest.mark.parametrize("face_up", [8, 9])
@pytest.mark.parametrize("coins", [0, 4])
@pytest.mark.parametrize(("taker", "pays"), [("Bo", []), ("Cy", ["pay"])])
def test_a_take_promises_only_the_turn_and_coins_that_come(taker, pays, coins, face_up):
    seats = {"Ann": {"hand": [5, 5, 5]}, taker: {"coins": coins, "table": [10] * face_up}}
    game = new_game(["Ann", "Bo", "Cy"], 1, position={"players": seats})
    text = game.play("offer 5", *pays, "take").last_steps[0].text
    assert ("next turn" in text, "on it" in text) == (face_up + 1 < 10, bool(pays))


def test_nobody_leads_and_only_a_heading_has_a_stages_letter():
    unclear = re.compile(
        r"(?<!{)\blead(s|ers?)?\b|\bstage ([A-F]\b|{)|gold for (Green|Yellow|Blue)"
    )
    texts = {k: v for k, v in catalogue("en").items() if k.startswith(("rights.", "rialto."))}
    assert [key for key, text in texts.items() if unclear.search(text)] == []


def test_a_side_of_the_canal_is_not_called_by_a_buildings_colour():
    assert "of the north side" in " ".join(map(str, scenario("shared-side-bonus").events))


def test_the_published_game_has_chinese_names_when_asked(monkeypatch, tmp_path):
    monkeypatch.setenv("BOARDGAMES_FOLDER", str(tmp_path))  # As when a lesson is presented.
    scores = rialto.score_sheet(sample_sheet("rialto", "zh-TW")).scores
    assert scores == {"白方": 67, "紅方": 61, "綠方": 56, "黃方": 50}
