"""The frames of Rialto: every bid, and where the points came from."""

from collections import Counter
from collections.abc import Sequence

from boardgames.core.events import Event
from boardgames.core.frames import Frame, Rows
from boardgames.rialto.engine.state import State

_NEW_ROUND = "rialto.round.began"


def bids(events: Sequence[Event], state: State) -> Rows:
    """In the order laid down. Nobody has won a stage until its winner is announced."""
    begun = (event.facts["round"] - 1 for event in events if event.key == _NEW_ROUND)
    number = next(begun, state.round)
    laid = {}
    for event in events:
        facts = event.facts
        if event.key == _NEW_ROUND:
            number = facts["round"]
        elif "bid" in facts:
            bid = {"round": number, "stage": facts["kind"], "player": facts["who"]}
            laid[tuple(bid.values())] = bid | {"strength": facts["strength"], "won": False}
        elif "strengths" in facts and "who" in facts:
            laid[number, facts["kind"], facts["who"]]["won"] = True
    return list(laid.values())


def points(events: Sequence[Event], state: State) -> Rows:
    """By player and source, in the order that the sources first scored. "start" comes first."""
    gains: Counter[tuple[str, str]] = Counter()
    for event in events:
        if (facts := event.facts).get("points"):
            gains[facts["who"], facts["source"]] += facts["points"]
    now = state.totals or [board.points for board in state.boards]
    starts = {
        (player, "start"): now[seat] - sum(n for (who, _), n in gains.items() if who == player)
        for seat, player in enumerate(state.players)
        if seat != state.neutral
    }
    return [
        {"player": player, "source": source, "points": total}
        for (player, source), total in (starts | gains).items()
    ]


FRAMES = {
    "bids": Frame({"round": int, "stage": str, "player": str, "strength": int, "won": bool}, bids),
    "points": Frame({"player": str, "source": str, "points": int}, points),
}
