"""A bot is a function `(view, legal_moves, rng) -> move`, or the name of a built-in one."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from numbers import Integral
from random import Random
from typing import Any, TypeAlias

from boardgames.analysis.game_bots import bots_of
from boardgames.analysis.search import Slow, search, shortlisting
from boardgames.core import limits
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.fields import Field, quote
from boardgames.core.game import Game, check_game
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.table import View

Bot: TypeAlias = Callable[[View, Sequence[Move], Random], str]


class BotError(InputError):
    """A bot raised or made an illegal move. `game` stands just before that move."""

    bot: str
    game: Game


def random(view: View, legal_moves: Sequence[Move], rng: Random) -> Move:
    return rng.choice(legal_moves)


def heuristic(view: View, legal_moves: Sequence[Move], rng: Random) -> Move:
    return bots_of(view.ruleset.name).heuristic(view.state, legal_moves, rng)


def expert(view: View, legal_moves: Sequence[Move], rng: Random) -> Move:
    return bots_of(view.ruleset.name).expert(view.state, legal_moves, rng)


BOTS: dict[str, Bot] = {bot.__name__: bot for bot in (random, heuristic, expert, search)}


def find_bot(bot: Bot | str) -> Bot:
    """A built-in bot as a function, to call or to wrap. A function is given back as it is."""
    if callable(bot):
        return bot
    if not isinstance(bot, str):
        raise InputError("bots.not-a-bot", value=quote(bot), names=tuple(BOTS)).at("bot")
    return BOTS[Field(bot, "bot").choice(tuple(BOTS))]


def bot_name(bot: Bot) -> str:
    function = getattr(bot, "func", bot)  # A `functools.partial` goes by what it wraps.
    return str(getattr(function, "__name__", type(function).__name__))


def derive_seed(*parts: object) -> int:
    """A seed from which its parts, and so any other seed made of them, cannot be read."""
    # NumPy's integers print otherwise than the plain ones that they equal.
    plain = tuple(int(part) if isinstance(part, Integral) else part for part in parts)
    return int.from_bytes(sha256(repr(plain).encode()).digest()[:8]) >> 1


def read_seed(seed: int) -> int:
    """A user's seed as a plain integer, so that equal seeds give equal games."""
    return int(seed) if isinstance(seed, Integral) else Field(seed, "seed").integer(-(2**63), 2**63)


def bot_move(game: Game, bot: Bot | str, rng: Random) -> str:
    """What a bot would play for the player to move, who alone it can see for."""
    assert game.to_move is not None
    return find_bot(bot)(game.view(game.to_move), game.legal_moves, rng)


def choosing(game: Game, bot: Bot | str, rng: Random) -> Slow[str]:
    """As `bot_move`, but `search` yields between its playouts."""
    if find_bot(bot) is not search:
        return bot_move(game, bot, rng)
    view, bots = game.view(str(game.to_move)), bots_of(game.name)
    return (yield from shortlisting(view, bots, game.legal_moves, rng, bots.search_budget, 1))[0]


def play_out(game: Game, bot: Bot | str | Sequence[Bot | str] = "heuristic", seed: int = 0) -> Game:
    """Play to the end, with one bot for every seat or a list of one for each."""
    seats = len(check_game(game).players)
    listed: list[Any] = list(bot) if isinstance(bot, list | tuple) else [bot] * seats
    if len(listed) != seats:
        raise InputError("bots.one-each", bots=len(listed), players=seats).at("bot")
    named = [(bot_name(each), each) for each in map(find_bot, listed)]
    return play_seats(game, named, read_seed(seed))


def play_seats(game: Game, named_bots: Sequence[tuple[str, Bot]], seed: int) -> Game:
    """Each seat has a generator of its own, so that no bot can disturb or read another's."""
    seats = {
        player: (name, bot, Random(derive_seed("bot", seed, seat)))
        for seat, (player, (name, bot)) in enumerate(zip(game.players, named_bots, strict=True))
    }
    while (player := game.to_move) is not None:
        name, bot, rng = seats[player]
        if game.move_count >= limits.MOVES:
            raise _blame(name, game, "bots.endless")
        view, legal_moves = game.view(player), game.legal_moves
        try:
            move = bot(view, legal_moves, rng)
        except (Exception, SystemExit) as error:
            raise _blame(name, game, "bots.raised", cause=repr(error)) from error
        except KeyboardInterrupt as interrupt:
            interrupt.add_note(say("bots.choosing", bot=quote(name), number=game.move_count + 1))
            raise
        try:
            game = game.play(move)
        except (IllegalMove, InputError) as error:
            key = "bots.illegal" if isinstance(move, str) else "bots.not-a-move"
            raise _blame(name, game, key, move=quote(move), cause=str(error)) from error
    return game


def _blame(bot: str, game: Game, key: str, **facts: str) -> BotError:
    number = game.move_count + 1
    error = BotError(key, bot=quote(bot), who=game.to_move, number=number, seed=game.seed, **facts)
    error.bot, error.game = bot, game
    return error
