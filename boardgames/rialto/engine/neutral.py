"""The neutral rival of a two-player game, which makes no choices."""

from boardgames.core.events import Log
from boardgames.rialto.engine.components import JOKER, Cards
from boardgames.rialto.engine.crossings import can_place, place_bridge, tell_gondola, with_gondola
from boardgames.rialto.engine.effects import with_councilmen
from boardgames.rialto.engine.state import Bid, State


def neutral_bid(kind: str, hand: Cards) -> Bid:
    """Rule 38: all that it has of the kind. Its Jokers are councilmen, even alone."""
    cards = hand.count(kind)
    jokers = hand.count(JOKER) if kind == "councilman" else 0
    return Bid(kind, cards, jokers, strength=cards + jokers)


def neutral_act(state: State, seat: int, strength: int, bonus: int, log: Log[State]) -> State:
    """Rules 39 and 40, for stages B to F. In stage A it advances like anyone."""
    who, kind = state.players[seat], state.stage
    if kind == "councilman":
        count, district = strength + bonus, state.district
        state = state.with_board(seat, with_councilmen(state.boards[seat], district, count))
        key = "rialto.neutral-acts.placed" + "-bonus" * bonus
        log(state, key, who=who, strength=strength, bonus=bonus, count=count, district=district)
    elif not bonus or kind in ("gold", "building"):
        log(state, "rialto.neutral-acts.nothing" + "-bonus" * bonus, who=who, kind=kind)
    elif can_place(state, seat, log):
        state = _place_on_target(state, seat, log)
    return state


def _place_on_target(state: State, seat: int, log: Log[State]) -> State:
    link = state.target
    assert link is not None
    if state.stage == "bridge":
        return place_bridge(state, seat, link, log, "rialto.neutral-target.bridge")
    board = with_councilmen(state.boards[seat], link[0], 1)
    state = with_gondola(state, link).with_board(seat, board)
    tell_gondola(state, seat, link, log, "rialto.neutral-target.gondola")
    return state
