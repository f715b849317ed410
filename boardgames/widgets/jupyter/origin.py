"""Which cell a widget was made by, so that a later run of that cell can take over from it."""

import os
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython


class Origin(NamedTuple):
    cell: str
    """Its id, or its code where the front end sends none. Blank in a callback."""
    run: str

    def storage_key(self, name: str) -> str:
        """The same for this cell of this notebook under any kernel."""
        notebook = os.environ.get("JPY_SESSION_NAME") or Path().absolute()
        place = f"{notebook}\n{self.cell}\n{name}".encode("utf-8", "replace")
        return sha256(place).hexdigest()[:24]


def current_origin() -> Origin | None:
    """None outside a kernel."""
    shell: Any = get_ipython()
    kernel = getattr(shell, "kernel", None)
    request = kernel and kernel.get_parent()
    if not request:
        return None
    cell = request.get("metadata", {}).get("cellId") or request["content"].get("code", "")
    if cell and os.environ.get("SERVER_SOFTWARE", "").startswith("voila"):
        cell += f"\n{shell.execution_count}"  # It runs each cell once, and two may be alike.
    return Origin(cell, request["header"]["msg_id"])
