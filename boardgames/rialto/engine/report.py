"""A state as plain data, under the keys of a scenario's `[position]`."""

from typing import Any

from boardgames.rialto.engine.components import DISTRICTS, STAGES
from boardgames.rialto.engine.position import NEUTRAL_KEYS
from boardgames.rialto.engine.state import HIDDEN_TILE, State


def report(state: State) -> dict[str, Any]:
    """In a masked state, hidden cards are counts and each hidden bridge is an empty list."""
    names = [str(name) for name in state.players]
    data: dict[str, Any] = {
        "round": state.round,
        "stage": state.stage,
        "lead": names[state.doge_order[0] if state.lead is None else state.lead],
        "districts": list(state.districts),
        "doge_order": [names[seat] for seat in state.doge_order],
        "bridges": [[] if tile == HIDDEN_TILE else list(tile) for tile in state.bridges],
        "links": [dict(zip(each.link, each.ends, strict=True)) for each in state.crossings],
        "side_bonuses": list(state.side_bonuses),
        "deck": len(state.deck) if state.masked else list(state.deck),
        "discards": len(state.discards) if state.masked else list(state.discards),
        "players": {name: _report_board(state, seat) for seat, name in enumerate(names)},
    }
    if state.stage == "draft":
        data["rows"] = [list(row) for row in state.rows]
    if state.stage in STAGES:
        data["bids"] = {names[seat]: list(bid.laid) for seat, bid in enumerate(state.bids) if bid}
    return data


def _report_board(state: State, seat: int) -> dict[str, Any]:
    board = state.boards[seat]
    data = {
        "hand": len(board.hand) if state.hides_hand(seat) else sorted(board.hand),
        "gold": board.gold,
        "points": board.points,
        "doge": board.doge,
        "reserve": board.reserve,
        "buildings": sorted(board.buildings),
        "used": sorted(board.used),
        "councilmen": {name: board.present(name) for name in DISTRICTS if board.present(name)},
    }
    return {key: data[key] for key in NEUTRAL_KEYS} if seat == state.neutral else data


def position(state: State) -> dict[str, Any] | None:
    if not state.fresh:
        return None
    return {key: value for key, value in report(state).items() if key not in ("rows", "bids")}
