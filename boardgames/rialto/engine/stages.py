"""What a bid buys in each of the six stages. `bonus` is 1 for the winner and 0 for the rest."""

from msgspec.structs import replace

from boardgames.core.events import Log
from boardgames.core.moves import Move
from boardgames.core.parameters import unless_printed
from boardgames.rialto.engine.buildings import give_up, with_building
from boardgames.rialto.engine.components import DISTRICTS, TOP_VALUE, VALUE
from boardgames.rialto.engine.crossings import can_place, place_bridge, tell_gondola, with_gondola
from boardgames.rialto.engine.effects import advance_marker, score, with_councilmen
from boardgames.rialto.engine.neutral import neutral_act
from boardgames.rialto.engine.parameters import PRINTED
from boardgames.rialto.engine.state import State

RESERVE = "reserve"


def act(state: State, seat: int, log: Log[State]) -> State:
    bid = state.bids[seat]
    assert bid is not None
    if not bid.strength:
        if state.stage == "bridge" and seat != state.neutral and (lost := state.box.pass_penalty):
            facts = unless_printed(PRINTED, pass_penalty=lost)
            return score(state, seat, -lost, "bridge", log, "rialto.bridge.missed", **facts)
        return state
    is_neutral = seat == state.neutral
    action = neutral_act if is_neutral and state.stage != "doge" else _ACTIONS[state.stage]
    return action(state, seat, bid.strength, int(seat == state.winner), log)


def _doge(state: State, seat: int, strength: int, bonus: int, log: Log[State]) -> State:
    before = state.boards[seat].doge
    after = before + strength + bonus
    state = advance_marker(state, seat, strength + bonus)
    who, place = state.players[seat], state.doge_order.index(seat) + 1
    key = "rialto.doge.advanced" + "-bonus" * bonus
    log(
        state, key, who=who, strength=strength, bonus=bonus, before=before, after=after, place=place
    )
    under = [state.players[s] for s in state.doge_order[place:] if state.boards[s].doge == after]
    if under:
        log(state, "rialto.doge-order.on-top", who=who, under=under, space=after)
    return state


def _gold(state: State, seat: int, strength: int, bonus: int, log: Log[State]) -> State:
    board = state.boards[seat]
    after = board.gold + strength + bonus
    state = state.with_board(seat, replace(board, gold=after))
    key, who = "rialto.gold.gained" + "-bonus" * bonus, state.players[seat]
    log(state, key, who=who, strength=strength, bonus=bonus, before=board.gold, after=after)
    return state


def _building(state: State, seat: int, strength: int, bonus: int, log: Log[State]) -> State:
    state = replace(state, allowance=strength + bonus).asking(seat, "build")
    key, who = "rialto.building.allowed" + "-bonus" * bonus, state.players[seat]
    log(state, key, who=who, strength=strength, bonus=bonus, allowance=state.allowance)
    return state


def build(state: State, seat: int, move: Move, log: Log[State]) -> State:
    who, allowance = state.players[seat], state.allowance
    if move == "done":
        state = replace(state, allowance=0)
        log(state, "rialto.building.done", who=who, allowance=allowance)
        return state
    building = move.args[0]
    if "return" in move.args:
        old = move.args[2]
        state = state.with_board(seat, give_up(state.boards[seat], old))
        key = "rialto.hand-back.returned"
        state = score(state, seat, VALUE[old], "returned", log, key, building=old)
    value = VALUE[building]
    left = allowance - value if value == TOP_VALUE else 0
    state = state.with_board(seat, with_building(state.boards[seat], building))
    state = replace(state, allowance=left)
    key = "rialto.building.built-on" if left else "rialto.building.built"
    log(state, key, who=who, building=building, value=value, allowance=allowance, left=left)
    return state.asking(seat, "build") if left else state


