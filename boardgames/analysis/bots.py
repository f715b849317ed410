"""A bot is a function `(view, legal_moves, rng) -> move`, or the name of a built-in one."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.moves import Move
from boardgames.core.table import View

Bot: TypeAlias = Callable[[View, Sequence[Move], Random], str]


def random(view: View, legal_moves: Sequence[Move], rng: Random) -> Move:
    return rng.choice(legal_moves)


def heuristic(view: View, legal_moves: Sequence[Move], rng: Random) -> Move:
    return view.ruleset.heuristic(view.state, legal_moves, rng)


BOTS: dict[str, Bot] = {"random": random, "heuristic": heuristic}


def find_bot(bot: Bot | str) -> Bot:
    return bot if callable(bot) else BOTS[Field(bot, "bot").choice(tuple(BOTS))]


def bot_move(game: Game, bot: Bot | str, rng: Random) -> str:
    """What a bot would play for the player to move, who alone it can see for."""
    assert game.to_move is not None
    return find_bot(bot)(game.view(game.to_move), game.legal_moves, rng)


def play_out(game: Game, bot: Bot | str = "heuristic", seed: int = 0) -> Game:
    """Let a bot play every seat to the end."""
    rng = Random(seed)
    while not game.is_over:
        game = game.play(bot_move(game, bot, rng))
    return game
