"""Keeping a table's seats with its saved game."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from boardgames.core import files
from boardgames.core.game import Game, replay
from boardgames.core.language import say
from boardgames.screens.parts.filebar import FileBar
from boardgames.screens.playing.live_game import LiveGame, Seating

# A comment, so that the file's format stays one that every release opens.
_MARK = b"# seating: "
_FIRST_LINE = re.compile(re.escape(_MARK) + rb"([^\r\n]*)")


class SeatedFileBar(FileBar):
    """A game opens in the seats that it was saved from. Failing that, no bot gets one unasked."""

    def __init__(
        self, live: LiveGame, load: Callable[[Game], None], unsaved: Callable[[], object]
    ) -> None:
        super().__init__(lambda: live.game, load, unsaved)
        self._live = live

    def content(self, game: Game) -> bytes:
        if game.setup.ask and game.moves != self._live.first.moves:  # It asks of other moves.
            game = replay(replace(game.setup, ask=None), game.annotated_moves)
        content = _MARK + msgspec.json.encode(self._live.seating) + b"\n" + super().content(game)
        files.check_size(len(content))
        return content

    def take(self, game: Game, content: bytes) -> None:
        live = self._live
        super().take(game, content)
        as_before, saved = live.seating, read_seating(content)
        live.seat(saved or Seating())
        live.is_paused = True
        self.news = f"{self.news} {say('table.seated', people=live.people, bots=list(live.bots))}"
        if saved is None and live.seating != as_before:
            self.confirm(f"{self.news} {say('table.seat-as-before')}", lambda: live.seat(as_before))


def read_seating(content: bytes) -> Seating | None:
    if line := _FIRST_LINE.match(content.removeprefix(BOM_UTF8)):
        with suppress(ValueError, RecursionError):
            return msgspec.json.decode(line[1], type=Seating)
    return None
