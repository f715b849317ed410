"""Showing the lessons with their code hidden, by Voila."""

import shlex
import sys
from collections.abc import Sequence
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import quote

from boardgames.core.errors import InputError
from boardgames.core.fields import Field, fold
from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons.lab import (
    START_PAGE,
    in_language,
    lessons_folder,
    pass_language_to_kernels,
)

LOOPBACK = "127.0.0.1"

_SETTINGS = {
    "Voila": {"ip": LOOPBACK},
    # A closed page may leave its kernel behind. An open one keeps it, however long the class talks.
    "MappingKernelManager": {"cull_idle_timeout": 300, "cull_interval": 60},
}
# Voila's page links to a stylesheet on the internet, and would wait for it on a poor connection.
_NO_NETWORK = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'self'"


def find_lesson(wanted: str) -> str:
    """The file of the one lesson that has `wanted` in its name, such as "2" or "rialto bidding"."""
    names = sorted(path.stem for path in NOTEBOOKS.glob("*.ipynb"))
    words = fold(wanted.removesuffix(".ipynb"))
    matches = [
        name for name in names if (words.zfill(2) if words.isdigit() else words) in fold(name)
    ]
    if len(matches) > 1:
        raise InputError("cli.which-lesson", value=repr(wanted), names=matches)
    return f"{matches[0] if matches else Field(wanted, 'LESSON').choice(names)}.ipynb"


def locate(lesson: str | None) -> tuple[Path, str]:
    """The folder to serve, and the page to open in it. `lesson` may be any notebook's path."""
    if lesson and lesson.endswith(".ipynb") and Path(lesson).is_file():
        path = Path(lesson).resolve()
        folder = NOTEBOOKS if path.is_relative_to(NOTEBOOKS) else path.parent
        return folder, path.relative_to(folder).as_posix()
    name = find_lesson(lesson) if lesson else START_PAGE
    folder = lessons_folder()
    return folder, in_language(folder, name)


def install_command() -> str:
    """Asks for Voila itself: this package is not on PyPI, where its name may be a stranger's."""
    wanted = next(
        line for line in metadata.requires("boardgames") or () if line.startswith("voila")
    )
    has_pip = find_spec("pip") is not None  # An environment made by uv has none.
    python = shlex.quote(sys.executable) if " " in sys.executable else sys.executable
    installer = f"{python} -m pip install" if has_pip else f"uv pip install --python {python}"
    return f'{installer} "{wanted.partition(";")[0].strip()}"'


def present(lesson: str | None, extra: Sequence[str]) -> None:
    """Serve until interrupted. `extra` goes to Voila."""
    if find_spec("voila") is None:
        raise InputError("cli.no-voila", command=install_command())
    folder, page = locate(lesson)
    pass_language_to_kernels()

    from tornado.web import RedirectHandler
    from traitlets.config import Config
    from voila.app import Voila  # type: ignore[import-untyped]

    # The whole folder is served, so that links between lessons work; its front door leads to one.
    class Presenter(Voila):  # type: ignore[misc]
        def init_handlers(self) -> list[Any]:
            first = {"url": f"{self.base_url}voila/render/{quote(page)}", "permanent": False}
            return [(self.server_url, RedirectHandler, first), *super().init_handlers()]

        def init_settings(self) -> dict[str, Any]:
            return {
                **super().init_settings(),
                "allow_remote_access": self.ip != LOOPBACK,
                "headers": {"Content-Security-Policy": _NO_NETWORK},
            }

    Presenter.launch_instance([str(folder), *extra], config=Config(_SETTINGS))
