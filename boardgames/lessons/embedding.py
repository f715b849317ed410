"""Putting into a page all that its HTML refers to, and saying what could not go in."""

import base64
import mimetypes
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Comment, Tag
from markupsafe import Markup

from boardgames.draw.svg import data_address

_IMAGES = ("image/svg+xml", "image/png", "image/jpeg", "image/gif", "image/webp", "image/bmp")
_FETCHERS = "script[src], link[href], iframe[src], embed, object"
_INLINE = "script:not([src]), iframe[srcdoc]:not([src])"
_REACHES_OUT = re.compile(
    r"\b(?:require(?:js)?|import|fetch|Jupyter|Plotly|Bokeh)\b|https?://(?!www\.w3\.org/)"
)
"""In a script: what a page has not got, such as the network or a library loaded from it."""


def self_contained(
    html: str, folder: Path, attachments: Mapping[str, Any], left_out: Callable[[str], str]
) -> Markup:
    """It is parsed by itself, so that a tag left open swallows nothing after it."""
    soup = BeautifulSoup(html, "html.parser")
    for comment in soup.find_all(string=lambda text: isinstance(text, Comment)):
        comment.extract()  # Its author took it to be out of sight.
    for each in soup.select("video[poster]"):
        each["poster"] = _embedded(str(each["poster"]), folder, attachments) or ""
    for each in soup.select("img[src], video[src], audio[src], source[src]"):
        address = str(each.attrs.pop("src"))
        del each["srcset"]
        if embedded := _embedded(address, folder, attachments):
            each["src"] = embedded
        elif not (player := each.find_parent(("video", "audio")) or each).select("source[src]"):
            player.replace_with(left_out(address))
    for each in fetchers(soup):
        what = each.get("src") or each.get("href") or each.get("data") or f"<{each.name}>"
        each.replace_with(left_out(str(what)))
    return Markup(soup.decode())


def fetchers(soup: BeautifulSoup) -> list[Tag]:
    def reaches_out(each: Tag) -> bool:
        is_data = "json" in str(each.get("type"))
        return not is_data and bool(_REACHES_OUT.search(str(each.get("srcdoc") or each.string)))

    return [*soup.select(_FETCHERS), *filter(reaches_out, soup.select(_INLINE))]


def bundled_image(bundle: Mapping[str, str]) -> tuple[str, str] | None:
    """The best one's type and address."""
    for kind in filter(bundle.__contains__, _IMAGES):
        text = bundle[kind]
        with suppress(ValueError):
            return kind, data_address(
                kind, text.encode() if "<" in text else base64.b64decode(text)
            )
    return None


def _embedded(address: str, folder: Path, attachments: Mapping[str, Any]) -> str | None:
    if address.startswith("data:"):
        return address
    if address.startswith("attachment:"):  # Its name may be quoted in either place, or in both.
        named = {unquote(name): bundle for name, bundle in attachments.items()}
        image = bundled_image(named.get(unquote(address.removeprefix("attachment:")), {}))
        return image and image[1]
    with suppress(OSError, ValueError):
        parts = urlsplit(address)
        kind = mimetypes.guess_type(parts.path)[0] or ""
        if kind.startswith(("image/", "audio/", "video/")) and not (parts.scheme or parts.netloc):
            return data_address(kind, (folder / unquote(parts.path)).read_bytes())
    return None
