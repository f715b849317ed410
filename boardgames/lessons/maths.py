"""LaTeX as MathML, which browsers set with no script."""

import re
from collections.abc import Callable
from xml.etree import ElementTree

from latex2mathml.converter import convert_to_element

from boardgames.draw.html import tag

_RESPELLED = {
    r"(\\(?:begin|end))\{(?:aligned|eqnarray\*?|gather(?:ed|\*)?)\}": r"\1{align*}",
    r"\\(?:begin|end)\{equation\*?\}|\\label\{[^{}]*\}": " ",
    r"\\(?:renew|provide|new)command\*?": r"\\newcommand",
}
"""What the converter lacks, in words that it has."""

_DEFINES = re.compile(r"\\(?:newcommand|def|DeclareMathOperator\*?)\s*\{?\s*\\[A-Za-z]+\s*\}?")
_CHARACTER = re.compile(r"&amp;(#x[0-9A-Fa-f]+;)")
_BOX = "border:1px solid;padding:.2em"


class Maths:
    """One notebook's, in reading order, since a macro holds from where it is defined."""

    def __init__(self, unread: Callable[[str], object]) -> None:
        self._unread, self._definitions = unread, ""

    def html(self, typed: str, display: str) -> str:
        """What cannot be set shows as it was typed, and goes to `unread`."""
        latex = typed
        for pattern, words in _RESPELLED.items():
            latex = re.sub(pattern, words, latex)
        try:
            element = convert_to_element(self._definitions + latex, display=display)
        except Exception:  # The converter's errors have no common base.
            element = None
        if element is None or not all(map(_is_set, element.iter())):
            self._unread(typed.strip())
            return str(tag("code", typed))
        self._definitions += "".join(_definitions(latex))
        for box in element.iter("menclose"):  # Chromium has no such element.
            box.tag, box.attrib = "mrow", {"style": _BOX}
        # The converter's own text leaves a "<" in `\text` unescaped.
        return _CHARACTER.sub(r"&\1", ElementTree.tostring(element, encoding="unicode"))


def _is_set(element: ElementTree.Element) -> bool:
    """The converter passes on a command that it does not know."""
    if element.tag == "menclose":
        return element.get("notation") == "box"
    return element.tag == "mtext" or not re.match(r"\\[A-Za-z]", element.text or "")


def _definitions(latex: str) -> list[str]:
    """Each runs to the end of its body: the first group in braces after its name."""
    found = []
    for match in _DEFINES.finditer(latex):
        depth = 0
        for brace in re.compile(r"\\.|[{}]").finditer(latex, match.end()):
            depth += {"{": 1, "}": -1}.get(brace[0], 0)
            if brace[0] == "}" and not depth:
                found.append(latex[match.start() : brace.end()])
                break
    return found
