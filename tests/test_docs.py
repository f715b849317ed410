"""The manual's Python runs, and its links and the lessons' lead somewhere."""

import ast
import doctest
import inspect
import re
from pathlib import Path
from pkgutil import resolve_name
from urllib.parse import urlsplit

import nbformat
import pytest

from boardgames.lessons.rebuild import lesson_paths

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])


def name(path):
    return path.relative_to(ROOT).as_posix()


def prose(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".md":
        return text
    cells = nbformat.reads(text, as_version=4).cells
    return "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")


def examples(page):
    return re.findall(r"^```(?:python|pycon)\n(.*?)^```", prose(page), re.M | re.S)


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=name)
def test_a_pages_python_runs_and_prints_what_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names, runner = {}, doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
    for code in examples(page):
        if code.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(code, names, page.name, None, None)
            assert runner.run(session, clear_globs=False).failed == 0
            names = session.globs
        else:
            exec(code, names)


@pytest.mark.parametrize("page", [*PAGES, *lesson_paths()], ids=name)
def test_links_lead_to_files(page):
    links = map(urlsplit, re.findall(r"\]\(([^)\s]+)\)", prose(page)))
    files = [link.path for link in links if link.path and not link.scheme]
    assert [file for file in files if not (page.parent / file).exists()] == []


def spelled(module, name):
    """As the manual should give it: a function with its parameters, and no annotations."""
    found = resolve_name(f"{module}.{name}")
    if not inspect.isfunction(found):
        return name
    parameters = inspect.signature(found).parameters.values()
    plain = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    return f"{name}{plain}".replace("'", '"')


def imported_by(lesson):
    cells = nbformat.reads(lesson.read_text(encoding="utf-8"), as_version=4).cells
    code = ast.parse("\n".join(cell.source for cell in cells if cell.cell_type == "code"))
    return {
        (node.module, alias.name)
        for node in ast.walk(code)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("boardgames")
        for alias in node.names
    }


def test_the_manual_names_all_that_a_lesson_imports_with_its_true_signature():
    row = r"^\| `(boardgames[\w.]*)` \| `((\w+)[^`]*)` \|"
    rows = re.findall(row, prose(ROOT / "docs" / "python.md"), re.M)
    listed = {(module, name): given for module, given, name in rows}
    imported = set().union(*map(imported_by, lesson_paths()))
    assert imported and listed == {each: spelled(*each) for each in imported | listed.keys()}
