"""What a playtest of Rialto counts, besides what it counts in any game."""

from boardgames.analysis.playtest.measures import Measures
from boardgames.core.game import Game
from boardgames.rialto.engine.components import DISTRICTS


def _players_in_a_district(end: Game) -> float:
    """How many have a councilman there, on average. Neutral is no player."""
    boards = end.table.state.boards[: len(end.players)]
    return sum(count > 0 for board in boards for count in board.councilmen) / len(DISTRICTS)


MEASURES: Measures = {"players in a district": _players_in_a_district}
