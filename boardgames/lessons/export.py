"""Lessons and games as HTML pages that need no kernel and no network."""

import os
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path, PurePosixPath

from markupsafe import Markup

from boardgames.core import files
from boardgames.core.language import say, speaking
from boardgames.core.paths import NOTEBOOKS
from boardgames.draw.html import tag
from boardgames.lessons.execution import is_exporting, prepare
from boardgames.lessons.front import front_page
from boardgames.lessons.game_page import export_game
from boardgames.lessons.handouts import handouts
from boardgames.lessons.lesson_page import lesson
from boardgames.lessons.live.fetching import Unavailable
from boardgames.lessons.live.lobby import play_page
from boardgames.lessons.live.runtime import FOLDER, runtime_files
from boardgames.lessons.navigation import Section, address, header, onward
from boardgames.lessons.pages import MARK, Engine, page
from boardgames.lessons.rule_page import rule_page
from boardgames.lessons.shelves import Shelf, find_shelves
from boardgames.lessons.site import Site, writing_site

__all__ = ["export_game", "export_lessons"]

INDEX = "index.html"
NO_RUNTIME_VARIABLE = "BOARDGAMES_NO_RUNTIME"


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
    folder, tell = files.expand(directory), progress or (lambda line: None)
    if is_exporting():
        return folder / INDEX
    shelves = find_shelves(NOTEBOOKS if source is None else source, language)
    sections = [_section(shelf, is_first=shelf is shelves[0]) for shelf in shelves]
    lessons = [each for shelf in shelves for each in shelf.lessons]
    targets = {each.path: PurePosixPath(each.page).name for each in lessons}
    numbers, total = count(1), len(lessons) + len(shelves)
    other_pages = say("export.other-pages")  # In the user's language, whichever is being written.

    def begin(what: str | None) -> None:
        tell(f"[{next(numbers)}/{total}] {what or other_pages}")

    with writing_site(folder) as site:
        site.add(INDEX, b"")
        for each in lessons:  # A page is about its notebook's size, and much slower to make.
            site.add(each.page, bytes(each.path.stat().st_size))
        has_runtime = _add_runtime(site, tell)
        bodies: dict[str, tuple[Markup, bool]] = {}
        for shelf, section in zip(shelves, sections, strict=True):
            with speaking(shelf.language):
                for name, title, body, hides_code in _pages(shelf, section, targets, begin):
                    section.titles[name], bodies[name] = title, (body, hides_code)
        for section in sections:
            with speaking(section.language):
                _write_section(site, section, sections, bodies, has_runtime)
    return folder / INDEX


def _section(shelf: Shelf, is_first: bool) -> Section:
    elsewhere = f"{shelf.folder}{INDEX}" if shelf.folder else f"index.{shelf.language}.html"
    pages = [each.page for each in shelf.lessons]
    front = INDEX if is_first else elsewhere
    return Section(shelf.language, shelf.folder, front, shelf.is_ours, pages)


def _add_runtime(site: Site, tell: Callable[[str], object]) -> bool:
    if os.environ.get(NO_RUNTIME_VARIABLE):
        return False
    try:
        runtime = runtime_files(tell)
    except Unavailable as error:
        warnings.warn(say("export.no-runtime", cause=str(error)), stacklevel=3)
        return False
    for name, text in runtime.items():
        site.add(f"{FOLDER}/{name}", f"// {MARK}\n{text}".encode())
    return True


def _pages(
    shelf: Shelf, section: Section, targets: Mapping[Path, str], begin: Callable[[str | None], None]
) -> Iterator[tuple[str, str, Markup, bool]]:
    """Each one's name, title and body, and whether its code starts hidden."""
    for each in shelf.lessons:
        begin(each.page)
        prepare(each.notebook, each.path)
        root = each.path.parents[each.page.count("/")]
        own = {root / name: PurePosixPath(name).name for name in (section.play, section.rules)}
        hides_code = bool(each.notebook.metadata.get("boardgames", {}).get("hide_code"))
        yield each.page, *lesson(each.notebook, each.path, {**targets, **own}), hides_code
    begin(None)
    yield section.play, *play_page(), False
    yield section.rules, *rule_page()[1:], False
    for stem, title, body in handouts() if shelf.is_ours else ():
        section.handouts.append(f"{shelf.folder}{stem}.html")
        yield section.handouts[-1], title, body, False


def _write_section(
    site: Site,
    section: Section,
    sections: Sequence[Section],
    bodies: Mapping[str, tuple[Markup, bool]],
    has_runtime: bool,
) -> None:
    """Once every page has its title, which the others' links need."""
    title, front = front_page(section, sections)
    section.titles[section.front] = title
    top = header(section.front, section, sections, None)
    site.add(section.front, page(title, top, tag("main", front, class_="front")))
    for name in section.in_order:
        body, hides_code = bodies[name]
        top = header(name, section, sections, not hides_code if 'class="source"' in body else None)
        engine = Engine(f"{address(FOLDER, name)}/", address(section.play, name))
        is_live = has_runtime and name not in section.handouts
        parts = top, tag("main", body), onward(name, section)
        site.add(name, page(section.titles[name], parts, engine=engine if is_live else None))
