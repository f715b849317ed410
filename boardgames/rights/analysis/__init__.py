"""Exact answers for Rights."""

from boardgames.rights.analysis.endgame import solve_endgame
from boardgames.rights.analysis.odds import ownership_odds

__all__ = ["ownership_odds", "solve_endgame"]
