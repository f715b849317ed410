"""Keeping saved notebooks readable without a kernel, and telling if their outputs will do.

Jupyter's server loads this for its hook, so the widgets are imported only where they are needed.
"""

from collections.abc import Iterator
from typing import Any

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_STILLS = ('<div class="boardgames-still"', '<div class="boardgames-box"')


def _widgets(notebook: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            if _WIDGET_VIEW in output.get("data", {}):
                yield output["data"]


def _has_our_still(data: dict[str, Any]) -> bool:
    return "".join(data.get("text/html", "")).startswith(_STILLS)


def keep_stills(notebook: dict[str, Any]) -> None:
    """Drop the live half of this package's widgets, which would reopen as "model not found"."""
    for data in filter(_has_our_still, _widgets(notebook)):
        del data[_WIDGET_VIEW]


def drop_widget_views(notebook: dict[str, Any]) -> None:
    """The same for everyone's widgets, once their kernel has gone."""
    for data in _widgets(notebook):
        if "text/html" in data:  # Otherwise nothing stands for it, and a page says so.
            del data[_WIDGET_VIEW]


def _code(notebook: dict[str, Any]) -> list[dict[str, Any]]:
    return [c for c in notebook["cells"] if c["cell_type"] == "code" and c["source"].strip()]


def unrun_cells(notebook: dict[str, Any]) -> int:
    return sum(cell["execution_count"] is None and not cell["outputs"] for cell in _code(notebook))


def lacks_outputs(notebook: dict[str, Any]) -> bool:
    """Whether it has code and no outputs, or widgets whose contents were not saved."""
    code = _code(notebook)
    is_bare = bool(code) and not any(cell["outputs"] for cell in code)
    return is_bare or not all(map(_has_our_still, _widgets(notebook)))


def is_edited(notebook: dict[str, Any]) -> bool:
    """Whether a cell's code is not what had been run when the next output was made."""
    from boardgames.widgets.jupyter.code_run import CODE_RUN, code_digest

    had_run = None
    for cell in reversed(_code(notebook)):
        notes = (output.get("metadata", {}).get(CODE_RUN) for output in cell["outputs"])
        had_run = next(filter(None, notes), had_run)
        if had_run and cell["execution_count"] and code_digest(cell["source"]) not in had_run:
            return True
    return False


def has_unchecked_figures(notebook: dict[str, Any]) -> bool:
    """Ours, with no note of the code that made them."""
    from boardgames.widgets.jupyter.code_run import CODE_RUN

    saved = (output for cell in _code(notebook) for output in cell["outputs"])
    return any(_has_our_still(o.get("data", {})) and CODE_RUN not in o["metadata"] for o in saved)


def pre_save_hook(model: dict[str, Any], **_: Any) -> None:
    """For Jupyter's `FileContentsManager.pre_save_hook`."""
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])
