"""A teacher's question: from the editor or a file, to the stepper, the picker and a page."""

import re
import tomllib
from pathlib import Path

import pytest

import boardgames
from boardgames import InputError, rights
from boardgames.core.ask import Ask, Choice
from boardgames.core.scenario import dumps
from boardgames.lessons.export import export_game
from boardgames.widgets import editor, picker, stepper
from tests.lessons.test_export import read
from tests.screens.clicking import Page

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
ASKING = re.findall(r"```toml\n(format = 2.*?)```", MANUAL, re.S)[0]
GAME = rights.new_game(["Ann", "Bo", "Cy"], 1, position={"deck": [9]})


def edit(panel, *edits):
    panel.act("tab choices")
    for control, *value in edits:
        assert f"edit ask:{control}" in Page(panel).controls
        panel.act(f"edit ask:{control}", *value)
    return Page(panel).text


def test_a_question_is_written_tried_and_saved_in_the_editor():
    panel = editor(GAME)
    assert "not finished" in edit(panel, ("add", "keep 9"), ("add", "offer 9"))
    panel.act("try")
    assert "marked right" in panel.screen.error
    edit(panel, ("1:right", True), ("1:reason", "<b>Free"), ("1:moves", "offer 9; pay"))
    assert "not finished" not in edit(panel, ("viewer", "Ann"))
    offer = Choice(moves=("offer 9", "pay"), right=True, reason="<b>Free")
    ask = Ask((Choice(moves=("keep 9",)), offer), viewer="Ann")
    assert boardgames.loads(dumps(panel.game)).setup.ask == ask
    panel.act("try")
    panel.act("pick 1")
    assert 'data-outcome="right"' in panel.page["html"] and "<b>Free" in Page(panel).text


def test_the_editor_refuses_a_question_that_could_not_be_put():
    panel = editor(boardgames.loads(ASKING), at=0)
    panel.act("later", True)
    assert "is refused" in edit(panel, ("1:moves", "keep 6")) and not panel.screen.form.problems
    for slip in ("keep 6", "pay; keep 6"):
        assert "not finished" in edit(panel, ("0:moves", slip))
    edit(panel, ("1:remove",), ("0:remove",))
    assert panel.game.setup.ask is None and tomllib.loads(dumps(panel.game))["format"] == 1


def test_the_picker_takes_a_folder_or_files(tmp_path):
    (tmp_path / "2-bo.toml").write_text(ASKING, encoding="utf-8")
    GAME.save(tmp_path / "1-plain.toml")
    panel = picker(tmp_path)
    assert "Rights: 1-plain" in Page(panel).text and "1 of 2" in Page(panel).text
    panel.act("turn 1")
    assert "Refusing costs 1." not in Page(panel).text
    panel.act("pick 0")
    assert "Refusing costs 1." in Page(panel).text
    assert picker([str(tmp_path / "2-bo.toml")], start="2-bo").game.title == "2-bo"
    (tmp_path / "3.toml").write_text(ASKING.replace("move 2", "move 9"), encoding="utf-8")
    (tmp_path / "empty").mkdir()
    for source, cause in (
        (tmp_path, r"3\.toml: ask\.at"),
        (tmp_path / "empty", "no scenario file"),
        ("rihgts", "Did you mean 'rights'"),
    ):
        with pytest.raises(InputError, match=cause):
            picker(source)


def test_an_exported_game_asks_its_question_and_keeps_the_reasons_back(tmp_path):
    page = read(export_game(boardgames.loads(ASKING), tmp_path / "bo.html"))
    assert (
        page.select("[data-recording]") and len(page.select("[data-question] [data-choice]")) == 2
    )
    for fold in page.select("details[data-choice]"):
        fold.decompose()
    assert page.main.text.count("What should he do?") == 1 and "costs" not in page.main.text


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/released/*.toml")), ids=lambda p: p.stem)
def test_a_format_1_file_opens_whole_and_stays_format_1(path):
    texts = 'title = "T"\nquestion = "Who <wins>?"\nanswer = "Nobody yet."\n'
    text = path.read_text(encoding="utf-8")
    text = text if "question" in tomllib.loads(text) else texts + text
    written, game = tomllib.loads(text), boardgames.loads(text)
    assert written["format"] == 1 and tomllib.loads(dumps(game)) == written
    panel = stepper(game)
    panel.act("last")
    assert written["question"] in Page(panel).text and written["answer"] in Page(panel).text
