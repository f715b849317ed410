"""The heuristic bot: collect the patterns you are likely to own, and shed the rest."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, sqrt
from random import Random

from boardgames.core.moves import Move
from boardgames.rights.engine.moves import PAY, TAKE
from boardgames.rights.engine.state import (
    CARDS,
    CARDS_TO_END,
    FEE,
    HAND_SIZE,
    PATTERNS,
    Cards,
    State,
)

_TURN_WORTH = 0.5
"""What taking the next turn is worth, in coins."""
_KEEP = {card: Move(f"keep {card}") for card in PATTERNS}
_OFFER = {card: Move(f"offer {card}") for card in PATTERNS}


def heuristic(state: State, moves: Sequence[Move], rng: Random) -> Move:
    """Chooses among `moves` only, so an experiment may hand it fewer than are legal."""
    seat, offer = state.mover, state.offer
    assert seat is not None
    if len(moves) == 1:
        return moves[0]
    if offer:
        worth = card_worths(state, seat, (offer.card,), in_hand=False)[offer.card]
        return PAY if worth + offer.coins + _TURN_WORTH < -1 else TAKE
    worths = card_worths(state, seat, state.hands[seat], in_hand=True)
    # Offer the worst card that would cost money; with none, keep the best.
    for card in sorted(worths, key=worths.__getitem__):
        if worths[card] < 0 and _OFFER[card] in moves:
            return _OFFER[card]
    for card in sorted(worths, key=worths.__getitem__, reverse=True):
        if _KEEP[card] in moves:
            return _KEEP[card]
    return min(moves, key=lambda move: worths[int(move.args[0])])


def card_worths(state: State, seat: int, cards: Cards, in_hand: bool) -> dict[int, float]:
    """Roughly how many coins better off a seat is with each card than with a rival holding it."""
    rival_tables, sizes = list(state.tables), list(map(len, state.tables))
    held = rival_tables.pop(seat) + state.hands[seat]
    rivals = list(zip(*map(_counts, rival_tables), strict=False))
    pool, turns = len(CARDS) - sum(sizes) - HAND_SIZE - 1, CARDS_TO_END[len(sizes)] - max(sizes)
    worths = {}
    for card in cards:
        mine = held.count(card) - in_hand
        worths[card] = _card_worth(card, mine, rivals[card - PATTERNS[0]], pool, turns)
    return worths


@cache
def _counts(table: Cards) -> tuple[int, ...]:
    return tuple(map(table.count, PATTERNS))


@lru_cache(maxsize=200_000)
def _card_worth(card: int, mine: int, rivals: tuple[int, ...], pool: int, turns: int) -> float:
    unseen = card - 1 - mine - sum(rivals)
    # Each player is expected to get their share of the pattern's unseen cards.
    share = unseen / max(pool, 1)
    my_total = mine + share * (turns - 1)
    theirs = [count + share * (HAND_SIZE + turns - 1) for count in sorted(rivals)]
    doubt = 0.15 + 0.5 * sqrt(share * (HAND_SIZE + turns))
    shared = [count + 1 / len(theirs) for count in theirs]
    return _standing(my_total + 1, theirs, doubt) - _standing(my_total, shared, doubt)


def _standing(mine: float, theirs: list[float], doubt: float) -> float:
    """The fees that I expect from a pattern, less those that I expect to pay."""
    margin = mine - max(theirs)
    leads = 1 / (1 + exp((0.5 - margin) / doubt))
    trails = 1 / (1 + exp((0.5 + margin) / doubt))
    return FEE * (leads * sum(theirs) - trails * mine)
