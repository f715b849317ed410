"""Writing exported pages: all of them or none, and never over a file that is not ours."""

import os
import shutil
import signal
import threading
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.language import say
from boardgames.lessons.pages import MARK

_DRAFTS = f".{'[0-9a-f]' * 16}.part"


class Site:
    """Pages wait as drafts on their own disk, so that a full one shows as soon as it can."""

    def __init__(self, folder: Path, drafts: Path) -> None:
        self._folder, self._drafts = folder, drafts
        self._files: dict[Path, Path] = {}
        """The draft of each file that is replaced or removed."""
        self.removed: list[Path] = []

    def add(self, name: str, content: bytes) -> None:
        """Adding a name again replaces its draft, so a guess at a page can hold its room."""
        check_ours(self._folder / name)
        self.replace(name, content)

    def replace(self, name: str, content: bytes) -> None:
        """As `add`, for a file that is no page, and that the caller knows to be ours."""
        target = self._folder / name
        files.make_folder(target.parent)
        if not os.access(target.parent, os.W_OK):
            raise InputError("input.read-only").in_file(target.parent)
        with _writing(target):
            self._draft(target).write_bytes(content)

    def remove(self, page: Path) -> None:
        self._draft(page)
        self.removed.append(page)

    def _draft(self, target: Path) -> Path:
        return self._files.setdefault(target, self._drafts / str(len(self._files)))

    def earlier_pages(self) -> list[Path]:
        """Ours, beside the new ones, that nothing replaces or removes."""
        folders = {target.parent for target in self._files}
        pages = (page for folder in folders for page in folder.glob("*.html"))
        return sorted(page for page in pages if page not in self._files and _is_our_page(page))

    def publish(self) -> None:
        """The old files wait among the drafts, and go back if any new one cannot take its place."""
        with ExitStack() as undo:
            for target, draft in self._files.items():
                is_new, old = target not in self.removed, draft.with_suffix(".old")
                place = files.real(files.allowed(target)) if is_new else target
                with _writing(target):
                    if place.exists():
                        shutil.move(place, old)
                        undo.callback(shutil.move, old, place)
                    if is_new:
                        undo.callback(place.unlink, missing_ok=True)
                        shutil.move(draft, place)
                        with suppress(OSError):
                            shutil.copymode(old, place)
            undo.pop_all()


@contextmanager
def writing_site(folder: Path) -> Iterator[Site]:
    """The pages take their places when the block ends well."""
    files.make_folder(folder)
    drafts = folder / f".{os.urandom(8).hex()}.part"
    try:
        with _writing(folder):
            drafts.mkdir()
        site = Site(folder, drafts)
        yield site
        with _uninterrupted():
            site.publish()
            for kind, pages in (("removed", site.removed), ("stale", site.earlier_pages())):
                if names := [page.relative_to(folder).as_posix() for page in pages]:
                    facts = {"count": len(names), "folder": str(folder), "pages": names}
                    warnings.warn(say(f"site.{kind}", None, **facts), stacklevel=4)
    finally:
        with _uninterrupted():
            for each in list(folder.glob(_DRAFTS)):  # Those of a run that was killed, too.
                shutil.rmtree(each, ignore_errors=True)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError("input.unwritable", cause=error.strerror).in_file(path) from None


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C takes effect after the block."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    presses = []
    before = signal.signal(signal.SIGINT, lambda *_: presses.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        if presses:
            signal.raise_signal(signal.SIGINT)


def check_ours(path: Path) -> None:
    if not os.path.lexists(path):
        return
    if not _is_our_page(path):
        raise InputError("export.not-ours").in_file(path)
    files.check_replaceable(path)


def _is_our_page(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return MARK.encode() in file.read(1000)
    return False
