"""Exact answers for Rialto."""

from boardgames.analysis.rialto.auction import solve_auction
from boardgames.analysis.rialto.odds import outbid_odds

__all__ = ["outbid_odds", "solve_auction"]
