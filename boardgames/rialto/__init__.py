"""Rialto: draft cards, bid them in six stages, and win the districts of Venice."""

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
    """Set up a game for 2 to 5 players. House rules: `neutral=True`, `blue3="rank"`."""
    return _game.new_game("rialto", players, seed, position, rules)


def score_sheet(path: str | os.PathLike[str]) -> _result.Result:
    """Score the end of a real game from a CSV or xlsx file."""
    return _result.score_sheet("rialto", path, {})
