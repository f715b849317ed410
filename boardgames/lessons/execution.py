"""Reading a notebook, and running it from a fresh kernel."""

import json
import re
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from boardgames.core.errors import InputError
from boardgames.lessons.outputs import drop_widget_views

_CHART_TYPE = re.compile(r"^(application/vnd\.vegalite\.v\d+)\.json$")


def _respelled(bundle: dict[str, Any]) -> dict[str, Any]:
    """Altair's "mimetype" renderer ends its type with ".json", where a notebook needs "+json"."""
    return {_CHART_TYPE.sub(r"\1+json", kind): value for kind, value in bundle.items()}


def read_notebook(path: Path) -> Any:
    try:
        content = json.loads(path.read_text(encoding="utf-8-sig"), object_hook=_respelled)
        notebook = nbformat.reads(json.dumps(content), as_version=4)
        nbformat.validate(notebook, relax_add_props=True)
    except OSError as error:
        raise InputError("input.unreadable", cause=error.strerror).in_file(path) from None
    except Exception:  # Other JSON makes nbformat raise nearly anything.
        raise InputError("cli.not-a-notebook").in_file(path) from None
    return notebook


class _Client(NotebookClient):
    """Leaves in the cell what an `Output` widget would take: readers and nbval look there."""

    def on_comm_open_jupyter_widget(self, msg: dict[str, Any]) -> None:
        return None

    def process_message(self, msg: dict[str, Any], cell: Any, cell_index: int) -> Any:
        if "data" in msg["content"]:
            msg["content"]["data"] = _respelled(msg["content"]["data"])
        return super().process_message(msg, cell, cell_index)

    def clear_output(self, outs: list[Any], msg: dict[str, Any], cell_index: int) -> None:
        is_for_a_widget = any(state.get("msg_id") for state in self.widget_state.values())
        if not is_for_a_widget:
            super().clear_output(outs, msg, cell_index)


def run_notebook(notebook: Any, path: Path, first: str = "pass") -> None:
    """Fill in its outputs, with no live widget left among them. The code `first` runs before."""
    try:
        _Client(
            notebook,
            kernel_name="python3",
            extra_arguments=["--log-level=ERROR", f"--IPKernelApp.exec_lines={first}"],
            record_timing=False,
            coalesce_streams=True,
            resources={"metadata": {"path": path.parent}},
        ).execute()
    except CellExecutionError as error:
        cause = f"{error.ename}: {error.evalue}"
        raise InputError("cli.cell-failed", cause=cause).in_file(path) from None
    except RuntimeError as error:
        raise InputError("cli.kernel-died", cause=str(error)).in_file(path) from None
    drop_widget_views(notebook)
