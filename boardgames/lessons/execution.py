"""Reading a notebook, and running it from a fresh kernel."""

import asyncio
import json
import os
import re
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from boardgames.core.errors import InputError
from boardgames.core.language import get_language, say
from boardgames.lessons import outputs
from boardgames.lessons.removal import remove_marked

_EXPORTING = "BOARDGAMES_EXPORTING"
_POLL_SECONDS = 0.05
_OUTPUT_DEFAULTS: dict[str, dict[str, Any]] = {
    "display_data": {"metadata": {}},
    "execute_result": {"metadata": {}, "execution_count": None},
    "stream": {"name": "stdout"},
    "error": {"traceback": []},
}
_CHART_TYPE = re.compile(r"^(application/vnd\.vegalite\.v\d+)\.json$")


def _respelled(bundle: dict[str, Any]) -> dict[str, Any]:
    """Altair's "mimetype" renderer ends its type with ".json", where a notebook needs "+json"."""
    return {_CHART_TYPE.sub(r"\1+json", kind): value for kind, value in bundle.items()}


def read_notebook(path: Path) -> Any:
    """As JupyterLab does, it takes one that lacks what other programs leave out."""
    try:
        content = json.loads(path.read_text(encoding="utf-8-sig"), object_hook=_respelled)
        _fill_in(content)
        notebook = nbformat.convert(nbformat.reader.reads(json.dumps(content)), 4)
        # Only the cells are shown, and they need no ids.
        cells = [{key: cell[key] for key in cell.keys() - {"id"}} for cell in notebook.cells]
        bare = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
        nbformat.validate(bare, relax_add_props=True)
    except OSError as error:
        raise InputError("input.unreadable", cause=error.strerror).in_file(path) from None
    except nbformat.ValidationError as error:
        cause = error.message.splitlines()[0][-200:]
        raise InputError("notebook.invalid", cause=cause).in_file(path) from None
    except Exception:  # Other JSON makes nbformat raise nearly anything.
        raise InputError("cli.not-a-notebook").in_file(path) from None
    return notebook


def _fill_in(content: dict[str, Any]) -> None:
    content.setdefault("metadata", {})
    for cell in () if "worksheets" in content else content["cells"]:  # Format 3 is left as it is.
        cell |= {"metadata": {}, "source": ""} | cell
        if cell["cell_type"] == "code":
            cell |= {"execution_count": None, "outputs": []} | cell
        for output in cell.get("outputs", ()):
            output |= _OUTPUT_DEFAULTS.get(output["output_type"], {}) | output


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
    client = _Client(
        notebook,
        kernel_name="python3",
        extra_arguments=["--log-level=ERROR", f"--IPKernelApp.exec_lines={first}"],
        record_timing=False,
        coalesce_streams=True,
        resources={"metadata": {"path": path.parent}},
    )
    try:
        _execute(client)
    except CellExecutionError as error:
        cause = f"{error.ename}: {error.evalue}"
        raise InputError("cli.cell-failed", cause=cause).in_file(path) from None
    except RuntimeError as error:
        raise InputError("cli.kernel-died", cause=str(error)).in_file(path) from None
    outputs.drop_widget_views(notebook)


def _execute(client: NotebookClient) -> None:
    """In a thread, since in the main one nbclient takes Ctrl-C for itself, and then crashes."""
    stop = threading.Event()

    async def execute() -> None:
        task = asyncio.create_task(client.async_execute())
        while not task.done():
            await asyncio.wait([task], timeout=_POLL_SECONDS)
            if stop.is_set() and client.code_cells_executed and not task.cancelling():
                client.shutdown_kernel = "immediate"
                task.cancel()
        task.result()

    with ThreadPoolExecutor(1) as thread:
        run = thread.submit(lambda: asyncio.run(execute()))
        try:
            while not run.done():  # On Windows, a wait with no end cannot be interrupted.
                wait([run], _POLL_SECONDS)
        finally:
            stop.set()
    run.result()


def is_exporting() -> bool:
    """In a kernel that an export started, a notebook that exports itself must not do so again."""
    return _EXPORTING in os.environ


def prepare(notebook: Any, path: Path) -> None:
    """Make it fit to publish, in memory: with outputs that its code gives, less what is marked."""
    if outputs.lacks_outputs(notebook):
        _run_for_export(notebook, path)
    elif outputs.is_edited(notebook):
        warnings.warn(say("notebook.edited", name=path.name), stacklevel=4)
        _run_for_export(notebook, path)
    elif unrun := outputs.unrun_cells(notebook):
        warnings.warn(say("export.partly-run", name=path.name, count=unrun), stacklevel=4)
    elif outputs.has_unchecked_figures(notebook):
        warnings.warn(say("notebook.unchecked", name=path.name), stacklevel=4)
    remove_marked(notebook)


def _run_for_export(notebook: Any, path: Path) -> None:
    # Importing the widgets gives boxes and sliders their stills. It leaves no name behind.
    first = (
        f"__import__('os').environ['{_EXPORTING}'] = '1'; "
        f"__import__('boardgames.widgets').set_language('{get_language()}')"
    )
    run_notebook(notebook, path, first)
