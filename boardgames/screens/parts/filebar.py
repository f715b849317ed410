"""Save, load, download and upload scenarios, asking first whenever something would be lost."""

import os
import sys
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path

from boardgames.core import files, scenario
from boardgames.core.errors import InputError
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.html import Content, tag
from boardgames.screens.parts import controls
from boardgames.screens.parts.control_group import ControlGroup
from boardgames.screens.parts.requests import CopyLink, Download

SUFFIX = ".toml"
IN_BROWSER = ContextVar("in_browser", default=sys.platform == "emscripten")
"""There, a game has no disk to go to, and may be sent as a link."""


class FileBar(ControlGroup):
    """Saves `current()`, and hands what it opens to `load`, asking first if work is unsaved."""

    verb = "file"

    def __init__(
        self,
        current: Callable[[], Game],
        load: Callable[[Game], None],
        unsaved: Callable[[], object] = lambda: None,
    ) -> None:
        """`unsaved` gives the work that opening a file would lose, or None."""
        super().__init__(unsaved)
        self._current, self._load = current, load
        self.name = f"my-game{SUFFIX}"
        self.saved: Game | None = None
        """The game last saved or downloaded."""

    def render(self) -> Content:
        def button(action: str) -> Content:
            return controls.button(say(f"filebar.{action}"), f"file {action}")

        both = [button("download"), controls.upload(say("filebar.upload"), "file upload", SUFFIX)]
        if not IN_BROWSER.get():
            name = controls.entry(say("filebar.name"), "file name", self.name, spellcheck="false")
            return [controls.bar(name, button("save"), button("load"), both), self.notice()]
        warning = tag("small", say("filebar.link-reveals"))
        return [controls.bar(both, button("link"), warning), self.notice()]

    def tucked_away(self) -> Content:
        """In a fold, unless it is the short bar of a web page."""
        shown = self.render()
        return shown if IN_BROWSER.get() else controls.folded(say("filebar.title"), shown)

    def act_link(self) -> CopyLink:
        return CopyLink(self.name, self.content(self._current()))

    def act_name(self, name: str) -> None:
        name = name.strip()
        is_whole = not name or files.names_a_folder(name) or name.casefold().endswith(SUFFIX)
        self.name = name if is_whole else name + SUFFIX

    def act_save(self) -> None:
        path = files.allowed(self._path())

        def save() -> None:
            game = self._current()
            files.write_bytes(path, self.content(game))
            self.saved = game
            self.news = say("filebar.saved", path=path.absolute())

        if os.path.lexists(path):
            self.confirm(say("filebar.overwrite", name=self.name), save)
        else:
            save()

    def act_download(self) -> Download:
        name, game = self._path().name, self._current()
        content = self.content(game)
        self.saved = game
        self.news = say("filebar.downloaded", name=name)
        return Download(name, content)

    def act_load(self) -> None:
        self.act_upload(self.name, files.read_bytes(self._path()))

    def act_upload(self, name: str, content: bytes) -> None:
        try:
            game, doubts = scenario.read_file(content)
        except InputError as error:
            raise error.in_file(name) from None

        def replace() -> None:
            opened = say("filebar.opened", name=name, count=game.move_count)
            self.news = " ".join([opened, *map(str, doubts)])
            self.take(game, content)

        if self._at_stake() is None:
            replace()
        else:
            self.confirm(say("filebar.replace", name=name), replace)

    def content(self, game: Game) -> bytes:
        return scenario.dumps(game).encode("utf-8")

    def take(self, game: Game, content: bytes) -> None:
        """Hand over the game that a file with this content holds."""
        self._load(game)

    def _path(self) -> Path:
        if not self.name:
            raise InputError("filebar.no-name")
        if files.names_a_folder(self.name):
            raise InputError("input.not-a-file").in_file(self.name)
        return files.expand(self.name)
