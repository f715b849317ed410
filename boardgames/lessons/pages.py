"""Self-contained HTML pages: the frame that they share, and a notebook's cells set in it."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup
from markupsafe import Markup

from boardgames.core.language import get_language, say
from boardgames.draw.html import Content, join, tag
from boardgames.lessons.cells import cell_html
from boardgames.lessons.recipes import record_steppers
from boardgames.widgets.static import SCRIPT, STYLE

MARK = tag("meta", name="generator", content="boardgames")
"""Tells a page that an export may replace from one that it may not."""

_HERE = Path(__file__).parent
_NO_NETWORK = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
)


def page(title: str, *content: Content) -> bytes:
    body = join(content)
    style, script = (_HERE / "page.css").read_text(encoding="utf-8"), ""
    if "data-recording=" in body:
        style = STYLE + style
        script = SCRIPT + (_HERE / "playback.js").read_text(encoding="utf-8")
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        MARK,
        tag("meta", http_equiv="Content-Security-Policy", content=_NO_NETWORK),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("link", rel="icon", href="data:,"),
        tag("title", title),
        tag("style", Markup(style)),
    )
    player = bool(script) and tag("script", Markup(script), type="module")
    html = tag("html", head, tag("body", body, player), lang=get_language())
    return f"<!DOCTYPE html>\n{html}\n".encode()


def lesson(notebook: Any, path: Path, pages: Mapping[Path, str]) -> tuple[str, Markup]:
    """A notebook's title and cells. Its links may lead to `pages`: file names, by notebook."""
    soup = BeautifulSoup(join(cell_html(cell, path) for cell in notebook.cells), "html.parser")
    for anchor in soup.select(".anchor-link"):
        anchor.decompose()
    for link in soup.select("a[href]"):
        address = urlsplit(str(link["href"]))
        if address.scheme or not address.path:
            continue
        if name := pages.get(Path(os.path.normpath(path.parent / unquote(address.path)))):
            folder, slash, _ = address.path.rpartition("/")
            link["href"] = address._replace(path=folder + slash + quote(name)).geturl()
        else:
            link.unwrap()  # What it leads to is not exported.
    return soup.h1.get_text() if soup.h1 else path.stem, working(soup.decode())


def working(html: str) -> Markup:
    """There is no cell to run on a page, so each still is made to work or says it is a picture."""
    soup = BeautifulSoup(html, "html.parser")
    record_steppers(soup)
    for hint in soup.select(".bg-live-only"):
        still = hint.find_parent(class_="boardgames-still")
        if still and still.select_one("[data-recording]"):
            hint.decompose()
        else:
            hint.string = say("export.picture")
    return Markup(soup.decode())
