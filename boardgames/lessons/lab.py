"""Opening the lessons in JupyterLab."""

import os
from collections.abc import Sequence
from pathlib import Path

from boardgames.core import files
from boardgames.core.language import LANGUAGE_VARIABLE, get_language
from boardgames.core.paths import DATA, IN_CHECKOUT, NOTEBOOKS

START_PAGE = "00_start_here.ipynb"
DEFAULT_FOLDER = "boardgames-lessons"


def lessons_folder(directory: str | None = None) -> Path:
    """A checkout's own lessons, or a copy for the user to keep. No file is ever overwritten."""
    if directory is None and IN_CHECKOUT:
        return NOTEBOOKS
    folder = Path(directory or DEFAULT_FOLDER).expanduser().resolve()
    for source in sorted(NOTEBOOKS.rglob("*")):
        relative = source.relative_to(NOTEBOOKS)
        is_hidden = any(part.startswith(".") for part in relative.parts)
        if source.is_file() and not is_hidden and not os.path.lexists(folder / relative):
            files.make_folder((folder / relative).parent)
            files.write_bytes(folder / relative, source.read_bytes())
    return folder


def in_language(folder: Path, lesson: str) -> str:
    """The lesson's path within `folder`: its translation, if there is one."""
    translation = f"{get_language()}/{lesson}"
    return translation if (folder / translation).is_file() else lesson


def pass_language_to_kernels() -> None:
    os.environ[LANGUAGE_VARIABLE] = get_language()


def lab_arguments(folder: Path, extra: Sequence[str]) -> list[str]:
    ours = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{in_language(folder, START_PAGE)}",
        "--FileContentsManager.pre_save_hook=boardgames.lessons.outputs.pre_save_hook",
        # Lab would otherwise offer news, and look for updates and extensions on the network.
        f"--LabApp.app_settings_dir={DATA / 'lab'}",
        "--LabApp.news_url=",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        ours.append("--allow-root")
    # Jupyter refuses an option that is given twice, so the user's replaces ours.
    given = {option.partition("=")[0] for option in extra}
    return [*(option for option in ours if option.partition("=")[0] not in given), *extra]


def open_lab(directory: str | None, extra: Sequence[str]) -> None:
    """Serve until interrupted. `extra` goes to Jupyter."""
    arguments = lab_arguments(lessons_folder(directory), extra)
    pass_language_to_kernels()
    from jupyterlab.labapp import LabApp

    LabApp.launch_instance(arguments)  # type: ignore[no-untyped-call]
