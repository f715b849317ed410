"""The heuristic bot: collect the patterns you are likely to own, and shed the rest."""

from collections.abc import Sequence
from functools import cache
from math import inf
from random import Random

from boardgames.core.moves import Move
from boardgames.rights.bots.terms import terms_of
from boardgames.rights.engine.moves import CARD_MOVES, PAY, TAKE
from boardgames.rights.engine.state import HAND_SIZE, Cards, State

TURN_WORTH = 0.5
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
    terms = terms_of(state.box, len(rivals), state.debt)
    pool = terms.cards - HAND_SIZE - 1 - laid
    turns = terms.end - fullest if fullest < terms.end else 1
    own, card_worth = rivals.pop(seat), terms.card_worth
    if offer:
        card = offer.card
        facts = [card, own.count(card) + hand.count(card), pool, turns]
        for table in rivals:
            facts.append(table.count(card))
        worth = card_worth(*facts) + offer.coins * terms.coin + TURN_WORTH * terms.turn
        return PAY if worth < -terms.refusal else TAKE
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
