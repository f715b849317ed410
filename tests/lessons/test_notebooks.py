"""What holds for the lessons as files. nbval runs them."""

import ast
import re

import nbformat
import pytest

from boardgames import rules, scenario
from boardgames.analysis.coach import advise
from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons.rebuild import lesson_paths

TRANSLATIONS = [path for path in lesson_paths() if path.parent != NOTEBOOKS]


def cells(path):
    return nbformat.reads(path.read_text(encoding="utf-8"), as_version=4).cells


def is_folded(cell):
    return cell.metadata.get("jupyter", {}).get("source_hidden")


def name(path):
    return path.relative_to(NOTEBOOKS).as_posix()


@pytest.mark.parametrize("path", lesson_paths(), ids=name)
def test_a_lesson_is_saved_as_one_clean_run_that_nbval_checks_whole(path):
    code = [cell for cell in cells(path) if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    assert not any(cell.metadata.get("tags") for cell in code)
    assert not re.search("NBVAL_|PYTEST_VALIDATE|widget-view", path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("path", TRANSLATIONS, ids=name)
def test_a_translation_has_the_english_lessons_code(path):
    def skeleton(lesson):
        return [cell.source if cell.cell_type == "code" else "" for cell in cells(lesson)]

    language = f'set_language("{path.parent.name}")'
    english = skeleton(NOTEBOOKS / path.name)
    assert skeleton(path) == [code.replace('"en")', f'"{path.parent.name}")') for code in english]
    assert any(language in code for code in skeleton(path))


@pytest.mark.parametrize("path", lesson_paths(), ids=name)
def test_no_assert_shows(path):
    assert not [cell for cell in cells(path) if "assert " in cell.source and not is_folded(cell)]


@pytest.mark.parametrize(("game", "least"), [("rights", 8), ("rialto", 14)])
def test_a_walkthrough_asks_hides_its_code_and_ends_with_a_game_and_a_summary(game, least):
    (path,) = NOTEBOOKS.glob(f"*{game}_walkthrough.ipynb")
    code = [cell for cell in cells(path) if cell.cell_type == "code"]
    assert all(map(is_folded, code))
    assert sum("data-question" in str(cell.outputs) for cell in code) >= least
    assert sum("guided(" in cell.source for cell in code) == 1
    assert "on one screen" in cells(path)[-1].source


FOLDED = [
    path
    for path in lesson_paths()
    if all(is_folded(cell) for cell in cells(path) if cell.cell_type == "code")
]


@pytest.mark.parametrize("path", FOLDED, ids=name)
def test_where_the_code_is_folded_any_cell_runs_by_itself_in_the_lessons_language(path):
    language = "en" if path.parent == NOTEBOOKS else path.parent.name
    for source in (cell.source for cell in cells(path) if cell.cell_type == "code"):
        nodes = list(ast.walk(ast.parse(source)))
        imported = {node.name for node in nodes if isinstance(node, ast.alias)}
        assert {node.id for node in nodes if isinstance(node, ast.Name)} == imported
        assert f'set_language("{language}")' in source


def questions_with_moves():
    code = "".join(cell.source for path in FOLDED for cell in cells(path))
    asks = {each: scenario(each).setup.ask for each in re.findall(r'scenario\("(.*?)"', code)}
    return [each for each, ask in sorted(asks.items()) if ask and ask.choices[0].moves]


@pytest.mark.parametrize("question", questions_with_moves())
def test_the_coach_finds_no_move_clearly_better_than_a_right_choice(question):
    game = scenario(question)
    for choice in (choice for choice in game.setup.ask.choices if choice.right):
        moment = game
        for move in choice.moves:
            before, moment = moment, moment.play(move)
            if before.to_move == game.to_move:
                advice = advise(before.view(game.to_move), include=[move])
                assert {each.move: each.is_close for each in advice.options}[moment.moves[-1]]


def chapters(folder):
    """Each piece of prose, with the rules that its metadata says it teaches."""
    found = (cell for path in folder.glob("*.ipynb") for cell in cells(path))
    return [(cell.source, cell.metadata["teaches"]) for cell in found if "teaches" in cell.metadata]


@pytest.mark.parametrize("folder", [NOTEBOOKS, NOTEBOOKS / "zh-TW"], ids=["en", "zh-TW"])
def test_every_rule_is_taught_and_no_ruling_passes_for_a_rule(folder):
    assert {rule for _, taught in chapters(folder) for rule in taught} == set(rules)
    for prose, taught in chapters(folder):
        if any(rules[rule].is_assumed for rule in taught):
            assert re.search("our ruling|stand-in|裁定|暫代資料", prose, re.IGNORECASE), prose
