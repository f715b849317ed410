"""What the expert expects its rivals to bid, from the rows that they were seen to take."""

from functools import cache, lru_cache
from math import prod, tanh
from typing import NamedTuple

from boardgames.rialto.bots.expert_weights import Weights
from boardgames.rialto.bots.heuristic_prices import known_strength
from boardgames.rialto.bots.terms import Terms
from boardgames.rialto.engine.components import JOKER, STAGES, Cards
from boardgames.rialto.engine.state import State

Guess = tuple[float, float]
"""A rival's strength, and the doubt about it."""
Guesses = tuple[Guess, ...]
Rivals = tuple[tuple[int, bool], ...]
"""Each rival's seat, and whether the guesser beats them in a tie."""

LATER = {kind: STAGES[number + 1 :] for number, kind in enumerate(STAGES)}
LONG_BID = 16
"""So strong a bid is taken to win."""
_GRAIN = 8
"""A rival's expected strength is rounded to this fraction, so that its chances can be cached."""


class Odds(NamedTuple):
    bids: Guesses
    wins: tuple[float, ...]
    """The chance that a strength of 0, 1, 2... beats them all."""


class BidGuesser:
    """For one set of rules."""

    def __init__(self, weights: Weights, terms: Terms) -> None:
        self.w, self.terms = weights, terms
        self._guess = lru_cache(5_000)(self._guess_from_row)
        self._ahead = lru_cache(100)(self._before_the_stage)

    def __call__(self, state: State, rivals: Rivals, kind: str) -> Odds:
        rows = state.recall.rows
        if kind != state.stage:
            return self._ahead(rows, rivals, kind)
        bids = []
        for rival, _ in rivals:
            if (known := known_strength(state, rival)) is not None:
                bids.append((float(known), 0.0))
            elif rows and (row := rows[rival]):
                cards, jokers, later = _tally(row, kind)
                others = max(len(state.boards[rival].hand) - cards - later, 0)
                jokers = min(jokers, others)
                bids.append(self._guess(kind, cards, jokers, others - jokers))
            else:
                bids.append(self._blind_guess())
        return _odds(tuple(bids), rivals)

    def _before_the_stage(self, rows: tuple[Cards, ...], rivals: Rivals, kind: str) -> Odds:
        bids = []
        for rival, _ in rivals:
            if rows and (row := rows[rival]):
                unknown = self.terms.hidden_draw
                bids.append(self._guess(kind, row.count(kind), row.count(JOKER), unknown))
            else:
                bids.append(self._blind_guess())
        return _odds(tuple(bids), rivals)

    def _guess_from_row(self, kind: str, cards: int, jokers: int, unknown: int) -> Guess:
        w = self.w
        guess = w.rival_cards * cards + w.rival_unknown * unknown
        if jokers:
            guess += w.rival_jokers[kind] * jokers * (1 if cards else w.rival_lone_jokers)
        return guess * min(self.terms.kept, 1), abs(w.rival_doubt + w.rival_doubt_jokers * jokers)

    def _blind_guess(self) -> Guess:
        return self.w.rival_unseen * self.terms.hand, abs(self.w.rival_unseen_doubt)


def step(x: float) -> float:
    """From 0 to 1, smoothly, over about -1 to 1."""
    return 0.5 + 0.5 * tanh(x)


@cache
def rivals_of(order: tuple[int, ...], seat: int) -> Rivals:
    place = order.index(seat)
    return tuple((rival, n > place) for n, rival in enumerate(order) if n != place)


@lru_cache(20_000)
def _tally(row: Cards, kind: str) -> tuple[int, int, int]:
    """A row's cards of a kind, its Jokers, and its cards for later stages."""
    return row.count(kind), row.count(JOKER), sum(map(row.count, LATER[kind]))


@lru_cache(20_000)
def _odds(bids: Guesses, rivals: Rivals) -> Odds:
    each = [
        _chances_below(round(guess * _GRAIN), round(doubt * _GRAIN), wins_tie)
        for (guess, doubt), (_, wins_tie) in zip(bids, rivals, strict=True)
    ]
    return Odds(bids, tuple(map(prod, zip(*each, strict=True))))


@cache
def _chances_below(expected: int, doubt: int, wins_tie: bool) -> tuple[float, ...]:
    """That a strength of 0, 1, 2... beats a rival's. The first two arguments are in grains."""
    gaps = [(strength + wins_tie - 0.5) * _GRAIN - expected for strength in range(LONG_BID)]
    return tuple([step(gap / doubt) if doubt else float(gap > 0) for gap in gaps])
