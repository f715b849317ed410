"""A move in words, for buttons, advice and reviews. Each game words its own."""

from importlib import import_module

from boardgames.core.moves import Move


def describe_move(game_name: str, move: str) -> str:
    """Such as "Offer the 9", for a move spelled as `legal_moves` spells it."""
    words: str = import_module(f"boardgames.{game_name}.wording").describe(Move(move))
    return words
