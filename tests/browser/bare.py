"""`panel.js` on a page of its own, with a `Session` in this process. It needs no kernel."""

import json
from base64 import b64decode
from pathlib import Path

from boardgames.draw.charts import with_pictures
from boardgames.screens.session import Session
from boardgames.widgets.static import SCRIPT, STYLE
from tests.browser.lab import PROJECTOR, click, offline_page

_PAGE = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")


class Bare:
    """Call it with a widget or a screen, for the locator of its `.bg-panel`.

    `panel.session` is the session behind it, and `panel.session.downloads` what it has sent.
    """

    def __init__(self, browser, folder):
        self.address = folder / "bare.html"
        self.address.write_text(_PAGE % (STYLE, SCRIPT), encoding="utf-8")
        self.page = offline_page(browser)
        self.page.set_default_timeout(30_000)
        self.page.expose_function("receive", self._receive)
        self.faults, self.sessions = [], []
        self.page.on("pageerror", lambda fault: self.faults.append(fault))

    def __call__(self, shown, viewport=PROJECTOR, dark=False, motion="reduce"):
        self.page.set_viewport_size(viewport)
        self.page.emulate_media(color_scheme="dark" if dark else "light", reduced_motion=motion)
        self.page.goto(self.address.as_uri())
        self.first = len(self.sessions)
        return self.add(shown)

    def add(self, shown):
        """Another panel, below those on the page."""
        session = Session(getattr(shown, "screen", shown))
        self.sessions.append(session)
        number = len(self.sessions) - 1
        self.page.evaluate("([n, state]) => mount(n, state)", [number, _state(session)])
        panel = self.page.locator(".bg-panel").nth(number - self.first)
        panel.session = session
        return panel

    def _receive(self, number, message, content):
        """With no message, the session's jobs take some steps."""
        session = self.sessions[number]
        if message:
            session.receive(message, b64decode(content))
            is_busy = "idle" in message
        else:
            is_busy = all(session.slots.advance(_drawn) for _ in range(99))
        return json.dumps(_state(session) | {"busy": is_busy})


def download(panel, act, folder):
    """Click, and put the file that the session sends in `folder`."""
    click(panel, act)
    [sent] = panel.session.downloads
    (folder / sent.name).write_bytes(sent.content)
    return folder / sent.name


def _drawn(html):
    return str(with_pictures(html))


def _state(session):
    slots = session.slots.fillings
    return {
        "page": session.page,
        "_slot_html": {name: slot["html"] for name, slot in slots.items()},
        "_fresh_slots": [name for name, slot in slots.items() if slot["fresh"]],
    }
