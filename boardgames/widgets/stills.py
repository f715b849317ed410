"""A saved form for other people's widgets, so that a panel in a box can be read and exported."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import ipywidgets
from IPython.core.getipython import get_ipython
from markupsafe import Markup

from boardgames.core.errors import InputError
from boardgames.core.language import say
from boardgames.draw.html import Content, join, tag
from boardgames.draw.svg import data_address
from boardgames.screens.parts import controls
from boardgames.widgets.panel import Panel

BOX_CLASS = "boardgames-box"
"""Marks a box of panels that its still shows whole, so that it is saved as a panel is."""

_IN_A_ROW = "display:flex;flex-wrap:wrap;gap:1em"


def give_widgets_stills() -> None:
    if (shell := get_ipython()) and shell.display_formatter:
        shell.display_formatter.formatters["text/html"].for_type(ipywidgets.DOMWidget, widget_html)


def widget_html(widget: Any) -> str | None:
    """None leaves a widget to draw itself."""
    if not type(widget).__module__.startswith(("ipywidgets.", "altair.")):
        return None
    parts = list(_parts(widget))
    is_whole = not any(isinstance(part, ipywidgets.Output) for part in parts)
    is_ours = is_whole and any(isinstance(part, Panel) for part in parts)
    return str(tag("div", _still(widget), class_=is_ours and BOX_CLASS))


def _parts(widget: Any) -> Iterator[Any]:
    yield widget
    for child in widget.children if isinstance(widget, ipywidgets.Box) else ():
        yield from _parts(child)


def _still(widget: Any) -> Content:
    if isinstance(widget, Panel):
        return widget.still()
    if isinstance(widget, ipywidgets.Box):
        return _box(widget)
    if isinstance(widget, ipywidgets.Output):
        return None  # Only the front end knows what it holds.
    if isinstance(widget, ipywidgets.HTML | ipywidgets.HTMLMath):
        return Markup(widget.value)
    if isinstance(widget, ipywidgets.Label):
        return tag("p", widget.value)
    if isinstance(widget, ipywidgets.Image) and widget.format != "url":
        return tag("img", src=data_address(f"image/{widget.format}", bytes(widget.value)), alt="")
    if type(widget).__module__.startswith("altair."):
        from boardgames.draw.charts import chart_picture  # Altair is loaded by now.

        with suppress(InputError):
            return chart_picture(widget.chart).img()
    return _control(widget)


def _box(box: Any) -> Markup:
    stills = [_still(child) for child in box.children]
    if titles := getattr(box, "titles", ()):  # Tabs, an accordion or a stack.
        return join(
            controls.folded(title or number + 1, still, open=number == box.selected_index)
            for number, (title, still) in enumerate(zip(titles, stills, strict=False))
        )
    is_row = isinstance(box, ipywidgets.HBox)
    cells = (tag("div", still, style=is_row and "flex:1 1 24em;min-width:0") for still in stills)
    return tag("div", cells, style=is_row and _IN_A_ROW)


def _control(widget: Any) -> Markup:
    value = getattr(widget, "label", getattr(widget, "value", None))
    is_shown = isinstance(value, str | int | float) and not isinstance(widget, ipywidgets.Password)
    name = tag("b", getattr(widget, "description", ""))
    return tag("p", name, " ", is_shown and str(value), " ", tag("i", say("export.control")))
