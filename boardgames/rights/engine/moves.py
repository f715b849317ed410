"""Which moves are open, and why any other is not."""

from functools import cache

from boardgames.core.errors import IllegalMove
from boardgames.core.fields import quote
from boardgames.core.moves import Move
from boardgames.rights.engine.state import PATTERNS, Cards, State

TAKE, PAY = Move("take"), Move("pay")
_VERBS = ("keep", "offer")
CARD_MOVES = {(verb, card): Move(f"{verb} {card}") for verb in _VERBS for card in PATTERNS}

_CARD_NAMES = {str(pattern) for pattern in PATTERNS}


@cache
def _card_moves(hand: Cards) -> tuple[Move, ...]:
    return tuple(CARD_MOVES[verb, card] for verb in _VERBS for card in sorted(set(hand)))


def legal_moves(state: State) -> tuple[Move, ...]:
    if state.mover is None:
        return ()
    if state.offer is None:
        return _card_moves(state.hands[state.mover])
    return (TAKE, PAY) if state.coins[state.mover] >= state.box.refusal else (TAKE,)


def check(state: State, move: Move) -> Move:
    if move in legal_moves(state):
        return move
    raise _refusal(state, move)


def _refusal(state: State, move: Move) -> IllegalMove:
    if state.mover is None:
        return IllegalMove("rights.end.over")
    who = state.players[state.mover]
    if state.offer is not None:
        if move == PAY:
            key = "rights.forced-take.no-money"
            return IllegalMove(key, who=who, card=state.offer.card, refusal=state.box.refusal)
        return IllegalMove("rights.pay.must-answer", who=who, card=state.offer.card)
    if move in (TAKE, PAY):
        return IllegalMove("rights.draw.no-offer", who=who)
    if move.verb not in _VERBS or len(move.args) != 1:
        example = state.hands[state.mover][0]
        return IllegalMove("rights.draw.not-a-move", who=who, move=quote(move), card=example)
    if move.args[0] not in _CARD_NAMES:
        return IllegalMove("rights.cards.no-such-card", card=quote(move.args[0]))
    return IllegalMove("rights.draw.not-held", who=who, card=int(move.args[0]))
