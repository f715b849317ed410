"""Building markup. This is the one place where text is escaped: all that is not `Markup` is."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from markupsafe import Markup, escape

Content: TypeAlias = "str | float | bool | Iterable[Content] | None"

_VOID = {"br", "hr", "img", "input", "link", "meta"}
_SELF_CLOSING = {"circle", "ellipse", "line", "path", "polygon", "polyline", "rect", "stop", "use"}


def _flatten(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else escape(content)
    if content is None or isinstance(content, bool):
        return ""
    if isinstance(content, tuple | list | Iterable):
        return "".join(map(_flatten, content))
    return str(content)


def join(*content: Content) -> Markup:
    """Text, numbers, markup and lists of them, in a row. None and False leave no trace."""
    return Markup(_flatten(content))


@lru_cache(maxsize=8192, typed=True)
def _attribute(name: str, value: Any) -> str:
    name = name.rstrip("_").replace("_", "-")
    if value is True:
        return f" {name}"
    if isinstance(value, float):
        value = f"{round(value, 2):g}"
    return f' {name}="{escape(value) if isinstance(value, str) else value}"'


def tag(name: str, /, *content: Content, **attributes: Any) -> Markup:
    """An element. `class_` is `class`, `font_size` is `font-size`; None and False are left out."""
    listed = "".join(
        _attribute(key, value)
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    if name in _VOID or (name in _SELF_CLOSING and not content):
        return Markup(f"<{name}{listed}/>")
    return Markup(f"<{name}{listed}>{_flatten(content)}</{name}>")


def grid(header: Sequence[Content], rows: Iterable[Sequence[Content]]) -> Markup:
    """A table styled inline, which is all that survives in a notebook that is not yet trusted."""
    cell = "text-align:left;vertical-align:top;padding:.3em .7em;max-width:none;white-space:normal"
    return tag(
        "table",
        tag("thead", tag("tr", (tag("th", title, style=cell, scope="col") for title in header))),
        tag("tbody", (tag("tr", (tag("td", value, style=cell) for value in row)) for row in rows)),
        style="border-collapse:collapse;table-layout:auto;font-size:1em;margin:.5em 0",
    )


class Html:
    """Markup that shows itself as a cell's output. `summary` is its plain-text form."""

    def __init__(self, content: Content, summary: str) -> None:
        self.markup = join(content)
        self.summary = summary

    def __repr__(self) -> str:
        return self.summary

    def _repr_html_(self) -> str:
        return str(self.markup)
