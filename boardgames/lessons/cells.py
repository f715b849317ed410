"""A notebook's cell as HTML that asks nothing of the network."""

import base64
import json
import mimetypes
import re
import warnings
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from markupsafe import Markup
from nbconvert.filters import Highlight2HTML, strip_ansi

from boardgames.core.errors import InputError
from boardgames.core.language import say
from boardgames.draw.html import Content, join, tag
from boardgames.draw.svg import data_address
from boardgames.lessons.prose import prose

_IMAGES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif")
# Altair's usual output is a script that fetches Vega, and then passes it the chart.
_ALTAIR_CALL = re.compile(r'id="altair-viz-.*?^ *\}\)\((?=\{)', re.DOTALL | re.MULTILINE)
_FETCHERS = "script[src], link[href], iframe[src], embed, object"


def cell_html(cell: Any, notebook: Path) -> Markup:
    """Each cell is parsed by itself, so that a tag left open in one swallows no other."""
    soup = BeautifulSoup(join(_content(cell, notebook)), "html.parser")
    for image in soup.select("img[src]:not([src^='data:'])"):
        address = str(image["src"])
        if embedded := _embedded(unquote(address), notebook.parent, cell.get("attachments", {})):
            image["src"] = embedded
        else:
            image.replace_with(_left_out(address, notebook))
    for fetcher in soup.select(_FETCHERS):
        address = str(fetcher.get("src") or fetcher.get("href") or fetcher.name)
        fetcher.replace_with(_left_out(address, notebook))
    return Markup(soup.decode())


def _content(cell: Any, notebook: Path) -> Content:
    if cell.cell_type == "markdown":
        return prose(cell.source)
    if cell.cell_type != "code" or not cell.source.strip():
        return None
    is_shown = not cell.metadata.get("jupyter", {}).get("source_hidden")
    outputs = filter(None, (_output(output, notebook) for output in cell.outputs))
    return [
        is_shown and tag("div", Markup(Highlight2HTML()(cell.source, "python")), class_="source"),
        (tag("div", output, class_="output") for output in outputs),
    ]


def _output(output: Any, notebook: Path) -> Content:
    data = output.get("data", {})
    if spec := _chart_in(data):
        from boardgames.draw.charts import spec_picture  # Altair is slow to load.

        try:
            return spec_picture(spec).img(class_="own-chart")
        except InputError as error:
            return _left_out(str(error), notebook)
    if "text/html" in data:
        return Markup(data["text/html"])
    if markdown := data.get("text/markdown") or data.get("text/latex"):
        return prose(markdown)
    text = output.get("text") or data.get("text/plain") or output.get("evalue", "")
    if image := _bundled_image(data):
        return tag("img", src=image, alt=text)
    return bool(text.strip()) and tag("pre", strip_ansi(text))


def _chart_in(data: Mapping[str, Any]) -> Any:
    for kind, value in data.items():
        if kind.startswith("application/vnd.vegalite."):
            return value
    if call := _ALTAIR_CALL.search(html := data.get("text/html", "")):
        with suppress(ValueError):
            return json.JSONDecoder().raw_decode(html, call.end())[0]
    return None


def _bundled_image(bundle: Mapping[str, str]) -> str | None:
    for kind in filter(bundle.__contains__, _IMAGES):
        text = bundle[kind]
        with suppress(ValueError):
            return data_address(kind, text.encode() if "<" in text else base64.b64decode(text))
    return None


def _embedded(address: str, folder: Path, attachments: Mapping[str, Any]) -> str | None:
    if address.startswith("attachment:"):
        return _bundled_image(attachments.get(address.removeprefix("attachment:"), {}))
    with suppress(OSError, ValueError):
        parts, kind = urlsplit(address), mimetypes.guess_type(address)[0] or ""
        if kind.startswith("image/") and not (parts.scheme or parts.netloc):
            return data_address(kind, (folder / address).read_bytes())
    return None


def _left_out(what: str, notebook: Path) -> str:
    """Both the author and the reader are told."""
    words = say("export.left-out", what=what)
    warnings.warn(f"{notebook.name}: {words}", stacklevel=2)
    return words
