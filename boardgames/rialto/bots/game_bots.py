"""The bots of Rialto, as shared code reaches them."""

from boardgames.analysis.game_bots import GameBots
from boardgames.core.paths import read_data
from boardgames.rialto.bots.coach_estimate import coach_estimate
from boardgames.rialto.bots.expert import Expert
from boardgames.rialto.bots.heuristic import candidates, heuristic
from boardgames.rialto.bots.reasons import reasons
from boardgames.rialto.bots.sampling import sampler
from boardgames.rialto.bots.search_guess import search_guess

BOTS = GameBots(
    sampler=sampler,
    heuristic=heuristic,
    candidates=candidates,
    expert=Expert(read_data("rialto", "expert.toml")),
    search_budget=60,
    search_guess=search_guess,
    coach_estimate=coach_estimate,
    reasons=reasons,
)
