"""The bots of Rights, as shared code reaches them."""

from boardgames.analysis.game_bots import GameBots
from boardgames.core.paths import read_data
from boardgames.rights.bots.expert import Expert
from boardgames.rights.bots.heuristic import heuristic
from boardgames.rights.bots.reasons import reasons
from boardgames.rights.bots.sampling import sampler
from boardgames.rights.engine.moves import legal_moves
from boardgames.rights.engine.scoring import final_scores

BOTS = GameBots(
    sampler=sampler,
    heuristic=heuristic,
    candidates=legal_moves,
    expert=Expert(read_data("rights", "expert.toml")),
    search_budget=2000,
    search_guess=final_scores,
    reasons=reasons,
)
