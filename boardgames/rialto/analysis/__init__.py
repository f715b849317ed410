"""Exact answers for Rialto."""

from boardgames.rialto.analysis.auction import solve_auction
from boardgames.rialto.analysis.odds import outbid_odds

__all__ = ["outbid_odds", "solve_auction"]
