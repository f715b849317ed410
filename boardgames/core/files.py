"""Reading users' files within the limits, and writing them whole or not at all."""

import os
import stat
import warnings
from contextlib import suppress
from pathlib import Path

from boardgames.core import limits, paths
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.language import say

FOLDER_VARIABLE = "BOARDGAMES_FOLDER"
"""If set, the one folder whose files may be read and written. A server's kernels inherit it."""

_KNOWN_FORMATS = ".csv .gif .html .ipynb .jpeg .jpg .json .ods .pdf .png .svg .toml .xls .xlsx"


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise InputError("input.too-big", limit=limits.FILE_BYTES)


def _failure(key: str, error: OSError | ValueError, path: object) -> InputError:
    return InputError(key, cause=getattr(error, "strerror", None) or str(error)).in_file(path)


def expand(path: object) -> Path:
    """A user's path, with `~` for their home. A lone name such as `~$ours.csv` is only a name."""
    given = os.fspath(path) if isinstance(path, os.PathLike) else path
    plain = Path(Field(given, "path").text())
    if len(plain.parts) > 1 or plain.name == "~":
        with suppress(RuntimeError, ValueError):  # No such user.
            return plain.expanduser()
    return plain


def real(path: Path) -> Path:
    """With every link followed. Unlike `Path.resolve`, it leaves a loop for `open` to report."""
    try:
        return Path(os.path.realpath(path))
    except (OSError, ValueError) as error:
        raise _failure("input.unreadable", error, path) from None


def allowed(path: object, *also: Path) -> Path:
    """`expand(path)`, unless files are confined to a folder and it lies outside that and `also`."""
    found = expand(path)
    if folder := os.environ.get(FOLDER_VARIABLE):
        inside = real(found).is_relative_to
        if not any(inside(real(each)) for each in (Path(folder), *also)):
            raise InputError("input.outside").in_file(path)
    return found


def is_same(one: str, other: str) -> bool:
    try:
        return expand(one).samefile(expand(other))
    except (OSError, ValueError):
        return False


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    source = allowed(path, *paths.data_files("**/sheets"))  # The lessons open the sample sheets.
    try:
        with source.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
        check_size(len(content))
    except InputError as error:
        raise error.in_file(path) from None
    except (OSError, ValueError) as error:
        raise _failure("input.unreadable", error, path) from None
    return content


def make_folder(path: Path) -> None:
    folder = allowed(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise _failure("input.no-folder", error, path) from None


def names_a_folder(name: str) -> bool:
    """As `zh-TW/` does, whose last character a `Path` would drop."""
    return name.endswith(("/", os.sep))


def write_bytes(path: str | os.PathLike[str], content: bytes) -> None:
    """Write beside the target and then rename, so that a failure leaves the old file whole."""
    target = real(allowed(path))
    try:
        if names_a_folder(os.fspath(path)):
            raise InputError("input.not-a-file")
        old = check_replaceable(target)
        draft = target.with_name(f".{os.urandom(8).hex()}.part")
        try:
            with draft.open("xb") as file:
                if old:
                    _inherit(draft, old)
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except InputError as error:
        raise error.in_file(path) from None
    except (OSError, ValueError) as error:
        raise _failure("input.unwritable", error, path) from None


def check_replaceable(target: Path) -> os.stat_result | None:
    """What is there now. A rename asks only the folder's permission, so ask the file's here."""
    try:
        old = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(old.st_mode):
        raise InputError("input.not-a-file").in_file(target)
    # The mode is read too, since `access` lets the superuser write anything.
    if not (os.access(target, os.W_OK) and old.st_mode & 0o222):
        raise InputError("input.read-only").in_file(target)
    return old


def _inherit(draft: Path, old: os.stat_result) -> None:
    """The old file's mode, group and owner, as far as this user and this drive allow."""
    with suppress(OSError):
        draft.chmod(stat.S_IMODE(old.st_mode))
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)


def save(path: str | os.PathLike[str], content: bytes, suffix: str) -> None:
    """For a `.save` that writes one format, `suffix`: a name that promises another is warned of."""
    write_bytes(path, content)
    name = Path(path)
    if name.suffix.lower() in set(_KNOWN_FORMATS.split()) - {suffix}:
        warnings.warn(say(f"input.misnamed{suffix}", name=name.name), stacklevel=3)
