from random import Random

import pytest
from markupsafe import Markup

import boardgames
from boardgames.analysis.bots import bot_move
from boardgames.core import language, paths, ruleset, spec
from boardgames.core.game import new_game
from boardgames.widgets import editor, stepper
from tests.sticks.spec import SPEC


@pytest.fixture
def game():
    spec.register(SPEC)
    yield new_game("sticks", ["Ann", "Bo"], 1)
    del spec.SPECS["sticks"], ruleset.RULESETS["sticks"]
    paths.DATA_FOLDERS.remove(SPEC.data)
    language.catalogue.cache_clear()


def test_it_plays_and_a_refusal_names_its_rule(game):
    assert game.play("take 2", "take 2", "take 1", "take 2").winners == ("Bo",)
    with pytest.raises(boardgames.IllegalMove, match=r"one stick or two.*Rule 2: Take"):
        game.play("take 3")


def test_it_saves(game, tmp_path):
    game.play("take 2").save(tmp_path / "sticks.toml")
    assert boardgames.load(tmp_path / "sticks.toml").to_dict()["sticks"] == 5


def test_search_leaves_three_sticks(game):
    assert bot_move(game.play("take 2"), "search", Random(1)) == "take 2"
    assert bot_move(game.play("take 2", "take 1"), "search", Random(1)) == "take 1"


def test_it_steps(game):
    shown = stepper(game.play("take 2"))
    shown.act("next")
    live, saved = Markup(shown.page["html"]), Markup(shown._repr_mimebundle_()[0]["text/html"])
    assert "5 left" in live and "Rule 2" in live
    assert all("Ann takes 2 sticks." in page.striptags() for page in (live, saved))


def test_a_part_that_it_lacks_says_so(game):
    with pytest.raises(boardgames.InputError, match="does not offer"):
        editor(game)
