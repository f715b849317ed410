"""Reading users' files within the limits, and writing them whole or not at all."""

import os
import shutil
from pathlib import Path

from boardgames.core import limits
from boardgames.core.errors import InputError
from boardgames.core.fields import Field

_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "cp950",
    "gbk",
)


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise InputError("input.too-big", limit=limits.FILE_BYTES)


def _failure(key: str, error: OSError | ValueError, path: object) -> InputError:
    return InputError(key, cause=getattr(error, "strerror", None) or str(error)).in_file(path)


def _path(path: object) -> Path:
    return Path(path if isinstance(path, os.PathLike) else Field(path, "path").text())


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    source = _path(path)
    try:
        with source.expanduser().open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
        check_size(len(content))
    except InputError as error:
        raise error.in_file(path) from None
    except (OSError, ValueError) as error:
        raise _failure("input.unreadable", error, path) from None
    return content


def decode(content: bytes, complaint: str) -> str:
    """The text of a file, in whatever encoding it was saved. `complaint` is the error if none."""
    import chardet  # Slow to load, for those who only play.

    encoding = chardet.detect(
        content, max_bytes=limits.FILE_BYTES, include_encodings=_ENCODINGS, compat_names=False
    )["encoding"]
    if encoding is None:
        raise InputError(complaint)
    return content.decode(encoding, "replace").lstrip("\ufeff")


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise _failure("input.no-folder", error, path) from None


def write_bytes(path: str | os.PathLike[str], content: bytes) -> None:
    """Write beside the target and then rename, so that a failure leaves the old file whole."""
    target = _path(path)
    try:
        target = target.expanduser().resolve()
        draft = target.with_name(f".{os.urandom(8).hex()}.part")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise _failure("input.unwritable", error, path) from None
