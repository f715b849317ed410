"""Rights: take a card, or pay to pass it on."""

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
    """Deal a game for 3 to 5 players. House rules: `tied_majority="pay-each"`, `debt=True`."""
    return _game.new_game("rights", players, seed, position, rules)
