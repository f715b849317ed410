"""The coach's estimate of how a game between experts will end, made at the start of a round.

`python -m training.coach_estimate` fits the weights in `data/rialto/coach-estimate.toml`.
"""

from functools import cache
from itertools import product
from math import exp, tanh
from operator import mul
from typing import Any

from boardgames.analysis.game_bots import Ending
from boardgames.core.paths import read_data
from boardgames.rialto.bots.heuristic_prices import LINKS, WHOLE, sides_held, total
from boardgames.rialto.engine.components import BUILDINGS, DISTRICTS, JOKER, ROUNDS, VALUE, Box
from boardgames.rialto.engine.scoring import payouts
from boardgames.rialto.engine.state import State

_LARGE = 3
"""A building of this value is worth its gold every round."""
_DOGE_SCALES = (2, 4, 10)
_BY_DISTRICT = product(("decided", "next", "open"), ("payout", "free-links", "councilmen"))
_SEATS = [f"{seats}-seats" for seats in range(2, 6)]
_ZEROS = dict.fromkeys([*_SEATS, *BUILDINGS, *map("-".join, _BY_DISTRICT)], 0.0)


def starts_round(state: State) -> bool:
    """After the first: the rows are dealt, and none is taken."""
    return state.decision == "row" and state.round > 1 and set(state.takers) == {None}


def coach_estimate(state: State) -> Ending | None:
    """None under other numbers than it was fitted to, so that the coach plays those games out."""
    if not starts_round(state) or not _is_printed(state.box):
        return None
    fit, seats = _fit(state.round), features(state)
    scores, pulls = {}, {}
    for seat, own in seats.items():
        name = state.players[seat]
        scores[name] = total(map(mul, own.values(), map(fit["score"].__getitem__, own)))
        pulls[name] = total(map(mul, own.values(), map(fit["win"].__getitem__, own)))
    top = max(pulls.values())
    odds = {name: exp(pull - top) for name, pull in pulls.items()}
    whole = total(odds.values())
    return Ending({name: odd / whole for name, odd in odds.items()}, scores, fit["doubt"])


def _is_printed(box: Box) -> bool:
    return box == Box(box.neutral, box.blue3, box.bridge_tiles, box.links, box.sides)


def features(state: State) -> dict[int, dict[str, float]]:
    """By seat, the numbers that its ending is a weighted sum of."""
    seats = {seat: _own_things(state, seat) | _doge(state, seat) for seat in state.players_in_order}
    for number, district in enumerate(state.districts, 1):
        ends, index = state.ends_facing(district), DISTRICTS.index(district)
        when = "decided" if number < state.round else "next" if number == state.round else "open"
        counts = [board.councilmen[index] for board in state.boards]
        for seat, share in payouts(WHOLE, counts, state.doge_order, state.box.payout):
            if own := seats.get(seat):
                own[f"{when}-payout"] += sum(ends) * share / WHOLE
                own[f"{when}-free-links"] += (LINKS - len(ends)) * share / WHOLE
                own[f"{when}-councilmen"] += counts[seat]
    return seats


def _own_things(state: State, seat: int) -> dict[str, float]:
    board, sides = state.boards[seat], sides_held(state, seat)
    large = sum(VALUE[building] >= _LARGE for building in board.buildings)
    own: dict[str, float] = {
        **_ZEROS,
        f"{len(state.players)}-seats": 1,
        "neutral": state.box.neutral,
        "points": board.points,
        "gold": board.gold,
        "gold-up-to-1": min(board.gold, 1),
        "gold-up-to-2": min(board.gold, 2),
        "gold-up-to-4": min(board.gold, 4),
        "gold-to-use": min(board.gold, len(board.buildings)),
        "gold-for-large": min(board.gold, large),
        "gold-for-large-twice": min(board.gold, 2 * large),
        "large-up-to-2": min(large, 2),
        "large-squared": large**2,
        "reserve": board.reserve,
        "reserve-to-place": min(board.reserve, 2 * (ROUNDS + 1 - state.round), 5),
        "cards": len(board.hand),
        "jokers": board.hand.count(JOKER),
        "one-of-a-side": sides.count(1),
        "two-of-a-side": sides.count(2),
    }
    for building in board.buildings:
        own[building] += 1
    return own


def _doge(state: State, seat: int) -> dict[str, float]:
    """A lead on the track counts for less and less, so it is squashed at several scales."""
    order, board = state.doge_order, state.boards[seat]
    place = order.index(seat)
    leads = [
        board.doge - state.boards[rival].doge + (0.5 if place < theirs else -0.5)
        for theirs, rival in enumerate(order)
        if rival != seat
    ]
    own = {"doge-first": float(place == 0), "doge-place": place / len(leads)}
    own["doge-to-double"] = min(board.doge, 8) * ("blue3" in board.buildings)
    for scale in _DOGE_SCALES:
        own[f"doge-over-best-{scale}"] = tanh(min(leads) / scale)
        own[f"doge-over-each-{scale}"] = total(tanh(lead / scale) for lead in leads) / len(leads)
    return own


@cache
def _fit(round: int) -> dict[str, Any]:
    return dict(read_data("rialto", "coach-estimate.toml")[f"round-{round}"])
