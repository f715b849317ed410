"""Advice that is measured: each move is played out many times, from what the mover can see."""

import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import CancelledError
from random import Random
from threading import Event
from typing import Any

from msgspec import Struct

from boardgames.analysis.bots import derive_seed, read_seed
from boardgames.analysis.intervals import Estimate, mean, share
from boardgames.analysis.search import check_turn, dealer, finish, read_moves, shortlist
from boardgames.core.events import ignore
from boardgames.core.fields import Field
from boardgames.core.game import Game, check_game
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.ruleset import Ruleset, describe_move
from boardgames.core.table import View

PLAYOUTS = 200


class Option(Struct, frozen=True):
    """A move's chance of winning and its expected score, on average over the unseen cards."""

    move: Move
    win: Estimate
    score: Estimate
    is_close: bool
    """Whether it cannot be told from the best, comparing wins on the same deals."""


class WhatIf(Option, frozen=True):
    """Beside the average, what the move comes to with the cards as they really lie."""

    deal_win: float
    deal_score: int


class Advice(Struct, frozen=True):
    game_name: str
    player: str
    options: tuple[Option, ...]
    """Best first."""
    playouts: int

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def is_clear(self) -> bool:
        return not any(option.is_close for option in self.options[1:])

    @property
    def verdict(self) -> str:
        names = [describe_move(self.game_name, option.move) for option in self.options]
        wins = [option.win.value for option in self.options]
        if len(names) == 1:
            return say("coach.only", move=names[0], win=wins[0])
        if self.is_clear:
            return say("coach.clear", move=names[0], win=wins[0], other=names[1], next=wins[1])
        close = (name for name, option in zip(names, self.options, strict=True) if option.is_close)
        quoted = [say("coach.move", move=name) for name in close]
        return say("coach.close", moves=quoted, playouts=self.playouts)

    @property
    def method(self) -> str:
        return say("coach.method", who=self.player, playouts=self.playouts)

    def __repr__(self) -> str:
        lines = [say("coach.option", move=o.move, win=o.win, score=o.score) for o in self.options]
        return "\n".join([*lines, self.verdict])


def advise(
    view: View,
    *,
    top: int = 3,
    playouts: int = PLAYOUTS,
    include: Iterable[str] = (),
    seed: int = 0,
    stop: Event | None = None,
) -> Advice:
    """The `top` moves for the player to move, and any in `include`. Setting `stop` cancels."""
    check_turn(view)
    top, playouts = Field(top, "top").integer(1), Field(playouts, "playouts").integer(2)
    asked = read_moves(view, include)
    rng, pause = Random(derive_seed("coach", read_seed(seed))), pauser(stop)
    budget = min(2 * playouts, view.ruleset.search_budget)
    moves = shortlist(view, view.ruleset.legal_moves(view.state), rng, budget, top, pause)
    # The moves are measured on fresh deals, or the luck that chose them would flatter them.
    options = _measure(view, list(dict.fromkeys([*moves, *asked])), playouts, rng, pause)
    ranked = tuple(sorted(options, key=_merit, reverse=True))
    return Advice(view.ruleset.name, view.player, ranked, playouts)


def what_if(
    game: Game,
    moves: Iterable[str],
    *,
    playouts: int = PLAYOUTS,
    seed: int = 0,
    stop: Event | None = None,
) -> tuple[WhatIf, ...]:
    """Each of these moves from `game`, in the order given: with hindsight, and without."""
    view = check_game(game).view(game.to_move or game.players[0])
    check_turn(view)
    playouts = Field(playouts, "playouts").integer(2)
    seed = read_seed(seed)
    rng = Random(derive_seed("coach", seed))
    found = []
    for option in _measure(view, read_moves(view, moves), playouts, rng, pauser(stop)):
        win, score = _outcome(view, game.table.state, option.move, derive_seed("deal", seed))
        found.append(WhatIf(option.move, option.win, option.score, option.is_close, win, score))
    return tuple(found)


def pauser(stop: Event | None) -> Callable[[], None]:
    """What to call between playouts, when the work may be in a background thread."""
    if stop is not None:
        Field(stop, "stop").made_by("threading.Event", Event)

    def pause() -> None:
        if stop is not None:
            time.sleep(0)  # Hands the interpreter to any thread that is waiting with a click.
            if stop.is_set():
                raise CancelledError

    return pause


def win_share(ruleset: Ruleset, end: Any) -> dict[str, float]:
    winners = ruleset.winners(end)
    return dict.fromkeys(winners, 1 / len(winners))


def _outcome(view: View, state: Any, move: Move, luck: int) -> tuple[float, int]:
    ruleset = view.ruleset
    end = finish(ruleset, ruleset.apply(state, move, ignore), Random(luck))
    return win_share(ruleset, end).get(view.player, 0.0), ruleset.scores(end)[view.player]


def _measure(
    view: View, moves: Sequence[Move], playouts: int, rng: Random, pause: Callable[[], None]
) -> list[Option]:
    deal = dealer(view)
    wins: list[list[float]] = [[] for _ in moves]
    scores: list[list[float]] = [[] for _ in moves]
    for _ in range(playouts):
        state, luck = deal(rng), rng.getrandbits(64)
        for index, move in enumerate(moves):
            pause()
            win, score = _outcome(view, state, move, luck)
            wins[index].append(win)
            scores[index].append(score)
    best = max(wins, key=sum, default=[])
    return [
        Option(move, share(won), mean(scored), not _is_behind(won, best))
        for move, won, scored in zip(moves, wins, scores, strict=True)
    ]


def _is_behind(wins: list[float], best: list[float]) -> bool:
    return mean(theirs - mine for mine, theirs in zip(wins, best, strict=True)).excludes(0)


def _merit(option: Option) -> tuple[float, float]:
    return option.win.value, option.score.value
