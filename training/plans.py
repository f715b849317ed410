"""How each game's expert is trained."""

from boardgames.rialto.analysis.habits import HABITS as RIALTO_HABITS
from boardgames.rialto.bots.expert import Expert as RialtoExpert
from boardgames.rights.analysis.habits import HABITS as RIGHTS_HABITS
from boardgames.rights.bots.expert import Expert as RightsExpert
from training.evolution import Plan

PLANS = {
    "rights": Plan(
        "rights",
        RightsExpert,
        RIGHTS_HABITS,
        tables=((3, {}), (3, {}), (4, {}), (3, {}), (3, {}), (5, {})),
        generations=72,
        cooling=100,
        population=24,
        deals=360,
        pool_share=0.85,
        clear_lead=6,
    ),
    "rialto": Plan(
        "rialto",
        RialtoExpert,
        RIALTO_HABITS,
        tables=((2, {}), (3, {}), (4, {}), (3, {}), (5, {}), (2, {"neutral": True}), (3, {})),
        generations=64,
        cooling=250,
        population=48,
        deals=7,
        pool_share=0.3,
        clear_lead=40,
    ),
}
