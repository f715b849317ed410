"""A session takes a message from the browser, and gives the page to show next."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import asdict

from boardgames.core import files
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.language import get_language, say
from boardgames.draw.html import join
from boardgames.screens import requests
from boardgames.screens.comparison import Comparison
from boardgames.screens.controls import button
from boardgames.screens.editor import Editor
from boardgames.screens.screen import Screen
from boardgames.screens.slots import Fillings, Scheduler, Slots, describe_error
from boardgames.screens.stepper import Stepper
from boardgames.screens.table import TableScreen

_SCREENS: dict[type, Callable[..., Screen]] = {
    requests.StepThrough: Stepper,
    requests.PlayOn: TableScreen,
    requests.Edit: Editor,
    requests.Compare: Comparison,
}


class Session:
    """A stack of screens. One that was left is kept, and the same request leads back to it."""

    def __init__(
        self,
        screen: Screen,
        schedule: Scheduler = lambda work: work(),
        publish: Callable[[Fillings], None] = lambda fillings: None,
    ) -> None:
        self.screens = [screen]
        self.slots = Slots(schedule, publish)
        self.downloads: list[requests.Download] = []
        """For the adapter to hand to the browser."""
        self._opened: dict[requests.Opening, Screen] = {}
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
            elif request := self.screen.act(verb, *words, *values):
                self._grant(request)
        except (IllegalMove, InputError) as error:
            self.screen.error = str(error)
        self.refresh()

    def _grant(self, request: requests.Request) -> None:
        if isinstance(request, requests.Download):
            self.downloads.append(request)
            return
        if request not in self._opened:
            self._opened[request] = _SCREENS[type(request)](**asdict(request))
        self.screens.append(self._opened[request])

    def refresh(self) -> None:
        screen = self.screen
        back = len(self.screens) > 1 and button(say("panel.back"), "close", class_="bg-back")
        html = join(back, screen.render())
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
