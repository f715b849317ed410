"""What the browser's worker runs: a session for each of a page's panels. `playback.js` is its peer.

A message names its `panel`, and has one of `recipe` or `address` to open it, `message` for its
session, `show` or `close`.
Nothing is sent back before `show`, so that the clicks which waited for the engine take effect at
once. A reply names its panel too, and has whatever has changed.
"""

import time
from collections.abc import Callable
from typing import Any

import msgspec

from boardgames.core.language import speaking
from boardgames.lessons.live.places import place_name, read_place
from boardgames.screens.parts.requests import CopyLink, Download
from boardgames.screens.parts.slots import describe_error
from boardgames.screens.recipes import open_screen
from boardgames.screens.session import Session

_SLICE_SECONDS = 0.012


class _Panel:
    def __init__(self, request: dict[str, Any]) -> None:
        self.about: dict[str, str] | None = None
        screen: Any
        if "address" in request:
            from boardgames.lessons.live.addresses import open_address

            screen, self.about = open_address(request["address"])
        else:
            screen = open_screen(request["recipe"])
        if "place" in request:
            screen.place = read_place(request["place"], screen.place)
        self.session, self.language = Session(screen), request["language"]
        self.is_shown, self._has_places = False, "place" in request
        self._first_revision = self.session.page["revision"]
        self._told: dict[str, object] = {"record": ""}

    def receive(self, message: dict[str, Any], content: bytes) -> None:
        if message.get("revision", 0) < 0:  # Aimed at the recording of the page that we opened at.
            message["revision"] = self._first_revision
        self.session.receive(message, content)

    def news(self) -> dict[str, object]:
        session = self.session
        first: Any = session.screens[0]
        now: dict[str, object] = {
            "page": session.page,
            "slots": session.slots.fillings,
            "record": session.record,
            "place": place_name(first.place) if self._has_places else None,
            "about": self.about,
        }
        news = {key: value for key, value in now.items() if value != self._told.get(key)}
        self._told = now
        if session.downloads:
            wanted = session.downloads.pop()  # A click asks for one at most.
            news["link" if isinstance(wanted, CopyLink) else "download"] = _handed(wanted)
        return news


def _handed(wanted: Download) -> object:
    from boardgames.lessons.live.addresses import game_address  # It loads the table's screen.

    return game_address(wanted.content) if isinstance(wanted, CopyLink) else wanted


class Adapter:
    def __init__(self, post: Callable[[str], object]) -> None:
        self._post = post
        self._panels: dict[int, _Panel] = {}

    def receive(self, text: str, upload: Any = None) -> None:
        """`upload` is a JavaScript array of a file's bytes."""
        request = msgspec.json.decode(text)
        number = request["panel"]
        with speaking(request["language"]):
            if "recipe" in request or "address" in request:
                try:
                    self._panels[number] = _Panel(request)
                except Exception as error:  # The page's other panels go on.
                    self._reply(number, {"refusal": describe_error(error)})
            elif "close" in request:
                self._panels.pop(number, None)
            elif panel := self._panels.get(number):
                panel.is_shown |= "show" in request
                if "message" in request:
                    panel.receive(request["message"], upload.to_bytes() if upload else b"")
                if panel.is_shown:
                    self._reply(number, panel.news())

    def work(self) -> bool:
        """A slice of each panel's slow work. False once none is left."""
        is_busy = False
        for number, panel in self._panels.items():
            with speaking(panel.language):
                end = time.monotonic() + _SLICE_SECONDS
                while (has_more := panel.session.slots.advance()) and time.monotonic() < end:
                    pass
                is_busy |= has_more
                self._reply(number, panel.news() if panel.is_shown else {})
        return is_busy

    def _reply(self, number: int, news: dict[str, object]) -> None:
        if news:
            self._post(msgspec.json.encode(news | {"panel": number}).decode("utf-8"))
