"""How a game between experts tends to end, judged at the start of a round.

`python -m training.prospects` fits the weights in `data/rialto/prospects.toml`.
"""

from functools import cache
from math import exp
from operator import mul
from typing import Any

from boardgames.core.paths import read_data
from boardgames.core.ruleset import Prospects
from boardgames.rialto.engine.components import COLOUR, DISTRICTS, JOKER, ROUNDS, VALUE
from boardgames.rialto.engine.scoring import payouts
from boardgames.rialto.engine.state import State
from boardgames.rialto.engine.worth import SAFE_DOGE_LEAD, doge_lead, total

_LINKS = 4
"""Of each district."""
_WHOLE = 16


def starts_round(state: State) -> bool:
    """After the first: the rows are dealt, and none is taken."""
    return state.decision == "row" and state.round > 1 and set(state.takers) == {None}


def prospects(state: State) -> Prospects | None:
    if not starts_round(state):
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
    return Prospects({name: odd / whole for name, odd in odds.items()}, scores, fit["doubt"])


def features(state: State) -> dict[int, dict[str, float]]:
    """By seat, the numbers that its prospects are a weighted sum of."""
    seats = {seat: _board_features(state, seat) for seat in state.players_in_order}
    for number, district in enumerate(state.districts, 1):
        ends, index = state.ends_facing(district), DISTRICTS.index(district)
        when = "decided" if number < state.round else "open"
        counts = [board.councilmen[index] for board in state.boards]
        for seat, share in payouts(_WHOLE, counts, state.doge_order):
            if own := seats.get(seat):
                own[f"{when}-payout"] += sum(ends) * share / _WHOLE
                own[f"{when}-free-links"] += (_LINKS - len(ends)) * share / _WHOLE
                own[f"{when}-councilmen"] += counts[seat]
    return seats


def _board_features(state: State, seat: int) -> dict[str, float]:
    board, order = state.boards[seat], state.doge_order
    sides = [sum(map(bool, map(board.present, state.box.side(s)))) for s in state.side_bonuses]
    own: dict[str, float] = {
        **_ZEROS,
        f"{len(order)}-seats": 1,
        "neutral": state.box.neutral,
        "points": board.points,
        "gold": board.gold,
        "gold-to-use": min(board.gold, len(board.buildings)),
        "reserve": board.reserve,
        "reserve-to-place": min(board.reserve, 2 * (ROUNDS + 1 - state.round), 5),
        "cards": len(board.hand),
        "jokers": board.hand.count(JOKER),
        "buildings": len(board.buildings),
        "doge-first": order[0] == seat,
        "doge-place": order.index(seat) / (len(order) - 1),
        "doge-lead": max(-SAFE_DOGE_LEAD, min(doge_lead(state, seat), SAFE_DOGE_LEAD)),
        "one-of-a-side": sides.count(1),
        "two-of-a-side": sides.count(2),
    }
    for building in board.buildings:
        own[COLOUR[building]] += VALUE[building]
    return own


_ZEROS = dict.fromkeys(
    [
        *(f"{seats}-seats" for seats in range(2, 6)),
        *dict.fromkeys(COLOUR.values()),
        *("decided-payout", "decided-free-links", "decided-councilmen"),
        *("open-payout", "open-free-links", "open-councilmen"),
    ],
    0.0,
)


@cache
def _fit(round: int) -> dict[str, Any]:
    return dict(read_data("rialto", "prospects.toml")[f"round-{round}"])
