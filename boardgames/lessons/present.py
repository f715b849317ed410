"""Showing the lessons with their code hidden, by Voila."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, fold
from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons.lab import (
    START_PAGE,
    add_extension,
    cell_sources,
    in_language,
    lessons_folder,
    pass_language_to_kernels,
    split_arguments,
)

LOOPBACK = "127.0.0.1"

_SETTINGS: dict[str, Any] = {
    "Voila": {"ip": LOOPBACK},
    # A closed page may leave its kernel behind. An open one keeps it, however long the class talks.
    "MappingKernelManager": {"cull_idle_timeout": 300, "cull_interval": 60},
}
# Voila's page links to a stylesheet on the internet, and would wait for it on a poor connection.
_NO_NETWORK = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'self'"
_FOLDER_ROUTES = re.compile("/voila/(render|files|tree|api/contents)")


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


class Showing(NamedTuple):
    """The folder to serve, and the page to open in it."""

    folder: Path
    page: str
    is_alone: bool = False
    """Whether the page's neighbours stay private."""

    def offers(self, name: str) -> bool:
        """Whether a visitor may have this notebook, picture or listing."""
        path = files.real(self.folder / name.strip("/"))
        if not path.is_relative_to(self.folder):
            return False
        if not self.is_alone or path == self.folder / self.page:
            return True
        return path.suffix != ".ipynb" and path.is_file() and self._mentions(name)

    def _mentions(self, name: str) -> bool:
        text = unquote("\n".join(cell_sources(self.folder / self.page)))
        return re.search(rf"(?<![\w./-])(\./)?{re.escape(name)}", text) is not None


def locate(lesson: str | None) -> Showing:
    """`lesson` may be any notebook's path."""
    if lesson and lesson.endswith(".ipynb") and files.expand(lesson).is_file():
        path = files.real(files.expand(lesson))
        return Showing(path.parent, path.name, is_alone=True)
    name = find_lesson(lesson) if lesson else START_PAGE
    folder = lessons_folder()
    return Showing(folder, in_language(folder, name))


def install_command() -> str:
    """Asks for Voila itself: this package is not on PyPI, where its name may be a stranger's."""
    wanted = next(
        line for line in metadata.requires("boardgames") or () if line.startswith("voila")
    )
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    python = "python" if shutil.which("python") == sys.executable else join([sys.executable])
    return f'{python} -m pip install "{wanted.partition(";")[0].strip()}"'


def _guarded(showing: Showing, route: str, handler: Any, *options: Any) -> tuple[Any, ...]:
    """One of Voila's routes. If it leads into the folder, it knows only of what is on offer."""
    from tornado.web import HTTPError

    class Guarded(handler):  # type: ignore[misc]
        async def prepare(self) -> None:
            if pending := super().prepare():  # First, as the error page needs to know the user.
                await pending
            if not showing.offers("".join([*self.path_args, *self.path_kwargs.values()])):
                raise HTTPError(404)

    return route, Guarded if _FOLDER_ROUTES.search(route) else handler, *options


def present(arguments: Sequence[str]) -> None:
    """Serve until interrupted. All but the lesson goes to Voila."""
    if find_spec("voila") is None:
        raise InputError("cli.no-voila", command=install_command())

    from tornado.web import RedirectHandler
    from traitlets.config import Config
    from voila.app import Voila  # type: ignore[import-untyped]
    from voila.exporter import VoilaMarkdownRenderer  # type: ignore[import-untyped]

    from boardgames.lessons.prose import without_lab_only

    class Prose(VoilaMarkdownRenderer):  # type: ignore[misc]
        def __call__(self, *parsed: Any) -> str:
            return without_lab_only(super().__call__(*parsed))

    lesson, extra = split_arguments(arguments, Voila)
    showing = locate(lesson)
    pass_language_to_kernels()
    add_extension()
    os.environ[files.FOLDER_VARIABLE] = str(showing.folder)

    # The folder is served, so that links between lessons work; its front door leads to one.
    class Presenter(Voila):  # type: ignore[misc]
        def init_handlers(self) -> list[Any]:
            first = f"{self.base_url}voila/render/{quote(showing.page)}"
            front_door = self.server_url, RedirectHandler, {"url": first, "permanent": False}
            return [front_door, *(_guarded(showing, *each) for each in super().init_handlers())]

        def init_settings(self) -> dict[str, Any]:
            return {
                **super().init_settings(),
                "allow_remote_access": self.ip != LOOPBACK,
                "headers": {"Content-Security-Policy": _NO_NETWORK},
            }

    config = Config(_SETTINGS | {"VoilaExporter": {"markdown_renderer_class": Prose}})
    Presenter.launch_instance([str(showing.folder), *extra], config=config)
