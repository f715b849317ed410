"""Lessons and games as HTML pages that need no kernel and no network, and still step."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path

import nbformat
from markupsafe import Markup

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.game import Game
from boardgames.core.language import ENGLISH, get_language, languages, say, speaking
from boardgames.core.paths import NOTEBOOKS
from boardgames.draw.figure import Figure
from boardgames.draw.html import Content, tag
from boardgames.draw.key_steps import key_steps_table, pick_key_steps
from boardgames.lessons.handouts import handouts
from boardgames.lessons.pages import MARK, lesson, page
from boardgames.lessons.recording import recording
from boardgames.lessons.rule_page import rule_page
from boardgames.screens.charts import charts_at
from boardgames.screens.controls import folded
from boardgames.screens.step_viewer import StepViewer

INDEX = "index.html"


def export_lessons(directory: str | os.PathLike[str], source: Path = NOTEBOOKS) -> Path:
    """Write every lesson from its saved outputs, and the handouts. Returns the index."""
    folder = files.expand(directory)
    _check_ours(folder / INDEX)  # These two before the slow part.
    files.make_folder(folder)
    folders = {name: "" if name == ENGLISH else f"{name}/" for name in languages()}
    notebooks = {
        name: sorted((source / sub).resolve().glob("*.ipynb")) for name, sub in folders.items()
    }
    linkable = {path for paths in notebooks.values() for path in paths}
    pages: dict[str, bytes] = {}
    sections = []
    for language in sorted(folders, key=lambda name: name != get_language()):
        sub = folders[language]
        with speaking(language):
            sections.append(tag("h2", say("export.language"), lang=language))
            for kind, made in (
                ("lessons", _lessons(notebooks[language], linkable)),
                ("rules", [rule_page()]),
                ("handouts", handouts()),
            ):
                links = []
                for stem, title, body in made:
                    name = f"{sub}{stem}.html"
                    pages[name] = page(title, _navigation(sub, kind), tag("main", body))
                    number = stem.partition("_")[0] if kind == "lessons" else None
                    links.append(tag("li", tag("a", title, href=name), value=number))
                contents = tag("ol" if kind == "lessons" else "ul", links, class_="contents")
                listed = tag("h3", say(f"export.{kind}")), contents
                sections += [tag("section", listed, lang=language)] if links else []
    title = say("export.title")
    about = tag("p", say("export.about"), class_="contents")
    pages[INDEX] = page(title, tag("main", tag("h1", title), about, sections))
    _write({folder / name: content for name, content in pages.items()})
    return folder / INDEX


def _lessons(paths: list[Path], linkable: set[Path]) -> Iterator[tuple[str, str, Markup]]:
    for path in paths:
        notebook = nbformat.reads(path.read_text(encoding="utf-8"), as_version=4)
        yield path.stem, *lesson(notebook, path, linkable)


def _navigation(sub: str, kind: str) -> Markup:
    home = tag("a", say("export.home"), href=f"../{INDEX}" if sub else INDEX)
    switch = tag("label", tag("input", type="checkbox", id="hide-code"), say("export.hide-code"))
    return tag("nav", home, kind == "lessons" and switch)


def export_game(game: Game, path: str | os.PathLike[str]) -> Path:
    """Write one game as a page that steps through it, to send to a class."""
    target, figure = files.expand(path), Figure(game)
    _check_ours(target)
    title = game.title or say("export.game", game=game.name, players=game.players)
    question, answer = game.setup.question, game.setup.answer
    content: Content = [
        tag("h1", title),
        bool(question) and tag("p", question),
        recording(StepViewer(game)),
        tag("div", key_steps_table(figure, pick_key_steps(figure)), class_="bg-key-steps"),
        bool(answer) and folded(say("export.answer"), tag("p", answer)),
        folded(say("export.charts"), charts_at(figure, figure.indexes[-1])),
    ]
    _write({target: page(title, tag("main", content, class_="bg-alone"))})
    return target


def _check_ours(path: Path) -> None:
    if not os.path.lexists(path):
        return
    try:
        with path.open("rb") as file:
            is_ours = MARK.encode() in file.read(1000)
    except OSError:
        is_ours = False
    if not is_ours:
        raise InputError("export.not-ours").in_file(path)


def _write(pages: Mapping[Path, bytes]) -> None:
    """Nothing is written unless every page may be."""
    for path in pages:
        _check_ours(path)
    for path, content in pages.items():
        files.make_folder(path.parent)
        files.write_bytes(path, content)
