"""The heuristic bot: collect the patterns you are likely to own, and shed the rest."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, sqrt
from random import Random

from boardgames.core.moves import Move
from boardgames.rights.moves import PAY, TAKE
from boardgames.rights.state import CARDS, CARDS_TO_END, FEE, HAND_SIZE, State

_TURN_WORTH = 0.5
"""What taking the next turn is worth, in coins."""


def heuristic(state: State, moves: Sequence[Move], rng: Random) -> Move:
    seat, offer = state.mover, state.offer
    assert seat is not None
    if offer:
        gain = card_worth(state, seat, offer.card, in_hand=False) + offer.coins + _TURN_WORTH
        return PAY if PAY in moves and gain < -1 else TAKE
    hand = state.hands[seat]
    worth = {card: card_worth(state, seat, card, in_hand=True) for card in hand}
    worst, best = min(worth, key=worth.__getitem__), max(worth, key=worth.__getitem__)
    return Move(f"offer {worst}" if worth[worst] < 0 else f"keep {best}")


def card_worth(state: State, seat: int, card: int, in_hand: bool) -> float:
    """Roughly how many coins better off a seat is with this card than with a rival holding it."""
    tables = state.tables
    mine = state.holding(seat, card) - in_hand
    rivals = tuple(sorted(table.count(card) for table in tables[:seat] + tables[seat + 1 :]))
    unseen = card - 1 - mine - sum(rivals)
    face_up = sum(map(len, tables))
    turns_left = CARDS_TO_END[len(tables)] - max(map(len, tables))
    return _card_worth(mine, rivals, unseen, len(CARDS) - face_up - HAND_SIZE - 1, turns_left)


@lru_cache(maxsize=200_000)
def _card_worth(mine: int, rivals: tuple[int, ...], unseen: int, pool: int, turns: int) -> float:
    # Each player is expected to get their share of the pattern's unseen cards.
    share = unseen / max(pool, 1)
    my_total = mine + share * (turns - 1)
    theirs = [count + share * (HAND_SIZE + turns - 1) for count in rivals]
    doubt = 0.15 + 0.5 * sqrt(share * (HAND_SIZE + turns))
    shared = [count + 1 / len(theirs) for count in theirs]
    return _standing(my_total + 1, theirs, doubt) - _standing(my_total, shared, doubt)


def _standing(mine: float, theirs: list[float], doubt: float) -> float:
    """The fees that I expect from a pattern, less those that I expect to pay."""
    margin = mine - max(theirs)
    leads = 1 / (1 + exp((0.5 - margin) / doubt))
    trails = 1 / (1 + exp((0.5 + margin) / doubt))
    return FEE * (leads * sum(theirs) - trails * mine)
