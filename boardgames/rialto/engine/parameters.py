"""The numbers and switches of Rialto that a house rule may change. The defaults are as printed."""

from boardgames.core.parameters import Number, Shares, Switch

PARAMETERS = (
    Number("row", ("rialto.round",), default=6, low=3, high=8),
    Number("hidden_draw", ("rialto.row",), default=2, low=0, high=4),
    Number("hand_limit", ("rialto.hand-limit",), default=7, low=4, high=12),
    Number("side_bonus", ("rialto.side-bonus", "rialto.map"), default=5, low=0, high=20),
    Number("pass_penalty", ("rialto.bridge", "rialto.below-zero"), default=1, low=0, high=5),
    Shares("payout", ("rialto.districts",), default="halves", low=0, high=100, places=5),
    Switch("neutral", ("rialto.neutral",), default=False, other=True, format=1),
    Switch("blue3", ("rialto.blue3-rank",), default="double", other="rank", format=1),
)
PRINTED = {parameter.key: parameter.default for parameter in PARAMETERS}
