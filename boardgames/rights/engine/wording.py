"""A Rights move in words."""

from boardgames.core.language import say
from boardgames.core.moves import Move


def describe(move: Move, **rules: object) -> str:
    return say(f"rights.move.{move.verb}", card="".join(move.args), **rules)
