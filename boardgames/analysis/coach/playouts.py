"""Games played on by the expert in every seat, and how many of them an estimate needs.

Where a game can estimate how it will end, a playout stops there. An estimate varies far less than
a win or a loss does, so a few such playouts give as narrow an interval as many whole games.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any

from msgspec.structs import astuple

from boardgames.analysis.game_bots import Ending, GameBots, bots_of
from boardgames.analysis.search import Slow
from boardgames.analysis.statistics.intervals import Estimate, student, wilson
from boardgames.core.events import ignore
from boardgames.core.fields import Field
from boardgames.core.moves import Move
from boardgames.core.ruleset import Ruleset

_LEAST_SHARE = 0.2
"""Of the whole games asked for: fewer playouts would say too little of their own spread."""
_SPARE = 1.25
"""Covers the error in that spread, and Student's wider interval."""
_CHECK_EVERY = 4
_MOVES_AT_A_TIME = 40
"""A few milliseconds of a long playout."""
_LEAST_REACH = 0.06
"""Of the spread that estimates leave out: a little under half of what 200 whole games reach."""
_LEAST_ESTIMATED_GAP = 0.02
"""Between two moves. A smaller one may be the estimate's own error, however many playouts agree."""


class QuickRandom(Random):
    """Shuffling is most of dealing, and a sort does it in a quarter of the usual time.

    `search` cannot have this, as it must play as it always has.
    """

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if counts is not None:
            return super().sample(population, k, counts=counts)
        draw = self.random
        return sorted(population, key=lambda _: draw())[:k]


def play_on(ruleset: Ruleset, state: Any, rng: Random) -> Slow[Ending]:
    bots, legal_moves, apply = bots_of(ruleset.name), ruleset.legal_moves, ruleset.apply
    expert, estimate, played = bots.expert, bots.coach_estimate, 0
    yield
    while moves := legal_moves(state):
        if found := estimate(state):
            return found
        state = apply(state, expert(state, moves, rng), ignore)
        if (played := played + 1) % _MOVES_AT_A_TIME == 0:
            yield
    scores, winners = ruleset.scores(state), ruleset.winners(state)
    return Ending({name: (name in winners) / len(winners) for name in scores}, scores)


def play_each(
    ruleset: Ruleset, state: Any, endings: Iterable[tuple[Move, list[Ending]]], rng: Random
) -> Slow[None]:
    """Add to each move's endings one more, all from this deal, so that its luck cancels."""
    for move, ends in endings:
        ends.append((yield from play_on(ruleset, ruleset.apply(state, move, ignore), rng)))


def among_experts(bots: GameBots) -> GameBots:
    """The bots, such that a search with them imagines the expert in every seat."""

    def search_guess(state: Any) -> Any:
        found = bots.coach_estimate(state)
        return found and found.scores

    return replace(bots, heuristic=bots.expert, search_guess=search_guess)


@dataclass(frozen=True)
class Effort:
    """So many playouts; or, if not `is_exact`, enough to match so many whole games."""

    games: int
    is_exact: bool

    @classmethod
    def read(cls, playouts: int | None, usual: int) -> "Effort":
        return cls(Field(playouts, "playouts").default(usual).integer(2), playouts is not None)

    def is_met(self, ends: Sequence[Ending], players: Iterable[str], scores: bool) -> bool:
        """For these players' chances of winning, and their `scores` too if those are wanted."""
        count = len(ends)
        if count >= self.games:
            return True
        if self.is_exact or count < _LEAST_SHARE * self.games or count % _CHECK_EVERY:
            return False
        doubt = fmean(end.doubt for end in ends)
        for name in players if doubt else ():
            wins = [end.wins[name] for end in ends]
            shares = [_share_of_spread(wins, fmean(win * (1 - win) for win in wins))]
            if scores:
                shares.append(_share_of_spread([end.scores[name] for end in ends], doubt))
            if count < _SPARE * self.games * max(shares):
                return False
        return doubt > 0


def _share_of_spread(values: Sequence[float], to_come: float) -> float:
    """The variance of these values, over what it would be with the games played to their ends."""
    average = fmean(values)
    variance = fmean((value - average) ** 2 for value in values)
    return variance / (variance + to_come) if to_come else 1.0


def chance(ends: Sequence[Ending], player: str) -> Estimate:
    wins = [end.wins[player] for end in ends]
    found = wilson(wins)
    if not any(end.doubt for end in ends):
        return found
    value, low, high, n = astuple(_no_narrower(found, fmean(win * (1 - win) for win in wins)))
    return Estimate(value, max(low, 0.0), min(high, 1.0), n)


def expected_score(ends: Sequence[Ending], player: str) -> Estimate:
    scores = student(end.scores[player] for end in ends)
    return _no_narrower(scores, fmean(end.doubt for end in ends))


def _no_narrower(found: Estimate, to_come: float) -> Estimate:
    """Playouts that all reach the same estimate agree, but that does not make it certain."""
    value, reach = found.value, _LEAST_REACH * sqrt(to_come)
    return Estimate(value, min(found.low, value - reach), max(found.high, value + reach), found.n)


def shortfall(ends: Sequence[Ending], better: Sequence[Ending], player: str) -> Estimate:
    """How much less often a player wins in `ends`, deal by deal."""
    return student(
        high.wins[player] - low.wins[player] for low, high in zip(ends, better, strict=True)
    )


def is_clearly_worse(ends: Sequence[Ending], better: Sequence[Ending], player: str) -> bool:
    least = _LEAST_ESTIMATED_GAP if any(end.doubt for end in ends) else 0
    return shortfall(ends, better, player).low > least
