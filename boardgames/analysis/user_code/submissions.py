"""A folder as a class hands it in. Each thing in it plays, or is named with the reason."""

import os
import re
import warnings
from pathlib import Path

from boardgames.core.errors import InputError
from boardgames.core.language import say

_PYTHON = re.compile(r"(.+?)(\.pyw?)+(\.txt)?", re.IGNORECASE)
"""Windows hides a name's ending, so that `.py` gets typed twice, or Notepad adds `.txt`."""
_LITTER = re.compile(r"(\.|__|~\$).*|thumbs\.db|desktop\.ini", re.IGNORECASE)
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")


def read_submissions(folder: str | os.PathLike[str]) -> tuple[dict[str, Path], dict[str, str]]:
    """Each bot's file by the bot's name, and the reason for each thing that is left out."""
    try:
        paths = sorted(Path(os.path.expanduser(folder)).absolute().iterdir())  # noqa: PTH111
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise InputError("tournament.no-folder", cause=cause).in_file(folder) from None
    entries: dict[str, Path] = {}
    left_out: dict[str, str] = {}
    for path in (path for path in paths if not _LITTER.fullmatch(path.name)):
        if isinstance(found := _entry(path), str):
            left_out[path.name] = found
        else:
            name = path.name if path.is_dir() else _stem(path)
            entries[path.name if name in entries else name] = found
    return entries, left_out


def _entry(path: Path) -> Path | str:
    """The file that plays for this file or folder, or why none does."""
    if path.name.startswith("_"):
        return say("tournament.underscore")
    if path.is_dir():
        return _entry_within(path)
    if _stem(path):
        return path if _is_meant_to_play(path) else say("tournament.helper")
    if path.suffix.lower() == ".ipynb":
        return say("tournament.notebook")
    return say(
        "tournament.archive" if path.suffix.lower() in _ARCHIVES else "tournament.not-python"
    )


def _entry_within(folder: Path) -> Path | str:
    """It may be one folder further down, where unpacking an archive puts it."""
    for pattern in ("*", "[!._]*/*"):
        files = (path for path in sorted(folder.glob(pattern)) if not _LITTER.fullmatch(path.name))
        if found := [path for path in files if _stem(path) and _is_meant_to_play(path)]:
            found = [path for path in found if _stem(path).lower() == "bot"] or found
            names = [path.relative_to(folder).as_posix() for path in found]
            return found[0] if len(found) == 1 else say("tournament.many-entries", names=names)
    return say("tournament.no-entry")


def _stem(path: Path) -> str:
    """Empty for a file that is not Python."""
    match = _PYTHON.fullmatch(path.name)
    return match[1] if match else ""


def _is_meant_to_play(path: Path) -> bool:
    """Runs nothing. A broken file, or one with only a `my_bot`, plays, and forfeits saying why."""
    try:
        with warnings.catch_warnings(action="ignore"):
            code = compile(path.read_bytes(), path, "exec")
    except Exception:
        return True
    imports_all = ("*",) in code.co_consts
    return imports_all or any(name.lower().endswith("bot") for name in code.co_names)
