"""Self-contained HTML pages: the frame that they share, and a notebook's cells set in it."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup
from markupsafe import Markup
from nbconvert.filters import Highlight2HTML, strip_ansi
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from boardgames.core import scenario
from boardgames.core.language import get_language, speaking
from boardgames.draw.html import Content, join, tag
from boardgames.lessons.recording import recording
from boardgames.screens.step_viewer import StepViewer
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


def lesson(notebook: Any, path: Path, lessons: Collection[Path]) -> tuple[str, Markup]:
    """A notebook's title and its cells. `lessons` are those that its links may lead to."""
    soup = BeautifulSoup(join(_cell(cell, path) for cell in notebook.cells), "html.parser")
    for anchor in soup.select(".anchor-link"):
        anchor.decompose()
    for link in soup.select("a[href]"):
        address = urlsplit(str(link["href"]))
        if address.scheme or not address.path:
            continue
        if (path.parent / unquote(address.path)).resolve() in lessons:
            link["href"] = address._replace(path=address.path[: -len("ipynb")] + "html").geturl()
        else:
            link.unwrap()  # What it leads to is not exported.
    for still in soup.select("[data-stepper]"):
        recipe = json.loads(str(still.attrs.pop("data-stepper")))
        with speaking(recipe.pop("language")):
            stepper = recording(StepViewer(scenario.loads(recipe.pop("game")), **recipe))
        still.insert_before(BeautifulSoup(stepper, "html.parser"))
    return soup.h1.get_text() if soup.h1 else path.stem, Markup(soup.decode())


def _cell(cell: Any, path: Path) -> Content:
    if cell.cell_type == "markdown":
        renderer = IPythonRenderer(
            escape=False,
            embed_images=True,
            path=str(path.parent),
            attachments=cell.get("attachments", {}),
        )
        return tag("div", Markup(MarkdownWithMath(renderer).render(cell.source)), class_="prose")
    if cell.cell_type != "code" or not cell.source.strip():
        return None
    is_hidden = cell.metadata.get("jupyter", {}).get("source_hidden")
    source = tag("div", Markup(Highlight2HTML()(cell.source, "python")), class_="source")
    outputs = (tag("div", shown, class_="output") for shown in _outputs(cell))
    return [not is_hidden and source, outputs]


def _outputs(cell: Any) -> Iterator[Markup]:
    for output in cell.outputs:
        data = output.get("data", {})
        text = output.get("text") or data.get("text/plain") or output.get("evalue", "")
        if "text/html" in data:
            yield Markup(data["text/html"])
        elif "text/markdown" in data:
            prose = MarkdownWithMath(IPythonRenderer(escape=False)).render(data["text/markdown"])
            yield tag("div", Markup(prose), class_="prose")
        elif "image/png" in data:
            yield tag("img", src=f"data:image/png;base64,{data['image/png']}", alt=text)
        elif text.strip():
            yield tag("pre", strip_ansi(text))
