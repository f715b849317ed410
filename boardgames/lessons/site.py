"""Writing exported pages: all of them or none, and never over a file that is not ours."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.lessons.pages import MARK


class Site:
    """Pages wait as drafts on their own disk, so that a full one shows as soon as it can."""

    def __init__(self, folder: Path, drafts: Path) -> None:
        self._folder, self._drafts = folder, drafts
        self._pages: dict[str, Path] = {}

    def add(self, name: str, content: bytes) -> None:
        """Adding a name again replaces its draft, so a guess at a page can hold its room."""
        target = self._folder / name
        check_ours(target)
        files.make_folder(target.parent)
        if not os.access(target.parent, os.W_OK):
            raise InputError("input.read-only").in_file(target.parent)
        draft = self._pages.setdefault(name, self._drafts / str(len(self._pages)))
        try:
            draft.write_bytes(content)
        except OSError as error:
            raise InputError("input.unwritable", cause=error.strerror).in_file(target) from None

    def publish(self) -> None:
        for name, draft in self._pages.items():
            content = draft.read_bytes()
            draft.unlink()
            files.write_bytes(self._folder / name, content)


@contextmanager
def writing_site(folder: Path) -> Iterator[Site]:
    """The pages take their places when the block ends well."""
    files.make_folder(folder)
    drafts = folder / f".{os.urandom(8).hex()}.part"
    try:
        drafts.mkdir()
    except OSError as error:
        raise InputError("input.unwritable", cause=error.strerror).in_file(folder) from None
    try:
        site = Site(folder, drafts)
        yield site
        site.publish()
    finally:
        shutil.rmtree(drafts, ignore_errors=True)


def check_ours(path: Path) -> None:
    if not os.path.lexists(path):
        return
    if not _is_our_page(path):
        raise InputError("export.not-ours").in_file(path)
    if not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise InputError("input.read-only").in_file(path)


def _is_our_page(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return MARK.encode() in file.read(1000)
    return False
