"""A screen that needs no kernel: each page that its acts lead to is drawn beforehand.

`playback.js` only looks pages up, so what an act does is written once, in the screen. An act that
is not recorded is left to the engine, where there is one.
"""

import base64
import gc
import gzip
import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from heapq import heappop, heappush
from math import prod

import msgspec
from markupsafe import Markup
from tqdm import tqdm

from boardgames.core.language import get_language
from boardgames.draw.html import Content, join, tag
from boardgames.lessons.live.places import place_name
from boardgames.screens.parts.exhibit import Exhibit, Exhibiting, Place
from boardgames.screens.parts.screen import Screen
from boardgames.screens.session import Session

Recordable = Exhibit | Exhibiting
Slot = tuple[Hashable, Callable[[], Content]]
"""What a slot's content depends on, and how to make it."""

_ENGINE_ONLY = ("drawer",)
"""The acts whose outcome is not in a screen's place."""

_BAR = "{percentage:3.0f}% {bar:30} {remaining}"
_BLOCK = re.compile(r"<!--(\d+)-->")
_PIECE = re.compile(r"<(?=(?:g|defs|text|label|button|input|svg|select|path)\b)")
_CLICK = re.compile(r'<(?:button|g)\b[^>]*? data-act="([^"]*)"(?![^>]* aria-disabled)')


class _Numbered(dict[str, int]):
    def __missing__(self, key: str) -> int:
        self[key] = len(self)
        return self[key]


class _Blocks:
    """Pages differ in a few places, so each is made of numbered blocks, and those of pieces."""

    def __init__(self) -> None:
        self.pieces = _Numbered()
        self.blocks: list[list[int]] = []
        self.clicks: list[list[str]] = []
        self._numbers: dict[str, int] = {}
        self._shared: dict[Hashable, Markup] = {}

    def add(self, content: Content) -> int:
        """Most pictures recur, and are then not taken apart again."""
        *parts, rest = str(join(content)).split("</svg>")
        for n, part in enumerate(parts):
            start = max(part.rfind("<svg"), 0)
            parts[n] = f"{part[:start]}<!--{self._add(part[start:] + '</svg>')}-->"
        return self._add("".join(parts) + rest)

    def _add(self, html: str) -> int:
        if html not in self._numbers:
            self._numbers[html] = len(self.blocks)
            self.blocks.append(list(map(self.pieces.__getitem__, _PIECE.split(html))))
            inner = [act for number in _BLOCK.findall(html) for act in self.clicks[int(number)]]
            self.clicks.append(inner + _CLICK.findall(html) if "data-act" in html else inner)
        return self._numbers[html]

    def share(self, key: Hashable, make: Callable[[], Content]) -> Content:
        if (found := self._shared.get(key)) is None:
            found = self._shared[key] = Markup(f"<!--{self.add(make())}-->")
        return found


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Nearly all that is made is kept to the end, so looking for garbage only takes time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_collecting()
def recording(
    screen: Recordable,
    recipe: str = "",
    is_within: Callable[[Place], bool] = bool,
    slots: Callable[[], Mapping[str, Slot]] = dict,
) -> Markup:
    """A screen that has no end is recorded while `is_within`. A terminal shows the progress."""
    blocks, pages = _Blocks(), {}
    start, inputs = screen.place, screen.inputs()
    waiting, seen, opened = [start], {start}, set()
    total, done = prod(len(values) for _, values in inputs.values()), set()
    bar = tqdm(total=total, bar_format=_BAR, delay=1, leave=False, disable=None)
    while waiting:
        place = screen.place = heappop(waiting)
        done.add(tuple(place[part] for part, _ in inputs.values()))
        bar.update(len(done) - bar.n)
        page = blocks.add(screen.render(blocks.share))
        spoken = blocks.pieces[screen.announcement()]
        filled = {name: blocks.add(blocks.share(*slot)) for name, slot in slots().items()}
        acts = (act for act in blocks.clicks[page] if not act.startswith(_ENGINE_ONLY))
        leads = {act: _after(screen, place, *act.split()) for act in acts}
        onward = set(filter(is_within, leads.values()))
        for act, (part, values) in inputs.items():
            lead = leads[act] = _with(_after(screen, place, act, place[part]), part, None)
            if lead not in opened:
                opened.add(lead)
                onward |= {_with(lead, part, value) for value in values}
        for other in onward - seen:
            heappush(waiting, other)
        seen |= onward
        named = {act: place_name(to) if is_within(to) else None for act, to in leads.items()}
        pages[place_name(place)] = page, spoken, named, filled
    bar.close()
    return _packed(blocks, pages, place_name(start), recipe)


def first_page(screen: Screen, recipe: str) -> Markup:
    """The recording of a screen that can do nothing without the engine."""
    blocks = _Blocks()
    page = blocks.add(Markup(Session(screen).page["html"]))
    return _packed(blocks, {"": (page, blocks.pieces[""], {}, {})}, "", recipe)


def _packed(blocks: _Blocks, pages: Mapping[str, object], start: str, recipe: str) -> Markup:
    data = {"start": start, "language": get_language(), "recipe": recipe, "pages": pages}
    text = msgspec.json.encode(data | {"blocks": blocks.blocks, "pieces": list(blocks.pieces)})
    packed = base64.b64encode(gzip.compress(text, compresslevel=6, mtime=0))
    return tag("div", class_="bg-playback", data_recording=packed.decode("ascii"))


def _after(screen: Recordable, place: Place, verb: str, *values: object) -> Place:
    screen.place = place
    screen.act(verb, *values)
    return screen.place


def _with(place: Place, part: int, value: object) -> Place:
    return (*place[:part], value, *place[part + 1 :])
