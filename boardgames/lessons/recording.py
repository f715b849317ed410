"""A screen that needs no kernel: each page that its acts lead to is drawn beforehand.

`playback.js` only looks pages up, so what an act does is written once, in the screen.
"""

import base64
import gzip
import json
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from heapq import heappop, heappush
from typing import Any, Protocol

from markupsafe import Markup

from boardgames.core.language import get_language
from boardgames.draw.html import Content, join, tag

Place = tuple[Any, ...]

_SHARED = re.compile(r"<!--(\d+)-->")
_PIECE = re.compile(r"(?=<(?:g|defs|text|label|button|input|svg|select|path)\b)")
_CLICK = re.compile(r'<(?:button|g)\b[^>]*? data-act="([^"]*)"(?![^>]* aria-disabled)')


class Recordable(Protocol):
    place: Place
    """All that the screen's acts change. Places sort, and neighbours share their pictures."""

    def inputs(self) -> Mapping[str, tuple[int, Sequence[Any]]]:
        """By an input's act: the part of the place that its value sets, and all its values."""

    def act(self, verb: str, *values: Any) -> object: ...

    def shared(self, key: Hashable, make: Callable[[], Content]) -> Content: ...

    def render(self) -> Content: ...

    def announcement(self) -> str: ...


class _Numbered(dict[Any, int]):
    def __missing__(self, key: Any) -> int:
        self[key] = len(self)
        return self[key]


class _Blocks:
    """Pages differ in a few places, so each is made of numbered blocks, and those of pieces."""

    def __init__(self) -> None:
        self.numbers, self.pieces = _Numbered(), _Numbered()
        self.blocks: list[list[int]] = []
        self._clicks: list[list[str]] = []
        self._shared: dict[Hashable, Markup] = {}

    def add(self, content: Content) -> int:
        html = str(join(content))
        pieces = tuple(self.pieces[piece] for piece in _PIECE.split(html))
        if self.numbers[pieces] == len(self.blocks):
            self.blocks.append(list(pieces))
            inner = (act for number in _SHARED.findall(html) for act in self._clicks[int(number)])
            self._clicks.append([*_CLICK.findall(html), *inner])
        return self.numbers[pieces]

    def clicks(self, number: int) -> list[str]:
        return self._clicks[number]

    def share(self, key: Hashable, make: Callable[[], Content]) -> Content:
        if key not in self._shared:
            self._shared[key] = Markup(f"<!--{self.add(make())}-->")
        return self._shared[key]


def recording(screen: Recordable) -> Markup:
    blocks, pages = _Blocks(), {}
    screen.shared = blocks.share  # type: ignore[method-assign]
    start, inputs = screen.place, screen.inputs()
    waiting, seen, opened = [start], {start}, set()
    while waiting:
        place = screen.place = heappop(waiting)
        page, spoken = blocks.add(screen.render()), blocks.pieces[screen.announcement()]
        leads = {act: _after(screen, place, *act.split()) for act in blocks.clicks(page)}
        reached = set(leads.values())
        for act, (part, values) in inputs.items():
            lead = leads[act] = _with(_after(screen, place, act, place[part]), part, None)
            if lead not in opened:
                opened.add(lead)
                reached |= {_with(lead, part, value) for value in values}
        for other in reached - seen:
            heappush(waiting, other)
        seen |= reached
        pages[_name(place)] = page, spoken, {act: _name(lead) for act, lead in leads.items()}
    data: dict[str, Any] = {"start": _name(start), "language": get_language(), "pages": pages}
    data |= {"blocks": blocks.blocks, "pieces": list(blocks.pieces)}
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    packed = base64.b64encode(gzip.compress(text.encode("utf-8"), compresslevel=6, mtime=0))
    return tag("div", class_="bg-playback", data_recording=packed.decode("ascii"))


def _after(screen: Recordable, place: Place, verb: str, *values: Any) -> Place:
    screen.place = place
    screen.act(verb, *values)
    return screen.place


def _with(place: Place, part: int, value: object) -> Place:
    return (*place[:part], value, *place[part + 1 :])


def _name(place: Place) -> str:
    """An input's value goes where the tab is. A player's name holds neither mark."""
    return "\n".join("\t" if part is None else str(part) for part in place)
