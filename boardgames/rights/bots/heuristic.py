"""The heuristic bot: collect the patterns you are likely to own, and shed the rest."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, inf, sqrt
from random import Random

from boardgames.core.moves import Move
from boardgames.rights.engine.moves import CARD_MOVES, PAY, TAKE
from boardgames.rights.engine.state import CARDS, CARDS_TO_END, FEE, HAND_SIZE, Cards, State

_UNSEEN_AT_FIRST = len(CARDS) - HAND_SIZE - 1
_TURN_WORTH = 0.5
"""What taking the next turn is worth, in coins."""


def heuristic(state: State, moves: Sequence[Move], rng: Random) -> Move:
    """Chooses among `moves` only, so an experiment may hand it fewer than are legal."""
    seat, offer = state.mover, state.offer
    assert seat is not None
    if len(moves) == 1:
        return moves[0]
    # This is half of a search's time, and plain loops take half as long as comprehensions here.
    rivals, hand, laid, fullest = [*state.tables], state.hands[seat], 0, 0
    for table in rivals:
        size = len(table)
        laid += size
        if size > fullest:
            fullest = size
    pool, turns = _UNSEEN_AT_FIRST - laid, CARDS_TO_END[len(rivals)] - fullest
    own = rivals.pop(seat)
    if offer:
        card = offer.card
        facts = [card, own.count(card) + hand.count(card), pool, turns]
        for table in rivals:
            facts.append(table.count(card))
        return PAY if card_worth(*facts) + offer.coins + _TURN_WORTH < -1 else TAKE
    shed, least, kept, most = None, inf, None, -inf
    for card, others, keeping, offering in choices(hand):
        facts = [card, own.count(card) + others, pool, turns]
        for table in rivals:
            facts.append(table.count(card))
        worth = card_worth(*facts)
        if worth < least and offering in moves:
            shed, least = offering, worth
        if worth > most and keeping in moves:
            kept, most = keeping, worth
    # Offer the worst card if it would cost money; otherwise keep the best.
    return (shed if least < 0 or not kept else kept) or moves[0]


@cache
def choices(hand: Cards) -> list[tuple[int, int, Move, Move]]:
    """Each pattern in a hand, how many more of it the hand has, and the two ways to play it."""
    return [
        (card, hand.count(card) - 1, CARD_MOVES["keep", card], CARD_MOVES["offer", card])
        for card in dict.fromkeys(hand)
    ]


@lru_cache(maxsize=200_000)
def card_worth(card: int, mine: int, pool: int, turns: int, *rivals: int) -> float:
    """Roughly how many coins better off a seat is with a card than with a rival holding it."""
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
