"""Rialto, as the shared frame sees it."""

from boardgames.core.language import say
from boardgames.core.ruleset import Moment, Ruleset
from boardgames.rialto.engine import house_rules, moves, play, position, refusals, report, scoring
from boardgames.rialto.engine.components import LETTERS, STAGES, STARTING_GOLD
from boardgames.rialto.engine.parameters import PARAMETERS
from boardgames.rialto.engine.state import State, mask, to_move
from boardgames.rialto.engine.wording import describe

_PHASES = {"draft": 1, **dict.fromkeys(STAGES, 2), "blue": 3}

_DRAWS = ("row", "green1", "green3", "green4")
_SECRETS = {
    **{f"rialto.{rule}.drew": ("cards",) for rule in _DRAWS},
    "rialto.hand-limit.discarded": ("card",),
}


def _moment(state: State) -> Moment:
    return Moment(round=state.round, phase=_PHASES.get(state.stage), stage=state.stage)


def _headings(state: State) -> tuple[str, ...]:
    stage = state.stage
    if stage not in _PHASES:
        return (say(f"rialto.heading.{stage}"),)
    number = say("rialto.heading.round", round=state.round)
    if stage not in STAGES:
        return number, say(f"rialto.heading.{stage}")
    name = say("rialto.heading.stage", letter=LETTERS[stage], kind=stage)
    return number, say("rialto.heading.bidding"), name


RULESET: Ruleset[State] = Ruleset(
    name="rialto",
    player_counts=range(min(STARTING_GOLD), max(STARTING_GOLD) + 1),
    read_rules=house_rules.read_rules,
    start=position.start,
    to_move=to_move,
    legal_moves=moves.legal_moves,
    check=refusals.check,
    apply=play.apply,
    scores=scoring.scores,
    winners=scoring.winners,
    report=report.report,
    position=report.position,
    moment=_moment,
    headings=_headings,
    mask=mask,
    secrets=_SECRETS,
    describe=describe,
    parameters=PARAMETERS,
    in_force=house_rules.in_force,
)
