"""Building markup. This is the one place where text is escaped: all that is not `Markup` is."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any, TypeAlias

from markupsafe import Markup, escape

Content: TypeAlias = "str | float | bool | Iterable[Content] | None"

_VOID = {"br", "hr", "img", "input", "link", "meta"}
_SELF_CLOSING = {"circle", "ellipse", "line", "path", "polygon", "polyline", "rect", "stop", "use"}

_as_markup: Callable[[str], Markup] = partial(str.__new__, Markup)
"""`Markup(text)`, without its checks."""


def _flatten(content: Content) -> str:
    if type(content) is tuple:  # Drawing is mostly this function, so the commonest come first.
        return "".join([part if type(part) is Markup else _flatten(part) for part in content])
    if content is None or isinstance(content, bool):
        return ""
    if isinstance(content, str):
        return escape(content)
    if isinstance(content, Iterable):
        return _flatten(tuple(content))
    return str(content)


def join(*content: Content) -> Markup:
    """Text, numbers, markup and lists of them, in a row. None and False leave no trace."""
    return _as_markup(_flatten(content))


@lru_cache(maxsize=8192, typed=True)
def _attribute(name: str, value: Any) -> str:
    if value is None or value is False:
        return ""
    name = name.rstrip("_").replace("_", "-")
    if value is True:
        return f" {name}"
    if isinstance(value, float):
        value = f"{round(value, 2):g}"
    return f' {name}="{escape(value) if isinstance(value, str) else value}"'


def tag(name: str, /, *content: Content, **attributes: Any) -> Markup:
    """An element. `class_` is `class`, `font_size` is `font-size`; None and False are left out."""
    listed = "".join(map(_attribute, attributes, attributes.values()))
    if name in _VOID or (name in _SELF_CLOSING and not content):
        return _as_markup(f"<{name}{listed}/>")
    return _as_markup("".join(("<", name, listed, ">", _flatten(content), "</", name, ">")))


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
