"""The manual's Python runs, and its links and the lessons' lead somewhere."""

import doctest
import re
from pathlib import Path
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
