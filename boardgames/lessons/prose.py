"""Markdown for a reader who is not in JupyterLab: maths needs no script, and no hint misleads."""

import re
from xml.etree import ElementTree

from bs4 import BeautifulSoup, Tag
from latex2mathml.converter import convert_to_element
from markupsafe import Markup
from mistune import HTMLRenderer
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from boardgames.draw.html import tag

_ALIGNED = re.compile(r"(\\(?:begin|end))\{(?:aligned|eqnarray\*?|gather(?:ed|\*)?)\}")
_CHARACTER = re.compile(r"&amp;(#x[0-9A-Fa-f]+;)")


def maths(latex: str, display: str) -> str:
    """As MathML, which browsers set by themselves. What cannot be read shows as it was typed."""
    try:
        element = convert_to_element(_ALIGNED.sub(r"\1{align*}", latex), display=display)
    except Exception:  # The converter's errors have no common base.
        return str(tag("code", latex))
    # The converter's own text leaves a "<" in `\text` unescaped.
    return _CHARACTER.sub(r"&\1", ElementTree.tostring(element, encoding="unicode"))


class _Renderer(IPythonRenderer):
    image = HTMLRenderer.image  # Images are embedded later, wherever on the page they are.

    def inline_math(self, body: str) -> str:
        return maths(body, "inline")

    def block_math(self, body: str) -> str:
        return maths(body, "block")

    def latex_environment(self, name: str, body: str) -> str:
        return maths(rf"\begin{{{name}}}{body}\end{{{name}}}", "block")


def prose(markdown: str) -> Markup:
    html = MarkdownWithMath(_Renderer(escape=False)).render(markdown)
    shown = without_lab_only(html)
    return tag("div", Markup(shown), class_="prose") if shown.strip() else Markup()


def without_lab_only(html: str) -> str:
    """Drop what has `class="lab-only"`, and any paragraph or list that held nothing else."""
    soup = BeautifulSoup(html, "html.parser")
    while hint := soup.select_one(".lab-only"):
        while hint.parent and hint.parent.name in ("p", "li", "ul", "ol") and _is_alone(hint):
            hint = hint.parent
        hint.decompose()
    return soup.decode()


def _is_alone(element: Tag) -> bool:
    siblings = (*element.previous_siblings, *element.next_siblings)
    return not any(str(sibling).strip() for sibling in siblings)
