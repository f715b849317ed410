"""Where the data and the lessons are: beside the package in a checkout, inside it in a wheel."""

import tomllib
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent.parent

IN_CHECKOUT = not (_PACKAGE / "data").is_dir()
_ROOT = _PACKAGE.parent if IN_CHECKOUT else _PACKAGE

DATA = _ROOT / "data"
NOTEBOOKS = _ROOT / "notebooks"


def read_data(*parts: str) -> dict[str, Any]:
    """Read a TOML file under `data/`, with or without the mark that Notepad may add."""
    return tomllib.loads(DATA.joinpath(*parts).read_text(encoding="utf-8-sig"))
