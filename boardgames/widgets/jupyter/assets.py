"""The script and the styles, sent to the browser once for all of a kernel's widgets."""

from functools import cache
from pathlib import Path

import ipywidgets
import traitlets

from boardgames.widgets.static import SCRIPT, STYLE

LOADER, _PRIVATE, _KERNEL = (
    Path(__file__).with_name(f"{name}.js").read_text(encoding="utf-8")
    for name in ("loader", "private", "kernel")
)


class _Assets(ipywidgets.Widget):  # type: ignore[misc]
    script = traitlets.Unicode("\n".join([SCRIPT, _PRIVATE, _KERNEL])).tag(sync=True)
    styles = traitlets.Unicode(STYLE).tag(sync=True)


_assets = cache(_Assets)


def assets_reference() -> str:
    _assets().open()  # In case `Widget.close_all` has been called.
    return f"anywidget:{_assets().model_id}"
