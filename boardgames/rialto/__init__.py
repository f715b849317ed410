"""Rialto: draft cards, bid them in six stages, and win the districts of Venice."""

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from boardgames.core import game as _game

if TYPE_CHECKING:
    from boardgames.sheets.result import Result

__all__ = ["new_game", "score_sheet"]


def new_game(
    players: Sequence[str],
    seed: int | None = None,
    *,
    position: Mapping[str, Any] | None = None,
    **rules: Any,
) -> _game.Game:
    """Set up a game for 2 to 5 players.

    House rules: `neutral=True`, `blue3="rank"`, `row`, `hidden_draw`, `hand_limit`, `side_bonus`,
    `pass_penalty` and `payout`.
    """
    return _game.new_game("rialto", players, seed, position, rules)


def score_sheet(
    path: str | os.PathLike[str], *, encoding: str | None = None, **rules: Any
) -> "Result":
    """Score the end of a real game from a CSV or xlsx file. House rules are keywords."""
    from boardgames.sheets import result  # Not for those who only play.

    return result.score_sheet("rialto", path, rules, encoding)
