"""A Rights move in words."""

from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.rights.engine.moves import CARD_MOVES, PAY, TAKE


def describe(move: Move, **rules: object) -> str:
    if move not in (TAKE, PAY, *CARD_MOVES.values()):
        raise KeyError(move)
    return say(f"rights.move.{move.verb}", card="".join(move.args), **rules)
