"""What follows the # in an address of `play.html`, and the screen that it opens.

    game=TEXT                                  a scenario file: zlib, then URL-safe base64
    table=rialto&seats=person,expert&seed=7    a new deal
    editor=rights    scorer=rialto

Anyone can write one, so it is read as a file is: as data, within limits.
"""

import base64
import zlib
from urllib.parse import unquote

from boardgames.core import limits, scenario
from boardgames.core.errors import InputError
from boardgames.core.game import new_game
from boardgames.core.ruleset import game_names
from boardgames.core.setup import NAMES
from boardgames.screens.parts.screen import Screen
from boardgames.screens.playing.seating import read_seating
from boardgames.screens.playing.settings import PERSON, first_game
from boardgames.screens.playing.table import TableScreen
from boardgames.screens.recipes import make_screen


def game_address(content: bytes) -> str:
    return "game=" + base64.urlsafe_b64encode(zlib.compress(content, 9)).decode("ascii").rstrip("=")


def open_address(address: str) -> tuple[Screen, dict[str, str]]:
    """With the name of its game, and any question that the screen does not put itself."""
    if len(address) > 2 * limits.FILE_BYTES:
        raise InputError("play.link-huge")
    match {key: value for key, _, value in (unquote(p).partition("=") for p in address.split("&"))}:
        case {"game": text}:
            screen = _linked(_unpacked(text))
            question = screen.game.setup.question if isinstance(screen, TableScreen) else ""
            return screen, {"game": screen.game.name, "question": question}
        case {"table": game, "seats": seats, "seed": seed} if game in game_names():
            return _dealt(game, seats.split(","), seed), {"game": game}
        case {"editor": game} if game in game_names():
            return make_screen("editor", game=first_game(game, seed=1)), {"game": game}
        case {"scorer": game} if game in game_names():
            return make_screen("scorer", game=game, sheet=None), {"game": game}
    raise InputError("play.link-odd")


def _unpacked(text: str) -> bytes:
    """A full stop or a bracket that a sentence has added to the link does no harm."""
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(base64.urlsafe_b64decode(text + "=="), limits.FILE_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError("play.link-cut") from None
    if len(content) > limits.FILE_BYTES:
        raise InputError("play.link-huge")
    if not inflater.eof:
        raise InputError("play.link-cut")
    return content


def _linked(content: bytes) -> Screen:
    try:
        game = scenario.loads(content)
    except InputError as error:
        raise InputError("play.link-unusable", cause=str(error)) from None
    seating = read_seating(content)
    if game.setup.ask and not seating:
        return make_screen("stepper", game=game)
    table = TableScreen(game)
    if seating:
        table.live.seat(seating)
        table.live.is_paused = True  # As a file opens: no bot moves before it has been seen.
    return table


def _dealt(game: str, seats: list[str], seed: str) -> Screen:
    if len(seats) > len(NAMES) or not (seed.isascii() and seed.isdigit() and len(seed) < 19):
        raise InputError("play.link-odd")
    names = NAMES[: len(seats)]
    bots = {name: seat for name, seat in zip(names, seats, strict=True) if seat != PERSON}
    return TableScreen(new_game(game, names, int(seed)), bots)
