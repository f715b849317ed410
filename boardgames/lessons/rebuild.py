"""Running the lessons and storing their outputs."""

import re
import sys
from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path

import nbformat
import vl_convert

from boardgames.core import files
from boardgames.core.paths import NOTEBOOKS
from boardgames.core.ruleset import game_names
from boardgames.core.spec import find_spec
from boardgames.lessons.execution import read_notebook, run_notebook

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
        notebook = read_notebook(path)
        run_notebook(notebook, path)
        ours = {key: value for key, value in notebook.metadata.items() if key == "boardgames"}
        notebook.metadata = nbformat.from_dict(_METADATA | ours)  # The widgets' state is dropped.
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                _attach_icons(cell)
        if notebook.nbformat_minor >= _FIRST_WITH_CELL_IDS:
            for number, cell in enumerate(notebook.cells):
                cell.id = f"cell-{number}"
        files.write_bytes(path, (nbformat.writes(notebook) + "\n").encode("utf-8"))
        print(path.name)


def _attach_icons(cell: nbformat.NotebookNode) -> None:
    """Prose shows a card's icon by naming `attachment:GAME-CARD.png`. Lab attaches no SVG."""
    for game in game_names():
        for name, card in re.findall(rf"attachment:({game}-(\w+)\.png)", cell.source):
            if (icon := find_spec(game).art().icon) and card in find_spec(game).art().mentions():
                png = b64encode(vl_convert.svg_to_png(str(icon(card).svg)))
                cell.setdefault("attachments", {})[name] = {"image/png": png.decode("ascii")}


if __name__ == "__main__":
    rebuild([Path(name) for name in sys.argv[1:]] or lesson_paths())
