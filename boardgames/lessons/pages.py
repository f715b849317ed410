"""The frame of an HTML page that asks nothing of the network."""

import json
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from boardgames.core.language import get_language, say
from boardgames.draw.html import Content, join, tag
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
