"""Rights: take a card, or pay to pass it on."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from boardgames.core import game as _game
from boardgames.sheets import result as _result

__all__ = ["new_game", "score_sheet"]


def new_game(
    players: Sequence[str],
    seed: int | None = None,
    *,
    position: Mapping[str, Any] | None = None,
    **rules: Any,
) -> _game.Game:
    """Deal a game for 3 to 5 players. House rules: `tied_majority="pay-each"`, `debt=True`."""
    return _game.new_game("rights", players, seed, position, rules)


def score_sheet(path: str | os.PathLike[str], **rules: Any) -> _result.Result:
    """Score the end of a real game from a CSV or xlsx file. House rules are keywords."""
    return _result.score_sheet("rights", path, rules)
