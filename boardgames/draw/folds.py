"""A result that stays shut until the reader has made a guess. It needs no kernel and no script."""

from markupsafe import Markup

from boardgames.draw import theme
from boardgames.draw.html import Html, tag
from boardgames.draw.svg import Picture

_SUMMARY = (
    "cursor:pointer;padding:.6em .8em;background:rgba(128,128,128,.1);"
    f"border-left:4px solid {theme.GOLD}"
)


def fold(title: str, *results: Picture | str, answer: str = "") -> Html:
    """A cell's output, under a `title` that opens it. The `answer` comes first, in bold."""
    parts = (
        tag("div", Markup(part._repr_html_()), style="margin:.6em 0")
        if isinstance(part, Picture)
        else tag("p", part, style="margin:.6em 0")
        for part in results
    )
    summary = tag("summary", title, style=_SUMMARY)
    first = answer and tag("p", tag("strong", answer), style="margin:.6em 0")
    words = "\n".join(map(str, filter(None, [answer, *results])))
    return Html(tag("details", summary, first, parts), words)
