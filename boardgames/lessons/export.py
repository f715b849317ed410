"""Lessons and games as HTML pages that need no kernel and no network, and still step."""

import os
import re
import warnings
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from markupsafe import Markup

from boardgames.core import files
from boardgames.core.game import Game
from boardgames.core.language import get_language, say, speaking
from boardgames.core.paths import NOTEBOOKS
from boardgames.draw.charts import with_pictures
from boardgames.draw.figure import Figure
from boardgames.draw.html import Content, tag
from boardgames.lessons.execution import run_notebook
from boardgames.lessons.handouts import handouts
from boardgames.lessons.outputs import lacks_outputs, unrun_cells
from boardgames.lessons.pages import lesson, page, working
from boardgames.lessons.rule_page import rule_page
from boardgames.lessons.shelves import Shelf, find_shelves
from boardgames.lessons.site import Site, check_ours, writing_site
from boardgames.screens.parts.controls import folded
from boardgames.screens.stepping.charts import charts_at
from boardgames.screens.stepping.steps import exhibit_of

INDEX = "index.html"

_RUNNING = "BOARDGAMES_EXPORTING"
"""Set in a kernel that an export started, where a notebook that exports itself must not again."""


def export_lessons(
    directory: str | os.PathLike[str],
    source: str | os.PathLike[str] | None = None,
    language: str | None = None,
    progress: Callable[[str], object] | None = None,
) -> Path:
    """Write a page for each notebook of `source`, a folder or one notebook. Returns the index.

    Left out, it is the bundled lessons. A notebook with no outputs is run first, and its file is
    left as it is. With a `language`, only that one is written. `progress` is called with a line
    as each piece of work starts.
    """
    folder = files.expand(directory)
    if _RUNNING in os.environ:
        return folder / INDEX
    shelves = find_shelves(NOTEBOOKS if source is None else source, language)
    lessons = [each for shelf in shelves for each in shelf.lessons]
    pages = {each.path: PurePosixPath(each.page).name for each in lessons}
    with writing_site(folder) as site:
        site.add(INDEX, b"")
        for each in lessons:  # A page is about its notebook's size, and much slower to make.
            site.add(each.page, bytes(each.path.stat().st_size))
        numbers, total = count(1), len(lessons) + len(shelves)

        def begin(what: str) -> None:
            if progress:
                progress(f"[{next(numbers)}/{total}] {what}")

        sections: list[Content] = []
        for shelf in shelves:
            with speaking(shelf.language):
                heading = len(shelves) > 1 and tag("h2", say("export.language"))
                listed = _write_shelf(site, shelf, pages, begin)
                sections.append(tag("section", heading, listed, lang=shelf.language))
        with speaking(shelves[0].language):
            title, about = say("export.title"), tag("p", say("export.about"), class_="contents")
            site.add(INDEX, page(title, tag("main", tag("h1", title), about, sections)))
    return folder / INDEX


def _write_shelf(
    site: Site, shelf: Shelf, pages: Mapping[Path, str], begin: Callable[[str], None]
) -> Content:
    """One language's pages. Gives their part of the index."""

    def write(name: str, title: str, body: Markup) -> Markup:
        site.add(name, page(title, _navigation(name, body), tag("main", body)))
        number = re.match(r"\d{1,4}(?=_)", PurePosixPath(name).name)
        return tag("li", tag("a", title, href=quote(name)), value=number and number[0])

    links: dict[str, list[Markup]] = {"lessons": []}
    for each in shelf.lessons:
        begin(each.page)
        if lacks_outputs(each.notebook):
            run_notebook(each.notebook, each.path, _first_code())
        elif unrun := unrun_cells(each.notebook):
            warnings.warn(say("export.partly-run", name=each.path.name, count=unrun), stacklevel=3)
        links["lessons"].append(write(each.page, *lesson(each.notebook, each.path, pages)))
    begin(say("export.other-pages"))
    for kind, made in (("rules", [rule_page()]), ("handouts", handouts() if shelf.is_ours else ())):
        links[kind] = [
            write(f"{shelf.folder}{stem}.html", title, body) for stem, title, body in made
        ]
    return [
        [
            tag("h3", say(f"export.{kind}")),
            tag("ol" if kind == "lessons" else "ul", items, class_="contents"),
        ]
        for kind, items in links.items()
        if items
    ]


def _first_code() -> str:
    """Importing the widgets gives boxes and sliders their stills. It leaves no name behind."""
    return (
        f"__import__('os').environ['{_RUNNING}'] = '1'; "
        f"__import__('boardgames.widgets').set_language('{get_language()}')"
    )


def _navigation(name: str, body: Markup) -> Markup:
    home = tag("a", say("export.home"), href="../" * name.count("/") + INDEX)
    switch = tag("label", tag("input", type="checkbox", id="hide-code"), say("export.hide-code"))
    return tag("nav", home, '<div class="source">' in body and switch)


def export_game(game: Game, path: str | os.PathLike[str]) -> Path:
    """Write one game as a page that steps through it, to send to a class."""
    target, figure = files.expand(path), Figure(game)
    check_ours(target)  # These two before the slow part.
    files.make_folder(target.parent)
    title = game.title or say("export.game", game=game.name, players=game.players)
    still = tag("div", exhibit_of(game).still(), class_="boardgames-still")
    charts = charts_at(figure, figure.indexes[-1])
    content: Content = [
        tag("h1", title),
        working(still),
        # The last step's charts would give a question's answer away.
        not game.setup.ask and folded(say("export.charts"), with_pictures(charts)),
    ]
    files.write_bytes(target, page(title, tag("main", content, class_="bg-alone")))
    return target
