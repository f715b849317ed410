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
from boardgames.screens.parts.question import Question
from boardgames.widgets import editor, picker, stepper
from tests.lessons.test_export import read
from tests.screens.clicking import Page, upload

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "scenarios.md").read_text(encoding="utf-8")
ASKING = re.findall(r"```toml\n(format = 2.*?)```", MANUAL, re.S)[0]
GAME = rights.new_game(["Ann", "Bo", "Cy"], 1, position={"deck": [9]})

FORMAT_1 = [
    path
    for path in sorted(ROOT.glob("tests/released/**/*.toml"))
    if "format = 1" in path.read_text(encoding="utf-8").splitlines()
]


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


@pytest.mark.parametrize("path", FORMAT_1, ids=lambda p: p.stem)
def test_a_format_1_file_opens_whole_and_stays_format_1(path):
    texts = 'title = "T"\nquestion = "Who <wins>?"\nanswer = "Nobody yet."\n'
    text = path.read_text(encoding="utf-8")
    text = text if "question" in tomllib.loads(text) else texts + text
    written, game = tomllib.loads(text), boardgames.loads(text)
    assert written["format"] == 1 and tomllib.loads(dumps(game)) == written
    panel = stepper(game)
    panel.act("last")
    assert written["question"] in Page(panel).text and written["answer"] in Page(panel).text


@pytest.mark.parametrize(
    ("right", "slip", "place"),
    [
        ('moves = ["pay"]', 'moves = ["pya"]', r"ask\.choices\[1\]\.moves"),
        ('moves = ["take"]', 'moves = ["tkae"]\nlabel = "Take"', r"ask\.choices\[2\]\.moves"),
        ('moves = ["pay"]', 'moves = [" "]', r"ask\.choices\[1\]\.moves"),
        ('moves = ["pay"]', 'label = ""', r"ask\.choices\[1\]\.label"),
        ('moves = ["pay"]', 'label = " "', r"ask\.choices\[1\]\.label"),
        ("[ask]", '[ask]\nuntil = "mvoe 3"', r"ask\.until"),
        ("[ask]", '[ask]\nuntil = "rights.setle"', r"ask\.until"),
    ],
)
def test_a_slip_in_a_question_is_named_by_its_place(right, slip, place):
    assert right in ASKING
    with pytest.raises(InputError, match=place):
        stepper(boardgames.loads(ASKING.replace(right, slip)))


def test_a_forbidden_move_may_be_a_choice_and_a_branch_need_not_reach_its_end():
    text = ASKING.replace('["take"]', '["keep 6"]').replace(
        "[ask]", '[ask]\nuntil = "rights.settle"'
    )
    assert "Keep the 6" in Page(stepper(boardgames.loads(text))).text


@pytest.mark.parametrize("name", ["two-coins", "stage-a-tie"])
def test_a_new_question_over_a_scenario_holds_only_its_authors_words_and_reopens_whole(name):
    source = boardgames.scenario(name)
    panel = picker(start=name)
    panel.act("edit")
    panel.act("later", True)
    panel.act("tab choices")
    assert source.setup.answer in Page(panel).text
    panel.act("edit question", "Mine?")
    edit(panel, ("add", source.moves[0]), ("add", "?"), ("0:right", True), ("0:reason", "So."))
    written = panel.game
    assert (written.setup.answer, written.notes, written.moves) == ("", {}, source.moves)
    assert stepper(written).screen.question.choices[0].reason == "So."

    for opened in (editor(GAME), editor(written), editor(written, at=0)):
        if opened.game == GAME:
            upload(opened, written)
        assert dumps(opened.game) == dumps(written)
        edit(opened, ("0:reason", "Because."))
        assert opened.game.moves == source.moves and len(opened.game.setup.ask.choices) == 2


def test_later_moves_are_called_kept_only_if_they_are():
    panel = editor(boardgames.scenario("two-coins"), at=0)
    panel.act("edit players.0.coins:more")
    assert "and kept" not in Page(panel).text and not panel.game.moves
    panel.act("later", True)
    assert "kept." in Page(panel).text and panel.game.moves


@pytest.mark.parametrize(
    ("labels", "keys"),
    [
        (["Take it", "Pay 1"], ["a 1", "b 2"]),
        (["2", "3", "4"], ["a 2", "b 3", "c 4"]),
        (["Row 4", "Row 1"], ["a 4", "b 1"]),
        (["−1", "12", "3"], ["a", "b", "c 3"]),
    ],
)
def test_a_digit_never_picks_another_number(labels, keys):
    buttons = Question("", [Choice(label) for label in labels], GAME.table).buttons()
    assert re.findall(r'data-keys="([^"]*)"', buttons) == keys
