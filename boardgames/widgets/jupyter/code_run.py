"""Notes on each output what code had run, so that an export can tell if it was edited since."""

from hashlib import sha256
from typing import Any

from IPython.core.formatters import BaseFormatter
from IPython.core.getipython import get_ipython

CODE_RUN = "boardgames/code-run"
"""In an output's metadata: the digest of each cell that the kernel had run by then."""


def code_digest(code: str) -> str:
    return sha256(code.strip().encode("utf-8", "replace")).hexdigest()[:6]


class _CodeRun(BaseFormatter):
    def __call__(self, shown: object) -> tuple[None, str]:
        shell: Any = get_ipython()
        cells = shell.history_manager.input_hist_raw[1:]
        return None, " ".join(dict.fromkeys(map(code_digest, cells)))


def note_code_on_outputs() -> None:
    if (shell := get_ipython()) and shell.display_formatter:
        shell.display_formatter.formatters[CODE_RUN] = _CodeRun()
