"""The heuristic bot's rules of thumb: roughly how many points each thing is worth to a seat."""

from collections.abc import Iterable
from functools import reduce
from operator import add

from boardgames.rialto.bots.terms import terms_of
from boardgames.rialto.engine.components import DISTRICTS, ROUNDS, VALUE, Cards
from boardgames.rialto.engine.neutral import neutral_bid
from boardgames.rialto.engine.scoring import payouts
from boardgames.rialto.engine.state import State, put

LEFTOVER = 0.5
"""What a gold or a councilman in reserve scores at the end."""

LINKS = 4
"""Of each district."""
WHOLE = 1024
"""A worth so large that rounding a place's share of it loses next to nothing."""

SAFE_DOGE_LEAD = 4
"""Further spaces on the Doge track add next to nothing."""

# What one use of a building brings, over the gold that it costs.
_USE = {
    **{"green1": 0.6, "green2": 0.5, "green3": 1.1, "green4": 1.6},
    **{"yellow1": 0.2, "yellow2": 0.4, "yellow3": 0.8, "yellow4": 1.1},
    **{"blue1": 0.6, "blue2": 1.1, "blue3": 0.3, "blue4": 2.2},
}

# The chance that a rival who has yet to bid stays below a strength of 0, 1, 2...
_STAYS_BELOW = (0.0, 0.3, 0.55, 0.77, 0.91, 0.97, 1.0)

_SURPLUS = (1.0, 0.9, 0.85, 0.75, 0.5, 0.3)
"""The worth of the first, second... card of one kind in a hand."""

_WORTH_TO_COME = 1.7
"""What a district can expect from the tiles of each round still to be played."""


def total(worths: Iterable[float]) -> float:
    """From Python 3.12 `sum` rounds differently, and would break ties between moves differently."""
    return reduce(add, worths, 0.0)


def gold_worth(state: State, seat: int, coin: int) -> float:
    """Of a player's `coin`th gold: more while their buildings are short of it."""
    uses = len(state.boards[seat].buildings) * min(ROUNDS - state.round, 2)
    return 1.0 if coin <= uses else LEFTOVER


def reserve_worth(state: State, councilman: int) -> float:
    """Of the `councilman`th in a reserve: more while there is time to place him."""
    return 1.1 if councilman <= min(3 * (ROUNDS + 1 - state.round), 5) else LEFTOVER


def use_worth(state: State, owned: tuple[str, ...], building: str) -> float:
    """Of the uses still to come, given what else is owned. Copies compete for gold and cards."""
    rounds = ROUNDS - state.round + (0 if building.startswith("green") else 0.7)
    return _USE[building] * rounds * 0.7 ** owned.count(building)


def building_worth(state: State, owned: tuple[str, ...], building: str) -> float:
    return VALUE[building] + use_worth(state, owned, building)


def doge_lead(state: State, seat: int) -> int:
    """How many spaces a seat is ahead of its best rival."""
    rival = max(state.boards[other].doge for other in state.doge_order if other != seat)
    return state.boards[seat].doge - rival


def kind_worths(state: State, seat: int) -> dict[str, float]:
    """Of the first card of each kind."""
    board = state.boards[seat]
    return {
        "doge": 0.7 if doge_lead(state, seat) >= 3 else 1.4,
        "gold": gold_worth(state, seat, board.gold + 1) + 0.1,
        "building": 1.15 + 0.15 * (ROUNDS - state.round),
        "bridge": 1.6 + 0.4 * terms_of(state.box).penalty,
        "gondola": reserve_worth(state, board.reserve + 1) + 0.5,
        "councilman": 1.8 if board.reserve else 1.2,
        "joker": 1.9,
    }


def card_worth(kinds: dict[str, float], kind: str, held: int) -> float:
    """Of one more card of a kind, when `held` are in the hand."""
    return kinds[kind] * _SURPLUS[min(held, len(_SURPLUS) - 1)]


def best_cards(kinds: dict[str, float], hand: Cards, limit: int) -> list[float]:
    """The worth of each card that would be kept, best first."""
    worths = [card_worth(kinds, kind, held) for kind in kinds for held in range(hand.count(kind))]
    return sorted(worths, reverse=True)[:limit]


def known_strength(state: State, seat: int) -> int | None:
    """A seat's strength in this stage, if everyone can already see what it is."""
    bid, hand = state.bids[seat], state.boards[seat].hand
    if bid:
        return bid.strength
    if seat == state.neutral:
        return neutral_bid(state.stage, hand).strength
    return None if hand else 0


def rivals(state: State, seat: int) -> list[tuple[int, int | None, bool]]:
    """Each rival's seat, their strength if known, and whether this seat beats them in a tie."""
    order = state.doge_order
    place = order.index(seat)
    return [(s, known_strength(state, s), n > place) for n, s in enumerate(order) if s != seat]


def chance_below(strength: int | None, limit: int) -> float:
    """That a rival's strength, known or not, is below a limit."""
    if strength is None:
        return _STAYS_BELOW[min(max(limit, 0), len(_STAYS_BELOW) - 1)]
    return float(strength < limit)


def district_worth(state: State, district: str) -> float:
    return state.worth(district) + _WORTH_TO_COME * (ROUNDS - state.round)


def edge(state: State, seat: int, district: str, change: int = 0) -> float:
    """A seat's share of a district's worth less the average rival's, with `change` more there."""
    index = DISTRICTS.index(district)
    counts = tuple(board.councilmen[index] for board in state.boards)
    counts = put(counts, seat, counts[seat] + change)
    shares = dict(payouts(WHOLE, counts, state.doge_order, state.box.payout))
    mine = shares.pop(seat, 0)
    shares.pop(-1 if state.neutral is None else state.neutral, 0)
    lead = (mine - sum(shares.values()) / (len(state.players_in_order) - 1)) / WHOLE
    # A district whose round is still to come will mostly be decided then.
    is_decided = state.districts.index(district) < state.round - (state.stage != "councilman")
    return lead if is_decided else 0.3 * lead


def sides_held(state: State, seat: int) -> list[int]:
    """For each side whose bonus is still to be won, in how many of its districts a seat is."""
    present = state.boards[seat].present
    return [sum(map(bool, map(present, state.box.side(side)))) for side in state.side_bonuses]


def side_worth(state: State, seat: int, district: str) -> float:
    """Of being in a district at all, for the side bonus."""
    board = state.boards[seat]
    for side in state.side_bonuses:
        districts = state.box.side(side)
        if district in districts:
            others = sum(board.present(other) > 0 for other in districts if other != district)
            return state.box.side_bonus * (0.1, 0.3, 1.0)[others]
    return 0.0


def councilman_worth(state: State, seat: int, district: str, change: int) -> float:
    """Of one councilman more (`change` is 1) or fewer (-1) in a district."""
    swing = edge(state, seat, district, change) - edge(state, seat, district)
    present = state.boards[seat].present(district)
    side = side_worth(state, seat, district) if 0 in (present, present + change) else 0.0
    return swing * district_worth(state, district) + change * (side + 0.3)
