"""Keeping saved notebooks readable without a kernel."""

from typing import Any

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_STILL = '<div class="boardgames-still"'


def keep_stills(notebook: dict[str, Any]) -> None:
    """Drop the live half of this package's widgets, which would reopen as "model not found"."""
    for cell in notebook.get("cells", ()):
        for output in cell.get("outputs", ()):
            data = output.get("data", {})
            if "".join(data.get("text/html", "")).startswith(_STILL):
                data.pop(_WIDGET_VIEW, None)


def pre_save_hook(model: dict[str, Any], **_: Any) -> None:
    """For Jupyter's `FileContentsManager.pre_save_hook`."""
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])
