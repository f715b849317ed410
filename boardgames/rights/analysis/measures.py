"""What a playtest of Rights counts, besides what it counts in any game."""

from boardgames.analysis.playtest.measures import Measures
from boardgames.rights.engine.moves import PAY

MEASURES: Measures = {
    "refusals": lambda end: end.moves.count(PAY),
    "offers": lambda end: sum(move.verb == "offer" for move in end.moves),
}
