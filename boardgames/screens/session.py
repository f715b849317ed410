"""A session takes a message from the browser, and gives the page to show next."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import asdict

from boardgames.core import files
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.language import get_language, say
from boardgames.draw.html import Content, join, tag
from boardgames.screens.editing.editor import Editor
from boardgames.screens.parts import requests, work
from boardgames.screens.parts.controls import bar, button
from boardgames.screens.parts.screen import Screen
from boardgames.screens.parts.slots import Slots, describe_error
from boardgames.screens.playing.table import TableScreen
from boardgames.screens.stepping.comparison import Comparison
from boardgames.screens.stepping.stepper import Stepper

_SCREENS: dict[type, Callable[..., Screen]] = {
    requests.StepThrough: Stepper,
    requests.PlayOn: TableScreen,
    requests.Edit: Editor,
    requests.Compare: Comparison,
}
_REQUESTS = {request.__name__: request for request in _SCREENS}


class Session:
    """A stack of screens. One that was left is kept, and the same request leads back to it."""

    def __init__(self, screen: Screen) -> None:
        self.screens = [screen]
        self.slots = Slots()
        self.downloads: list[requests.Download] = []
        """For the adapter to hand to the browser."""
        self._opened: dict[requests.Opening, Screen] = {}
        self._offer = ""
        """The record of an earlier session in the same place, until the user says yes or no."""
        self._written: tuple[work.Record | None, str] = None, ""
        self._revision = self._oldest_clickable = 0
        self.refresh()

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def steps(self) -> range:
        """Those of the first screen: what is opened from it has steps of another game."""
        cursor = self.screens[0].cursor
        return cursor.places if cursor else range(0)

    @property
    def step(self) -> int:
        cursor = self.screens[0].cursor
        return cursor.number - 1 if cursor else 0

    def go_to_step(self, step: int) -> None:
        del self.screens[1:]
        self.act("go", self.steps[step])

    def receive(self, message: Mapping[str, Any], content: bytes = b"") -> dict[str, Any]:
        """`content` is the file that an upload sends."""
        # A click carries the revision it was aimed at, and is void if another has landed since.
        # An edit voids nothing: leaving a field to click a button sends the two at once.
        if message.get("revision", self._revision) < self._oldest_clickable:
            return self.page
        try:
            if "idle" in message:
                if message["revision"] == self._revision:
                    self.screen.prepare()
                    self.slots.start()
            elif "earlier" in message:
                if message["earlier"] != self.record and work.read(message["earlier"]):
                    self._offer = message["earlier"]
                    self.refresh()
            elif "file" in message:
                _check_upload(message["file"], message["size"])
                self.act(message["act"], message["file"], content)
            elif "values" in message:
                self.act(message["act"], *message["values"])
            else:
                self._oldest_clickable = self._revision + 1
                self.act(message["act"])
        except Exception as error:  # Jupyter would show a callback's exception nowhere.
            self.screen.error = describe_error(error)
            self.refresh()
        return self.page

    def act(self, act: str, *values: Any) -> None:
        """Do what a click on `data-act="<act>"` does. A user's mistake is shown, not raised."""
        verb, *words = act.split()
        self.screen.error = ""
        try:
            if verb == "close" and len(self.screens) > 1:
                self.screens.pop()
            elif verb == "kept":
                self._answer(*words)
            elif request := self.screen.act(verb, *words, *values):
                self._grant(request)
        except (IllegalMove, InputError) as error:
            self.screen.error = str(error)
        self.refresh()

    def _grant(self, request: requests.Request) -> None:
        if isinstance(request, requests.Download):
            self.downloads.append(request)
            return
        self.screens.append(self._open(request))

    def _open(self, request: requests.Opening) -> Screen:
        if request not in self._opened:
            self._opened[request] = _SCREENS[type(request)](**asdict(request))
        return self._opened[request]

    # Work that outlives its screen, or its kernel

    @property
    def record(self) -> str:
        """For the browser to keep, and to send to a later session as `earlier`."""
        return self._own_record() or self._offer

    def _own_record(self) -> str:
        first = self.screens[0].work
        branches = [
            work.Branch(type(request).__name__, request, made, screen is self.screen)
            for request, screen in self._opened.items()
            if (made := screen.work)
        ]
        titles = [made.title for made in (first, *(each.work for each in branches)) if made]
        record = work.Record(titles, first, branches)
        if record != self._written[0]:
            with suppress(InputError):  # A game too long for a file keeps its last record.
                self._written = record, work.write(record) if titles else ""
        return self._written[1]

    def _answer(self, choice: str) -> None:
        if choice == "discard":
            self._offer = ""
        elif choice == "resume":
            if record := work.read(self._offer):
                displaced = self._own_record()
                self._resume(record)
                self._offer = displaced
        elif screen := self._left().get(choice):
            self.screens.append(screen)

    def _resume(self, record: work.Record) -> None:
        del self.screens[1:]
        if record.first is not None:
            self.screen.resume(record.first)
        for branch in record.branches:
            screen = self._open(work.convert(branch.request, _REQUESTS[branch.kind]))
            screen.resume(branch.work)
            if branch.is_showing and not self.screen.has_secrets:
                self.screens.append(screen)

    def _left(self) -> dict[str, Screen]:
        """By number, the screens that were left with work in them. They show every hand."""
        if any(screen.has_secrets for screen in self.screens):
            return {}
        numbered = enumerate(self._opened.values(), 1)
        return {str(n): each for n, each in numbered if each not in self.screens and each.work}

    # The page

    def _above(self) -> Content:
        back = len(self.screens) > 1 and button(say("panel.back"), "close", class_="bg-back")
        record = work.read(self._offer)
        offer = record is not None and bar(
            tag("span", say("panel.offer", titles=record.titles)),
            button(say("panel.resume"), "kept resume", class_="bg-primary"),
            button(say("panel.discard"), "kept discard"),
        )
        return [offer and tag("div", offer, class_="bg-alert", role="status"), back]

    def _below(self) -> Content:
        ways_back = [
            button(say("panel.reopen", title=made.title), f"kept {number}")
            for number, screen in self._left().items()
            if (made := screen.work)
        ]
        return bool(ways_back) and bar(ways_back)

    def refresh(self) -> None:
        screen = self.screen
        html = join(self._above(), screen.render(), self._below())
        self.slots.want(screen.jobs())
        self._revision += 1
        self.page = {
            "html": str(html),
            "spoken": screen.error or screen.announcement(),
            "revision": self._revision,
            "depth": len(self.screens),
            "language": get_language(),
        }


def _check_upload(name: str, size: int) -> None:
    try:
        files.check_size(size)
    except InputError as error:
        raise error.in_file(name) from None
