"""Opening the lessons in JupyterLab."""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from traitlets.config import Application
from traitlets.config.loader import KVArgParseConfigLoader

from boardgames.core import files
from boardgames.core.language import LANGUAGE_VARIABLE, get_language, say
from boardgames.core.paths import DATA, IN_CHECKOUT, NOTEBOOKS

START_PAGE = "00_start_here.ipynb"
DEFAULT_FOLDER = "boardgames-lessons"


def lessons_folder(directory: str | None = None) -> Path:
    """A checkout's own lessons, or a copy for the user to keep. No file is ever overwritten."""
    if directory is None and IN_CHECKOUT:
        return NOTEBOOKS
    folder = files.real(files.expand(directory or DEFAULT_FOLDER))
    kept = []
    for relative in _shipped():
        source, copy = NOTEBOOKS / relative, folder / relative
        if not os.path.lexists(copy):
            files.make_folder(copy.parent)
            files.write_bytes(copy, source.read_bytes())
        elif cell_sources(copy) != cell_sources(source):
            kept.append(relative.as_posix())
    if kept:
        print(say("cli.kept", folder=folder, names=kept), file=sys.stderr, flush=True)
    return folder


def _shipped() -> Iterator[Path]:
    for source in sorted(NOTEBOOKS.rglob("*")):
        relative = source.relative_to(NOTEBOOKS)
        if source.is_file() and not any(part.startswith(".") for part in relative.parts):
            yield relative


def cell_sources(notebook: Path) -> list[str]:
    """What running and saving a notebook leaves alone. Nothing, if the file is no notebook."""
    try:
        sources = ("".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"])
        return list(filter(None, sources))
    except (OSError, ValueError, LookupError, TypeError):
        return []


def in_language(folder: Path, lesson: str) -> str:
    """The lesson's path within `folder`: its translation, if there is one."""
    translation = f"{get_language()}/{lesson}"
    return translation if (folder / translation).is_file() else lesson


def pass_language_to_kernels() -> None:
    os.environ[LANGUAGE_VARIABLE] = get_language()


def add_extension() -> None:
    """Have Lab and Voila find `data/lab/labextensions`, without installing it for other servers."""
    paths = str(DATA / "lab"), os.environ.get("JUPYTER_PATH")
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))


def split_arguments(
    arguments: Sequence[str], server: type[Application]
) -> tuple[str | None, list[str]]:
    """Our one argument, and the server's options, among which "--port 8890" is not ours."""
    switches = set(server.flags) - set(server.aliases)
    for index, word in enumerate(arguments):
        option = arguments[index - 1] if index else ""
        takes_value = option.startswith("-") and "=" not in option
        if not word.startswith("-") and (not takes_value or option.lstrip("-") in switches):
            return word, [*arguments[:index], *arguments[index + 1 :]]
    return None, list(arguments)


def _settings(options: Sequence[str]) -> dict[str, object]:
    """What the user's options set, by its full name, whichever of its short names they used."""
    from jupyterlab.labapp import LabApp

    loader = KVArgParseConfigLoader(list(options), LabApp.aliases, LabApp.flags)
    sections = loader.load_config().items()
    return {f"{owner}.{name}": value for owner, each in sections for name, value in each.items()}


def _root(options: Sequence[str]) -> str | None:
    given = _settings(options)
    root = given.get("ServerApp.root_dir") or given.get("ServerApp.notebook_dir")
    return str(root) if root else None


def lab_arguments(folder: Path, extra: Sequence[str]) -> list[str]:
    root = files.real(files.expand(_root(extra) or folder))
    start = folder / in_language(folder, START_PAGE)
    page = f"/tree/{quote(start.relative_to(root).as_posix())}" if root in start.parents else ""
    ours = {
        "ServerApp.root_dir": root,
        "LabApp.default_url": f"/lab{page}",
        "FileContentsManager.pre_save_hook": "boardgames.lessons.outputs.pre_save_hook",
        # Lab would otherwise offer news, and look for updates and extensions on the network.
        "LabApp.app_settings_dir": DATA / "lab",
        "LabApp.news_url": None,
        "LabApp.check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        "LabApp.extension_manager": "readonly",
        "ServerApp.allow_root": True,
    }
    # Jupyter refuses an option that is given twice, so the user's replaces ours.
    given = _settings(extra)
    return [*(f"--{name}={value}" for name, value in ours.items() if name not in given), *extra]


def open_lab(arguments: Sequence[str]) -> None:
    """Serve until interrupted. All but the folder goes to Jupyter."""
    from jupyterlab.labapp import LabApp

    directory, extra = split_arguments(arguments, LabApp)
    options = lab_arguments(lessons_folder(directory or _root(extra)), extra)
    pass_language_to_kernels()
    add_extension()
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]
