"""What a playtest reads from a finished game. A game's spec adds measures of its own."""

from collections.abc import Callable, Mapping
from itertools import groupby
from typing import TypeAlias

from boardgames.core.game import Game
from boardgames.core.spec import find_spec

Measures: TypeAlias = Mapping[str, Callable[[Game], float]]
"""The label of one called "lead changes" is the sentence `playtest.measure.lead-changes`."""

FIRST_SEAT, SKILL = "first seat wins", "skill"
SHARES = (FIRST_SEAT, SKILL)
SLIPS = 0.25
"""Skill is a bot's share of the wins among copies of it that play this share of moves at random."""


def _first_seat_wins(end: Game) -> float:
    winners = end.winners
    return (end.players[0] in winners) / len(winners)


def _margin(end: Game) -> float:
    """Of the best score over the next."""
    scores = end.scores
    *_, second, best = sorted(scores[player] for player in end.players)
    return best - second


def _lead_changes(game: Game) -> float:
    """By what final scoring would give after each move. A tie leaves the lead where it was."""
    leaders = []
    while True:
        scores = game.scores
        first, second, *_ = sorted(game.players, key=scores.__getitem__, reverse=True)
        if scores[first] > scores[second]:
            leaders.append(first)
        if not game.move_count:
            return max(len(list(groupby(leaders))) - 1, 0)
        game = game.at(-1)


def measures_of(game: str) -> Measures:
    return {
        FIRST_SEAT: _first_seat_wins,
        "moves": lambda end: end.move_count,
        "margin": _margin,
        "lead changes": _lead_changes,
        **find_spec(game).measures(),
    }
