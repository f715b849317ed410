"""What holds for the lessons as files. nbval runs them."""

import re

import nbformat
import pytest

from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons.rebuild import lesson_paths

TRANSLATIONS = [path for path in lesson_paths() if path.parent != NOTEBOOKS]


def cells(path):
    return nbformat.reads(path.read_text(encoding="utf-8"), as_version=4).cells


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
    assert skeleton(path) == [code.replace('set_language("en")', language) for code in english]
    assert any(language in code for code in skeleton(path))


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*walkthrough.ipynb")), ids=name)
def test_a_walkthrough_has_five_quizzes_and_a_guided_game(path):
    code = "\n".join(cell.source for cell in cells(path) if cell.cell_type == "code")
    assert code.count("quiz(") >= 5 and code.count("guided(") == 1
