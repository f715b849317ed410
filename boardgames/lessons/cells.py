"""A notebook's cells as JupyterLab shows them, in HTML that asks nothing of the network."""

import json
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from markupsafe import Markup
from nbconvert.filters import Highlight2HTML, get_metadata, strip_ansi

from boardgames.core.errors import InputError
from boardgames.core.language import say
from boardgames.draw.html import Content, join, tag
from boardgames.lessons.embedding import bundled_image, fetchers, self_contained
from boardgames.lessons.prose import Prose
from boardgames.lessons.removal import tags_of

# Altair's usual output is a script that fetches Vega, and then passes it the chart.
_ALTAIR_CALL = re.compile(r'id="altair-viz-.*?^ *\}\)\((?=\{)', re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r"<h([1-6])\b")
_NO_HEADING = 7
_GROUNDS = {"light": "background:#fff", "dark": "background:#111"}


def cells_html(notebook: Any, path: Path) -> Markup:
    """Of a notebook that has been through `prepare`."""
    writer = _Writer(path)
    return join(_sections([(cell, writer.cell(cell)) for cell in notebook.cells]))


def _sections(cells: Sequence[tuple[Any, Markup]]) -> Iterator[Content]:
    """Under a collapsed heading, all is folded up to the next that is as high."""
    place = 0
    while place < len(cells):
        (cell, html), place = cells[place], place + 1
        yield html
        if cell.metadata.get("jp-MarkdownHeadingCollapsed"):
            ends = (n for n in range(place, len(cells)) if _level(*cells[n]) <= _level(cell, html))
            end = next(ends, len(cells))
            yield _folded(join(_sections(cells[place:end])))
            place = end


def _level(cell: Any, html: Markup) -> int:
    levels = _HEADING.findall(html) if cell.cell_type == "markdown" else ()
    return min(map(int, levels), default=_NO_HEADING)


def _folded(html: Markup, is_folded: object = True) -> Markup:
    if not (html and is_folded):
        return html
    return tag("details", tag("summary", say("notebook.folded")), html, class_="folded")


class _Writer:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._prose = Prose(self._as_typed)

    def _as_typed(self, what: str) -> None:
        warnings.warn(say("notebook.as-typed", name=self._path.name, what=what), stacklevel=2)

    def _left_out(self, what: str) -> str:
        """Both the author and the reader are told."""
        words = say("export.left-out", what=what)
        warnings.warn(f"{self._path.name}: {words}", stacklevel=2)
        return words

    def cell(self, cell: Any) -> Markup:
        def whole(html: Content) -> Markup:
            attachments = cell.get("attachments", {})
            return self_contained(join(html), self._path.parent, attachments, self._left_out)

        tags, hidden = tags_of(cell), cell.metadata.get("jupyter", {})
        source = whole(bool(cell.source.strip()) and self._source(cell))
        shown = filter(None, map(self._output, cell.get("outputs", ())))
        outputs = join(tag("div", whole(output), class_="output") for output in shown)
        is_collapsed = hidden.get("outputs_hidden") or cell.metadata.get("collapsed")
        html = join(
            _folded(source, hidden.get("source_hidden") or "hideinput" in tags),
            _folded(outputs, is_collapsed or "hideoutput" in tags),
        )
        return _folded(html, "hidecell" in tags)

    def _source(self, cell: Any) -> Markup:
        if cell.cell_type == "markdown":
            return self._prose.html(cell.source)
        if cell.cell_type == "code":
            return tag("div", Markup(Highlight2HTML()(cell.source, "python")), class_="source")
        return tag("pre", cell.source)

    def _output(self, output: Any) -> Content:
        if output.output_type == "error":  # Its traceback would quote code that may be hidden.
            return _text(": ".join(filter(None, (output.ename, output.evalue))), "error")
        if output.output_type == "stream":
            return _text(output.text, output.name == "stderr" and "stderr")
        data, image = output.data, _image(output)
        if spec := _chart_in(data):
            return self._chart(spec)
        if html := data.get("text/html"):
            if _shows_by_itself(html, has_picture=bool(image)):
                return Markup(html)
            return image or self._left_out(min(data.keys() - {"text/plain"}))
        if markdown := data.get("text/markdown") or data.get("text/latex"):
            return self._prose.html(markdown)
        if "application/json" in data and not image:
            return _text(json.dumps(data["application/json"], indent=2, ensure_ascii=False))
        if not image and (others := sorted(data.keys() - {"text/plain"})):
            return self._left_out(others[-1])
        return image or _text(data.get("text/plain", ""))

    def _chart(self, spec: Any) -> Content:
        from boardgames.draw.charts import spec_picture  # Altair is slow to load.

        try:
            return spec_picture(spec).img(class_="own-chart")
        except InputError as error:
            return self._left_out(str(error))


def _shows_by_itself(html: str, has_picture: bool) -> bool:
    """What a missing script would fill is a blank. Words and images are better than nothing."""
    if "<script" not in html:
        return True
    soup = BeautifulSoup(html, "html.parser")
    return not fetchers(soup) or (not has_picture and bool(soup.get_text().strip() or soup.img))


def _text(text: str, kind: str | bool = False) -> Content:
    return bool(text.strip()) and tag("pre", strip_ansi(text), class_=kind)


def _image(output: Any) -> Markup | None:
    if not (image := bundled_image(output.data)):
        return None
    kind, address = image
    size = {side: get_metadata(output, side, kind) for side in ("width", "height")}
    ground = _GROUNDS.get(get_metadata(output, "needs_background", kind))
    return tag("img", src=address, alt=output.data.get("text/plain", ""), style=ground, **size)


def _chart_in(data: Mapping[str, Any]) -> Any:
    for kind, value in data.items():
        if kind.startswith("application/vnd.vegalite."):
            return value
    if call := _ALTAIR_CALL.search(html := data.get("text/html", "")):
        with suppress(ValueError):
            return json.JSONDecoder().raw_decode(html, call.end())[0]
    return None
