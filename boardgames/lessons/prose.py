"""Markdown for a reader who is not in JupyterLab: maths needs no script, and no hint misleads."""

import re
from collections.abc import Callable

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup
from mistune import HTMLRenderer
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath

from boardgames.draw.html import tag
from boardgames.lessons.maths import Maths

# Not between prices, as in "| $5 | $6 |".
_INLINE_MATHS = re.compile(r"(?<!\\)\$(?!\d+ *\| *\$\d)[^$\n]+(?<!\\)\$")
_BAR = "\ue07c"
"""Stands for a bar within maths, which would end a table's cell."""


class Prose(IPythonRenderer):
    """One notebook's Markdown. What only JupyterLab can draw goes to `unread`."""

    image = HTMLRenderer.image  # Images are embedded later, wherever on the page they are.

    def __init__(self, unread: Callable[[str], object]) -> None:
        super().__init__(escape=False)
        self._unread, self._maths = unread, Maths(unread)

    def html(self, markdown: str) -> Markup:
        guarded = _INLINE_MATHS.sub(lambda maths: maths[0].replace("|", _BAR), markdown)
        shown = without_lab_only(MarkdownWithMath(self).render(guarded).replace(_BAR, "|"))
        return tag("div", Markup(shown), class_="prose") if shown.strip() else Markup()

    def inline_math(self, body: str) -> str:
        return self._maths.html(body.replace(_BAR, "|"), "inline")

    def block_math(self, body: str) -> str:
        return self._maths.html(body.replace(_BAR, "|"), "block")

    def latex_environment(self, name: str, body: str) -> str:
        return self.block_math(rf"\begin{{{name}}}{body}\end{{{name}}}")

    def block_mermaidjs(self, code: str) -> str:
        self._unread(code.strip())
        return str(tag("pre", code))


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
