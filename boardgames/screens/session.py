"""A session takes a message from the browser, and gives the page to show next."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import asdict, replace

from boardgames.core import files
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.language import get_language, say
from boardgames.draw.html import Content, join, tag
from boardgames.screens.parts import requests, work
from boardgames.screens.parts.controls import bar, button
from boardgames.screens.parts.screen import Screen
from boardgames.screens.parts.slots import Slots, describe_error
from boardgames.screens.recipes import make_screen

_SCREENS: dict[type, str] = {
    requests.StepThrough: "stepper",
    requests.PlayOn: "table",
    requests.Edit: "editor",
    requests.Compare: "compare",
}
_REQUESTS = {request.__name__: request for request in _SCREENS}


class Session:
    """A stack of screens. One that was left is kept, and the same request leads back to it."""

    def __init__(self, screen: Screen) -> None:
        self.screens = [screen]
        self.slots = Slots()
        self.downloads: list[requests.Download] = []
        """For the adapter to hand to the browser."""
        self._opened: list[tuple[requests.Opening, Screen]] = []
        self._offers: list[work.Record] = []
        """The work of earlier sessions in the same place, until the user says yes or no to each."""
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
                self._offer(message["earlier"])
                self.refresh()
            elif "file" in message:
                _check_upload(message["file"], message["size"])
                self._act(message["act"], message["file"], content)
            elif "values" in message:
                self._act(message["act"], *message["values"])
            else:
                before = self.page["html"]
                self._act(message["act"])
                if not (self.screen.is_busy and self.page["html"] == before):
                    self._oldest_clickable = self._revision
        except Exception as error:  # Jupyter would show a callback's exception nowhere.
            self.screen.error = describe_error(error)
            self.refresh()
        return self.page

    def act(self, act: str, *values: Any) -> None:
        """Do all that a click on `data-act="<act>"` does. A user's mistake is shown, not raised."""
        self._act(act, *values)
        while self.screen.is_busy:
            self._act("next")

    def _act(self, act: str, *values: Any) -> None:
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

    def _open(self, request: requests.Opening, is_for_work: bool = False) -> Screen:
        """The screen that this request last led to, if it still shows that game."""
        for earlier, screen in reversed(self._opened):
            if earlier == request and not (screen.has_strayed or (is_for_work and screen.work)):
                return screen
        screen = make_screen(_SCREENS[type(request)], **asdict(request))
        self._opened.append((request, screen))
        return screen

    # Work that outlives its screen, or its kernel

    @property
    def record(self) -> str:
        """For the browser to keep, and to send to a later session as `earlier`."""
        first = self.screens[0].work
        branches = [
            work.Branch(type(request).__name__, request, made, screen is self.screen)
            for request, screen in self._opened
            if (made := screen.work)
        ]
        titles = [made.title for made in (first, *(each.work for each in branches)) if made]
        records = [work.Record(titles, first, branches)] * bool(titles) + self._offers
        record = replace(records[0], earlier=records[1:]) if records else None
        if record != self._written[0]:
            with suppress(InputError):  # A game too long for a file keeps its last record.
                self._written = record, work.write(record) if record else ""
        return self._written[1]

    def _offer(self, text: str) -> None:
        known = work.unpack(self.record)
        self._set_offers([each for each in work.unpack(text) if each not in known] + self._offers)

    def _set_offers(self, offers: list[work.Record]) -> None:
        self._offers = offers
        self.screens[0].heed_offers([each.first for each in offers if each.first is not None])

    def _answer(self, choice: str, number: str = "0") -> None:
        if screen := self._left().get(choice):
            self.screens.append(screen)
        elif choice in ("resume", "discard") and int(number) < len(self._offers):
            record = self._offers[int(number)]
            if choice == "resume":
                self._resume(record)
            self._set_offers([each for each in self._offers if each is not record])
            if self.screens[0].has_secrets:
                del self.screens[1:]

    def _resume(self, record: work.Record) -> None:
        """What it displaces goes on offer in its turn."""
        del self.screens[1:]
        if record.first is not None:
            displaced = self.screen.work
            self.screen.resume(record.first)
            if displaced and displaced != self.screen.work:
                text = work.write(work.Record([displaced.title], displaced, []))
                self._set_offers(work.unpack(text) + self._offers)
        for branch in record.branches:
            request: requests.Opening = work.convert(branch.request, _REQUESTS[branch.kind])
            screen = self._open(request, is_for_work=True)
            screen.resume(branch.work)
            if branch.is_showing:
                self.screens.append(screen)

    def _left(self) -> dict[str, Screen]:
        """By number, the screens that were left with work in them. They show every hand."""
        if any(screen.has_secrets for screen in self.screens):
            return {}
        numbered = enumerate((screen for _, screen in self._opened), 1)
        return {str(n): each for n, each in numbered if each not in self.screens and each.work}

    # The page

    def _above(self) -> Content:
        back = len(self.screens) > 1 and button(say("panel.back"), "close", class_="bg-back")
        offers = (_offered(record, number) for number, record in enumerate(self._offers))
        return [offers, back]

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


def _offered(record: work.Record, number: int) -> Content:
    which = f" {number}" if number else ""
    offer = bar(
        tag("span", say("panel.offer", titles=record.titles)),
        button(say("panel.resume"), f"kept resume{which}", class_="bg-primary"),
        button(say("panel.discard"), f"kept discard{which}"),
    )
    return tag("div", offer, class_="bg-alert", role="status")


def _check_upload(name: str, size: int) -> None:
    try:
        files.check_size(size)
    except InputError as error:
        raise error.in_file(name) from None
