"""The frames of Rights: coins turn by turn, and the fees of final scoring."""

from collections.abc import Sequence

from boardgames.core.events import Event
from boardgames.core.frames import Frame, Rows
from boardgames.rights.engine.state import State


def coins(events: Sequence[Event], state: State) -> Rows:
    """At the end of each turn, read backwards from now. Final scoring counts as one turn more."""
    turn, held = state.turn, dict(zip(state.players, state.coins, strict=True))
    by_turn = {turn: held}
    if state.purses:
        by_turn[turn + 1] = dict(zip(state.players, state.purses, strict=True))
    for event in reversed(events):
        if "before" in event.facts:
            held = held | {event.facts["who"]: event.facts["before"]}
        elif event.rule == "rights.draw":
            turn -= 1
            by_turn[turn] = held
    return [
        {"turn": turn, "player": player, "coins": count}
        for turn in sorted(by_turn)
        for player, count in by_turn[turn].items()
    ]


def payments(events: Sequence[Event], state: State) -> Rows:
    """The amount is what the payee gets: the box makes up what the payer lacks."""
    fees = (event.facts for event in events if "fee" in event.facts)
    return [
        {"pattern": fee["pattern"], "payer": fee["who"], "payee": fee["to"], "amount": fee["fee"]}
        for fee in fees
    ]


FRAMES = {
    "coins": Frame({"turn": int, "player": str, "coins": int}, coins),
    "payments": Frame({"pattern": int, "payer": str, "payee": str, "amount": int}, payments),
}
