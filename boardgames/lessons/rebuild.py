"""Running the lessons and storing their outputs."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons.outputs import keep_stills

_FIRST_WITH_CELL_IDS = 5
_METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}


def lesson_paths() -> list[Path]:
    """Every lesson in every language, in reading order."""
    found = (path for path in NOTEBOOKS.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
    return sorted(found, key=lambda path: (len(path.parts), path))


def rebuild(paths: Iterable[Path]) -> None:
    """Two rebuilds on one machine give the same bytes."""
    for path in paths:
        notebook = _read(path)
        _execute(notebook, path)
        keep_stills(notebook)
        notebook.metadata = nbformat.from_dict(_METADATA)  # The widgets' state goes with the rest.
        if notebook.nbformat_minor >= _FIRST_WITH_CELL_IDS:
            for number, cell in enumerate(notebook.cells):
                cell.id = f"cell-{number}"
        files.write_bytes(path, (nbformat.writes(notebook) + "\n").encode("utf-8"))
        print(path.name)


def _read(path: Path) -> Any:
    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
        nbformat.validate(notebook, relax_add_props=True)
    except OSError as error:
        raise InputError("input.unreadable", cause=error.strerror).in_file(path) from None
    except Exception:  # Other JSON makes nbformat raise nearly anything.
        raise InputError("cli.not-a-notebook").in_file(path) from None
    return notebook


def _execute(notebook: Any, path: Path) -> None:
    try:
        # `store_widget_state=False` would make nbclient fail on an `Output` widget.
        NotebookClient(
            notebook,
            kernel_name="python3",
            record_timing=False,
            coalesce_streams=True,
            resources={"metadata": {"path": path.parent}},
        ).execute()
    except CellExecutionError as error:
        cause = f"{error.ename}: {error.evalue}"
        raise InputError("cli.cell-failed", cause=cause).in_file(path) from None
    except RuntimeError as error:
        raise InputError("cli.kernel-died", cause=str(error)).in_file(path) from None


if __name__ == "__main__":
    rebuild([Path(name) for name in sys.argv[1:]] or lesson_paths())
