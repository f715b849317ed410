"""A result that stays shut until the reader has made a guess. It needs no kernel and no script."""

from boardgames.draw.html import Html, tag
from boardgames.draw.svg import Picture


def fold(title: str, *results: Picture | str) -> Html:
    """A cell's output, under a `title` that opens it."""
    parts = (tag("p", part.img() if isinstance(part, Picture) else part) for part in results)
    summary = tag("summary", title, style="cursor:pointer")
    return Html(tag("details", summary, parts), "\n".join(map(str, results)))
