"""The notebooks of a folder, sorted by language, each with the name of its page."""

import os
from pathlib import Path
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.language import ENGLISH, get_language, languages
from boardgames.core.language_choice import find_language
from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons.execution import read_notebook

_TAKEN = ("index", "play", "rules")
"""The export's own pages."""


class Lesson(NamedTuple):
    path: Path
    notebook: Any
    page: str


class Shelf(NamedTuple):
    language: str
    folder: str
    """Where its pages go within the site: "" or, for a translation, "zh-TW/"."""
    lessons: list[Lesson]
    is_ours: bool
    """Whether these are the bundled lessons, which come with handouts."""


def this_notebook(default: str) -> Path:
    """The file of the notebook that is running; or `default`, where its kernel was not told."""
    names = getattr(get_ipython(), "user_ns", {})
    told = names.get("__vsc_ipynb_file__") or os.environ.get("JPY_SESSION_NAME", "")
    if not told.endswith(".ipynb"):
        return Path(default)
    for path in (Path(told), Path(Path(told).name)):  # Some servers give it from their own root.
        if path.is_file():
            return path
    raise InputError("notebook.renamed").in_file(Path(told).name)


def find_shelves(source: str | os.PathLike[str], language: str | None = None) -> list[Shelf]:
    """Of that language, or else of all, the current one first. Every notebook is read now.

    A folder named for a language holds translations, and the rest is then English. With no such
    folder, all is taken to be in the language wanted.
    """
    wanted, root = find_language(language), files.real(files.expand(source))
    root, paths = (root.parent, [root]) if root.is_file() else (root, _notebooks_in(root))
    by_folder: dict[str, list[Path]] = {}
    for path in paths:
        first = path.relative_to(root).parts[0]
        by_folder.setdefault(first if first in languages() else "", []).append(path)
    others = ENGLISH if by_folder.keys() - {""} else wanted
    shelves = [
        Shelf(tag or others, tag and f"{tag}/", _lessons(root, own), root == files.real(NOTEBOOKS))
        for tag, own in by_folder.items()
        if language is None or (tag or others) == wanted
    ]
    if not shelves:
        raise InputError("export.no-notebooks").in_file(source)
    return sorted(shelves, key=lambda shelf: shelf.language != get_language())


def _notebooks_in(root: Path) -> list[Path]:
    """In reading order. Hidden folders hold checkpoints and environments."""
    found = []
    for folder, below, names in os.walk(root):
        below[:] = sorted(name for name in below if not name.startswith("."))
        shown = (name for name in sorted(names) if not name.startswith("."))
        found += [Path(folder, name) for name in shown if name.lower().endswith(".ipynb")]
    return found


def _lessons(root: Path, paths: list[Path]) -> list[Lesson]:
    def page(path: Path) -> str:
        suffix = ".ipynb.html" if path.stem.lower() in _TAKEN else ".html"
        return path.relative_to(root).with_suffix(suffix).as_posix()

    return [Lesson(path, read_notebook(path), page(path)) for path in paths]
