"""A notebook's cells as the body of a page, with its links, panels and contents."""

import os
import warnings
from base64 import b64decode
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from bs4 import BeautifulSoup
from bs4.dammit import EntitySubstitution
from bs4.formatter import HTMLFormatter
from markupsafe import Markup

from boardgames.core.language import say
from boardgames.draw.html import join
from boardgames.lessons.cells import cells_html
from boardgames.lessons.navigation import contents
from boardgames.lessons.panels import add_panels, reword_hints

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


def lesson(notebook: Any, path: Path, pages: Mapping[Path, str]) -> tuple[str, Markup]:
    """A notebook's title and cells. Its links may lead to `pages`: file names, by notebook."""
    soup = BeautifulSoup(cells_html(notebook, path), "html.parser")
    for anchor in soup.select(".anchor-link"):
        anchor.decompose()
    for part in soup.select(".web-only"):
        del part["hidden"]
    for code in soup.select("pre:not([tabindex])"):
        code["tabindex"] = "0"  # Long lines scroll, and Safari's keyboard needs a stop for that.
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