def _bridge(state: State, seat: int, strength: int, bonus: int, log: Log[State]) -> State:
    key = "rialto.bridge.scored" + "-bonus" * bonus
    state = score(state, seat, strength + bonus, "bridge", log, key, strength=strength, bonus=bonus)
    return state.asking(seat, "bridge") if bonus and can_place(state, seat, log) else state


def lay_bridge(state: State, seat: int, move: Move, log: Log[State]) -> State:
    first, second = move.args
    return place_bridge(state, seat, (first, second), log, "rialto.bridge.placed")


def _gondola(state: State, seat: int, strength: int, bonus: int, log: Log[State]) -> State:
    board = state.boards[seat]
    count = min(strength, board.supply)
    if count:
        before, after = board.reserve, board.reserve + count
        state = state.with_board(seat, replace(board, reserve=after))
        who = state.players[seat]
        log(state, "rialto.gondola.recruited", who=who, count=count, before=before, after=after)
    if count < strength:
        key = "rialto.gondola.lacked"
        state = score(state, seat, strength - count, "supply", log, key, strength=strength)
    return state.asking(seat, "gondola") if bonus and can_place(state, seat, log) else state


def lay_gondola(state: State, seat: int, move: Move, log: Log[State]) -> State:
    district, other = move.args
    link, board = (district, other), state.boards[seat]
    state = with_gondola(state, link)
    if board.supply:
        state = state.with_board(seat, with_councilmen(board, district, 1))
        tell_gondola(state, seat, link, log, "rialto.gondola.placed")
        return state
    tell_gondola(state, seat, link, log, "rialto.empty-supply.placed")
    state = score(state, seat, 1, "supply", log, "rialto.empty-supply.scored")
    return _offer_send(state, seat, district, 1)


def _councilman(state: State, seat: int, strength: int, bonus: int, log: Log[State]) -> State:
    board, district, who = state.boards[seat], state.district, state.players[seat]
    due = strength + bonus
    count = min(due, board.reserve)
    board = with_councilmen(replace(board, reserve=board.reserve - count), district, count)
    state = state.with_board(seat, board)
    log(
        state,
        "rialto.councilman." + ("placed" if count == due else "short") + "-bonus" * bonus,
        who=who,
        strength=strength,
        bonus=bonus,
        due=due,
        count=count,
        lacking=due - count,
        district=district,
        present=board.present(district),
    )
    return _offer_send(state, seat, district, due - count)


def origins(state: State, seat: int, destination: str | None) -> list[str]:
    """Where a councilman may be sent from. In stage F the reserve is empty by now."""
    board = state.boards[seat]
    places = zip((RESERVE, *DISTRICTS), (board.reserve, *board.councilmen), strict=True)
    return [place for place, count in places if count and place != destination]


def _offer_send(state: State, seat: int, destination: str | None, count: int) -> State:
    if count and origins(state, seat, destination):
        return replace(state, destination=destination, allowance=count).asking(seat, "send")
    return replace(state, destination=None, allowance=0)


def send_rule(state: State) -> str:
    return "rialto.empty-supply" if state.stage == "gondola" else "rialto.councilman"


def send(state: State, seat: int, move: Move, log: Log[State]) -> State:
    who, board, district = state.players[seat], state.boards[seat], state.destination
    assert district is not None
    if move == "done":
        log(state, f"{send_rule(state)}.done", who=who, district=district)
        return _offer_send(state, seat, district, 0)
    origin = move.args[0]
    if origin == RESERVE:
        board = replace(board, reserve=board.reserve - 1)
    else:
        board = with_councilmen(board, origin, -1)
    state = state.with_board(seat, with_councilmen(board, district, 1))
    log(state, f"{send_rule(state)}.sent", who=who, origin=origin, district=district)
    return _offer_send(state, seat, district, state.allowance - 1)


_ACTIONS = {
    "doge": _doge,
    "gold": _gold,
    "building": _building,
    "bridge": _bridge,
    "gondola": _gondola,
    "councilman": _councilman,
}
