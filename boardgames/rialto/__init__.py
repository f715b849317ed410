"""Rialto: draft cards, bid them in six stages, and win the districts of Venice."""

from collections.abc import Mapping, Sequence
from typing import Any

from boardgames.core import game as _game

__all__ = ["new_game"]


def new_game(
    players: Sequence[str],
    seed: int | None = None,
    *,
    position: Mapping[str, Any] | None = None,
    **rules: Any,
) -> _game.Game:
    """Set up a game for 2 to 5 players. House rules: `neutral=True`, `blue3="rank"`."""
    return _game.new_game("rialto", players, seed, position, rules)
