import re

import pytest

import boardgames
from boardgames import InputError, scenario
from boardgames.core.library import scenario_names
from boardgames.core.paths import DATA
from boardgames.core.scenario import dumps

CHINESE = re.compile("[\u4e00-\u9fff]")


def texts(game):
    return {"title": game.title, "question": game.setup.question, "answer": game.setup.answer}


def numbers(text):
    return set(re.findall(r"\d+", text))


def test_every_file_is_listed_once_under_its_own_game():
    assert len(scenario_names()) == len(list((DATA / "scenarios").glob("*/*.toml"))) >= 16
    for game in ("rights", "rialto"):
        assert {scenario(name).name for name in scenario_names(game)} == {game}
    translated = {path.stem for path in (DATA / "lang" / "zh-TW" / "scenarios").iterdir()}
    assert translated == {path.stem[3:] for path in DATA.glob("[sq]*s/*/*.toml")}


@pytest.mark.parametrize("name", scenario_names())
def test_a_scenario_asks_answers_and_survives_saving(name):
    game = scenario(name)
    assert all(texts(game).values()) and game.notes
    assert "?" in game.setup.question
    again = boardgames.loads(dumps(game))
    assert (again, again.notes) == (game, game.notes)


@pytest.mark.parametrize("name", scenario_names())
def test_a_translation_has_the_same_play_notes_and_numbers(name):
    english = scenario(name)
    boardgames.set_language("zh-TW")
    chinese = scenario(name)
    assert (chinese.moves, chinese.to_dict()) == (english.moves, english.to_dict())
    assert chinese.notes.keys() == english.notes.keys()
    translation = texts(chinese) | chinese.notes
    for key, text in (texts(english) | english.notes).items():
        assert CHINESE.search(translation[key]), key
        assert numbers(text) <= numbers(translation[key]), key


def test_a_name_is_forgiven_its_spelling_and_a_slip_gets_a_guess():
    assert scenario("Joker Pair") == scenario("joker-pair")
    with pytest.raises(InputError, match="Did you mean 'joker-pair'"):
        scenario("joker-pear")
    with pytest.raises(InputError, match="Did you mean 'rialto'"):
        scenario_names("rialt")
