"""The order of play: each step goes round the table, and its end opens the next."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from boardgames.core.events import Log, ignore
from boardgames.core.moves import Move
from boardgames.rialto.engine import bidding, buildings, draft, setup, stages
from boardgames.rialto.engine.components import ROUNDS, STAGES
from boardgames.rialto.engine.crossings import award_sides
from boardgames.rialto.engine.scoring import score_game
from boardgames.rialto.engine.state import State


def apply(state: State, move: Move, log: Log[State]) -> State:
    seat, decision = state.mover, state.decision
    assert seat is not None and decision is not None
    state = replace(state, mover=None, decision=None, fresh=False)
    if log is ignore:
        return _carry_on(_ANSWERS[decision](state, seat, move, log), log)
    return run(lambda log: _ANSWERS[decision](state, seat, move, log), log)


def run(first: Callable[[Log[State]], State], log: Log[State]) -> State:
    """Do `first`, then all that follows by itself, up to the next decision."""
    told: list[tuple[State, str, dict[str, Any]]] = []

    def hold(state: State, key: str, /, **facts: Any) -> None:
        told.append((state, key, facts))

    state = _carry_on(first(hold), hold)
    # Who is asked next is known only now, and the table of the last event must show it.
    _, last_key, last_facts = told.pop()
    for earlier, key, facts in told:
        log(earlier, key, **facts)
    log(state, last_key, **last_facts)
    return state


def _carry_on(state: State, log: Log[State]) -> State:
    while state.step and not state.decision:
        take_turn, finish = _STEPS[state.step]
        if queue := state.queue:
            state = take_turn(replace(state, queue=queue[1:]), queue[0], log)
        else:
            state = finish(state, log)
    return state


def begin_stage(state: State, log: Log[State]) -> State:
    """Open the stage that a position names."""
    if state.stage not in STAGES:
        return _OPENINGS[state.stage](state, log)
    assert state.lead is not None
    return bidding.begin_bids(state, state.lead, log, "rialto.lead.placed")


def _open(state: State, stage: str) -> State:
    return replace(state, stage=stage, fresh=True, step=None)


def _after_setup(state: State, log: Log[State]) -> State:
    return draft.begin_draft(_open(replace(state, first_buildings=()), "draft"), log)


def _after_draft(state: State, log: Log[State]) -> State:
    state = _open(draft.end_draft(state, log), STAGES[0])
    return bidding.begin_bids(state, state.doge_order[0], log, "rialto.lead.first")


def _after_stage(state: State, log: Log[State]) -> State:
    """Rule 20: the winner leads the next stage; if nobody bid, the leader does again."""
    if state.stage in ("gondola", "councilman"):
        state = award_sides(state, log)
    if state.stage == STAGES[-1]:
        return buildings.begin_blues(_open(bidding.clear_bids(state), "blue"), log)
    if state.winner is None:
        lead, key = state.lead, "rialto.lead.again"
    else:
        lead, key = state.winner, "rialto.lead.winner"
    assert lead is not None
    following = STAGES[STAGES.index(state.stage) + 1]
    return bidding.begin_bids(_open(bidding.clear_bids(state), following), lead, log, key)


def _after_round(state: State, log: Log[State]) -> State:
    spent = sum(len(board.used) for board in state.boards)
    if spent:
        boards = tuple(replace(board, used=()) for board in state.boards)
        state = replace(state, boards=boards, fresh=False)
        log(state, "rialto.using.refreshed", round=state.round, count=spent)
    if state.round == ROUNDS:
        return score_game(_open(state, "end"), log)
    return draft.begin_draft(_open(replace(state, round=state.round + 1), "draft"), log)


_OPENINGS = {
    "setup": setup.begin_setup,
    "draft": draft.begin_draft,
    "blue": buildings.begin_blues,
    "end": score_game,
}

# For each step: what happens on a seat's turn, and what happens once all have had theirs.
_STEPS = {
    "first-buildings": (setup.offer_first_building, _after_setup),
    "rows": (draft.offer_rows, draft.begin_greens),
    "greens": (draft.offer_greens, _after_draft),
    "bids": (bidding.offer_bid, bidding.resolve),
    "actions": (stages.act, _after_stage),
    "blues": (buildings.offer_blues, _after_round),
}

_ANSWERS = {
    "first-building": setup.take_first_building,
    "row": draft.take_row,
    "green": draft.use_green,
    "discard": draft.discard,
    "bid": bidding.take_turn,
    "build": stages.build,
    "bridge": stages.lay_bridge,
    "gondola": stages.lay_gondola,
    "send": stages.send,
    "blue": buildings.use_blue,
}
