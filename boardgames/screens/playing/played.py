"""A table's work: a line of play and its seats."""

from contextlib import suppress
from typing import Any

from boardgames.core.errors import InputError
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.screens.parts.work import Work, convert
from boardgames.screens.playing.live_game import Seating

WELCOME = "welcome"


class Played(Work, frozen=True):
    line: Game
    move_count: int
    seating: Seating
    main_line: Game | None
    told: tuple[str, ...] = (WELCOME,)
    """In a guided game, the rules that have been told."""

    @property
    def title(self) -> str:
        return say("table.work", game=self.line.name, count=self.line.move_count)


def leads_to(game: Game, later: Game) -> bool:
    return game.move_count <= later.move_count and later.at(game.move_count) == game


def hides_hands(work: Any) -> bool:
    with suppress(InputError):  # What cannot be opened has no secrets.
        played = convert(work, Played)
        return played.seating.hides_hands(played.line)
    return False
