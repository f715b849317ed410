"""HTML pages that ask nothing of the network: their frame, and a notebook's cells set in it."""

import json
import os
import warnings
from base64 import b64decode
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup
from bs4.dammit import EntitySubstitution
from bs4.formatter import HTMLFormatter
from markupsafe import Markup

from boardgames.core.language import get_language, say
from boardgames.draw.html import Content, join, tag
from boardgames.lessons.cells import cells_html
from boardgames.lessons.navigation import contents
from boardgames.lessons.panels import add_panels, reword_hints
from boardgames.widgets.static import SCRIPT, STYLE

MARK = tag("meta", name="generator", content="boardgames")
"""Tells a file that an export may replace from one that it may not."""

_HERE = Path(__file__).parent
_NO_NETWORK = (
    "default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'; "
    "script-src 'unsafe-inline'"
)
_WITH_ENGINE = " 'self' file: data: 'wasm-unsafe-eval'; worker-src data:; connect-src data:"
_WORDS = (
    "absent",
    "copied",
    "failed",
    "link",
    "loading",
    "local",
    "missing",
    "uncopied",
    "waiting",
)


_SVG = "data:image/svg+xml"
_ESCAPE = EntitySubstitution.substitute_xml


class _Compact(HTMLFormatter):
    def attribute_value(self, value: str) -> str:
        return value if isinstance(value, _Quoted) else super().attribute_value(value)


class _Quoted(str):
    """An address with nothing left in it to escape."""


def _shrink_stills(soup: BeautifulSoup) -> None:
    """They are over half of a walkthrough, and a quarter smaller as text than in base64."""
    for image in soup.select(f".boardgames-still img[src^='{_SVG};base64,']"):
        drawing = b64decode(str(image["src"]).partition(",")[2])
        image["src"] = _Quoted(f"{_SVG}," + quote(drawing, safe=' "<>=/(),;'))


class Engine(NamedTuple):
    """Where a page finds the runtime's folder and `play.html`."""

    runtime: str
    play_page: str


def page(title: str, *content: Content, engine: Engine | None = None) -> bytes:
    """With no `engine` it is a single file."""
    body, style = join(content), _read("page.css")
    scripts = ["live/client.js", "playback.js", "progress.js"] if "data-recording=" in body else []
    if '<div id="lobby">' in body:
        scripts = ["live/client.js", "playback.js", "live/play.js"]
    policy = _NO_NETWORK + (_WITH_ENGINE if engine and scripts else "")
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        MARK,
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("link", rel="icon", href="data:,"),
        tag("title", title),
        tag("style", Markup(STYLE + style if scripts else style)),
    )
    script = bool(scripts) and [
        tag("script", _settings(engine), type="application/json", id="bg-settings"),
        tag("script", Markup("\n".join([SCRIPT, *map(_read, scripts)])), type="module"),
    ]
    html = tag("html", head, tag("body", body, script), lang=get_language())
    return f"<!DOCTYPE html>\n{html}\n".encode()


def _read(name: str) -> str:
    return (_HERE / name).read_text(encoding="utf-8")


def _settings(engine: Engine | None) -> Markup:
    words = {key: say(f"engine.{key}") for key in _WORDS} | {"unkept": say("panel.unkept")}
    places = {"runtime": engine.runtime, "playPage": engine.play_page} if engine else {}
    return Markup(json.dumps(places | {"words": words}).replace("<", "\\u003c"))


def lesson(notebook: Any, path: Path, pages: Mapping[Path, str]) -> tuple[str, Markup]:
    """A notebook's title and cells. Its links may lead to `pages`: file names, by notebook."""
    soup = BeautifulSoup(cells_html(notebook, path), "html.parser")
    for anchor in soup.select(".anchor-link"):
        anchor.decompose()
    for part in soup.select(".web-only"):
        del part["hidden"]
    _point_links(soup, path, pages)
    reword_hints(soup, "export.picture")
    add_panels(soup, path.name)
    _shrink_stills(soup)
    chapters = soup.select(".prose > h2[id]")
    if listed := contents([(str(each["id"]), each.get_text()) for each in chapters]):
        chapters[0].insert_before(BeautifulSoup(join(listed), "html.parser"))
    return soup.h1.get_text() if soup.h1 else path.stem, Markup(
        soup.decode(formatter=_Compact(_ESCAPE))
    )


def _point_links(soup: BeautifulSoup, path: Path, pages: Mapping[Path, str]) -> None:
    for link in soup.select("a[href]"):
        address = urlsplit(str(link["href"]))
        if address.scheme or not address.path:
            continue
        if name := pages.get(Path(os.path.normpath(path.parent / unquote(address.path)))):
            folder, slash, _ = address.path.rpartition("/")
            link["href"] = address._replace(path=folder + slash + quote(name)).geturl()
            continue
        if not address.path.endswith(".ipynb"):
            left_out = say("export.left-out", what=link["href"])
            warnings.warn(f"{path.name}: {left_out}", stacklevel=4)
        link.unwrap()  # What it leads to is not exported.
