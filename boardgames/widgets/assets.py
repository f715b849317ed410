"""The script and the styles, sent to the browser once for all of a kernel's widgets."""

from functools import cache
from pathlib import Path

import ipywidgets
import traitlets

from boardgames.widgets.static import SCRIPT, STYLE

_JUPYTER = Path(__file__).parent / "jupyter"
LOADER = (_JUPYTER / "loader.js").read_text(encoding="utf-8")


class _Assets(ipywidgets.Widget):  # type: ignore[misc]
    panel = traitlets.Unicode(SCRIPT).tag(sync=True)
    kernel = traitlets.Unicode((_JUPYTER / "kernel.js").read_text(encoding="utf-8")).tag(sync=True)
    styles = traitlets.Unicode(STYLE).tag(sync=True)


@cache
def _assets() -> _Assets:
    return _Assets()


def assets() -> ipywidgets.Widget:
    _assets().open()  # In case `Widget.close_all` has been called.
    return _assets()
