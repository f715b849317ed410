"""Where the charts found these."""

from boardgames.rialto.draw.scene import bid_status, bidding_order, stage_title

__all__ = ["bid_status", "bidding_order", "stage_title"]
