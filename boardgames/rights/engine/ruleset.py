"""Rights, as the shared frame sees it."""

from boardgames.core.language import say
from boardgames.core.ruleset import Moment, Ruleset
from boardgames.rights.engine import house_rules, moves, play, position, scoring
from boardgames.rights.engine.parameters import PARAMETERS
from boardgames.rights.engine.state import PLAYER_COUNTS, State, mask, to_move
from boardgames.rights.engine.wording import describe


def _moment(state: State) -> Moment:
    return Moment(turn=state.turn)


def _headings(state: State) -> tuple[str, ...]:
    if state.mover is None:
        return (say("rights.heading.scoring"),)
    return (say("rights.heading.turn" if state.turn else "rights.heading.setup", turn=state.turn),)


RULESET: Ruleset[State] = Ruleset(
    name="rights",
    player_counts=PLAYER_COUNTS,
    read_rules=house_rules.read_rules,
    start=position.start,
    to_move=to_move,
    legal_moves=moves.legal_moves,
    check=moves.check,
    apply=play.apply,
    scores=scoring.scores,
    winners=scoring.winners,
    report=position.report,
    position=position.position,
    moment=_moment,
    headings=_headings,
    mask=mask,
    secrets={"rights.draw.drew": ("card",)},
    describe=describe,
    parameters=PARAMETERS,
    in_force=house_rules.in_force,
)
