"""Where the data and the lessons are: beside the package in a checkout, inside it in a wheel."""

import tomllib
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent

IN_CHECKOUT = not (_PACKAGE / "data").is_dir()
_ROOT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE

DATA = _ROOT / "data"
NOTEBOOKS = _ROOT / "notebooks"

DATA_FOLDERS = [DATA]
"""A game from outside the package adds its own, laid out the same way."""


def data_files(pattern: str) -> list[Path]:
    return [path for folder in DATA_FOLDERS for path in sorted(folder.glob(pattern))]


def read_toml(path: Path) -> dict[str, Any]:
    """With or without the mark that Notepad may add."""
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


def read_data(*parts: str) -> dict[str, Any]:
    """A TOML file under `data/`. One that is not there is empty."""
    return next(map(read_toml, data_files("/".join(parts))), {})
