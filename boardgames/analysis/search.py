"""Information-set Monte Carlo search, for any game.

Deal the unseen cards in a way that agrees with all the player has seen, try each move on that same
deal, and let the heuristic play on for everyone. The heuristic reads only its own cards, so no
playout profits from knowing the deal. The weaker half of the moves is dropped, and so on.
"""

import time
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import CancelledError
from math import ceil, log2, tanh
from random import Random
from threading import Event
from typing import Any, TypeAlias, TypeVar, cast

from boardgames.analysis.game_bots import GameBots, bots_of
from boardgames.core.errors import InputError
from boardgames.core.events import ignore
from boardgames.core.fields import Field, quote
from boardgames.core.moves import Move, read_move
from boardgames.core.ruleset import Ruleset
from boardgames.core.table import View

_T = TypeVar("_T")
Slow: TypeAlias = Generator[None, None, _T]
"""Yields every few milliseconds, so that it can share a thread with clicks. Dropping it cancels."""

CLEAR_LEAD = 8
"""A lead of about this many points is nearly as good as any greater one."""
_HEAD_START = 1.0
"""For the heuristic's own move, which a few lucky playouts should not overturn."""


def complete(work: Slow[_T], stop: Event | None = None) -> _T:
    """Do all of the work now, unless another thread sets `stop`."""
    if stop is not None:
        Field(stop, "stop").made_by("threading.Event", Event)
    try:
        while stop is None or not stop.is_set():
            next(work)
            if stop is not None:
                time.sleep(0)  # Hands the interpreter to any thread that is waiting.
    except StopIteration as done:
        return cast(_T, done.value)
    raise CancelledError


def search(view: View, legal_moves: Sequence[Move], rng: Random, budget: int | None = None) -> Move:
    """The move that does best in about `budget` playouts; each game has its own default."""
    check_turn(view)
    Field(rng, "rng").made_by("random.Random", Random)
    if not (isinstance(legal_moves, tuple | list) and set(map(type, legal_moves)) == {Move}):
        legal_moves = read_moves(view, legal_moves)
    if not legal_moves:
        raise InputError("input.missing").at("legal_moves")
    bots = bots_of(view.ruleset.name)
    count = Field(budget, "budget").default(bots.search_budget).integer(1)
    return complete(shortlisting(view, bots, legal_moves, rng, count, keep=1))[0]


def shortlisting(
    view: View, bots: GameBots, legal_moves: Sequence[Move], rng: Random, budget: int, keep: int
) -> Slow[list[Move]]:
    """The `keep` most promising moves, by successive halving."""
    ruleset = view.ruleset
    habit = bots.heuristic(view.state, legal_moves, rng)
    others = (move for move in bots.candidates(view.state) if move != habit)
    moves = [habit, *(move for move in others if move in legal_moves)]
    if len(moves) <= keep:
        return moves
    deal = dealer(view)
    totals = dict.fromkeys(moves, 0.0) | {habit: _HEAD_START}
    rounds = ceil(log2(len(moves) / keep))
    for _ in range(rounds):
        for _ in range(max(1, budget // (rounds * len(moves)))):
            state = deal(rng)
            for move in moves:
                yield
                scores = look_ahead(ruleset, bots, ruleset.apply(state, move, ignore), rng)
                totals[move] += standing(scores, view.player)
        moves.sort(key=totals.__getitem__, reverse=True)
        del moves[max(keep, ceil(len(moves) / 2)) :]
    return moves


def check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise InputError("coach.not-a-view", value=quote(view)).at("view")
    if view.to_move is None:
        raise InputError("coach.over")
    if view.to_move != view.player:
        raise InputError("coach.not-their-turn", who=view.player, mover=view.to_move)


def read_moves(view: View, moves: Iterable[str]) -> list[Move]:
    texts = moves if isinstance(moves, Iterable) and not isinstance(moves, str) else [moves]
    return [view.ruleset.check(view.state, read_move(Field(t, "move").text())[0]) for t in texts]


def dealer(view: View) -> Callable[[Random], Any]:
    """Deals whole states that agree with all that this view has seen."""
    return bots_of(view.ruleset.name).sampler(view.state, view.player, view.events)


def look_ahead(ruleset: Ruleset, bots: GameBots, state: Any, rng: Random) -> Mapping[str, float]:
    """The final scores with the heuristic in every seat, or the first guess that the game makes."""
    legal_moves, heuristic, apply = ruleset.legal_moves, bots.heuristic, ruleset.apply
    search_guess = bots.search_guess
    while (guess := search_guess(state)) is None:
        if not (moves := legal_moves(state)):
            return ruleset.scores(state)
        state = apply(state, heuristic(state, moves, rng), ignore)
    return guess


def standing(scores: Mapping[str, float], player: str) -> float:
    """A softened win or loss: the size of a lead says more, in few playouts, than its sign."""
    rivals = dict(scores)
    return tanh((rivals.pop(player) - max(rivals.values())) / CLEAR_LEAD)
