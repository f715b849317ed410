"""Exact answers for Rights."""

from boardgames.analysis.rights.endgame import solve_endgame
from boardgames.analysis.rights.odds import ownership_odds

__all__ = ["ownership_odds", "solve_endgame"]
