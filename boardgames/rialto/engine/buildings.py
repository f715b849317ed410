"""Owning and using buildings, and phase III, in which the blue ones work."""

from functools import lru_cache

from msgspec.structs import replace

from boardgames.core.events import Log
from boardgames.core.moves import Move
from boardgames.rialto.engine.components import COLOUR, TOP_VALUE, VALUE
from boardgames.rialto.engine.effects import advance_marker, score
from boardgames.rialto.engine.state import Board, State, in_order, without

BLUE4_POINTS = 3


def usable(board: Board, colour: str) -> tuple[str, ...]:
    """Rule 13: the tiles of a colour that are unused this round, given gold to pay for one."""
    return _unused(board.buildings, board.used, colour) if board.gold else ()


@lru_cache(maxsize=20_000)
def _unused(buildings: tuple[str, ...], used: tuple[str, ...], colour: str) -> tuple[str, ...]:
    return tuple([tile for tile in without(buildings, used) if COLOUR[tile] == colour])


def pay_for(board: Board, building: str) -> Board:
    return replace(board, gold=board.gold - 1, used=in_order((*board.used, building)))


def with_building(board: Board, building: str) -> Board:
    return replace(board, buildings=in_order((*board.buildings, building)))


def give_up(board: Board, building: str) -> Board:
    """Rule 14: of several copies, one that was used this round goes first."""
    used = without(board.used, [building]) if building in board.used else board.used
    return replace(board, buildings=without(board.buildings, [building]), used=used)


def upgrade(building: str) -> str | None:
    """What blue1 would give for a tile."""
    value = VALUE[building]
    return f"{COLOUR[building]}{value + 1}" if value < TOP_VALUE else None


def begin_blues(state: State, log: Log[State]) -> State:
    state = replace(state, step="blues", queue=state.players_in_order)
    log(state, "rialto.blues.began", order=[state.players[seat] for seat in state.queue])
    return state


def offer_blues(state: State, seat: int, log: Log[State]) -> State:
    return state.asking(seat, "blue") if usable(state.boards[seat], "blue") else state


def use_blue(state: State, seat: int, move: Move, log: Log[State]) -> State:
    if move == "done":
        log(state, "rialto.blues.done", who=state.players[seat])
        return state
    building = move.args[0]
    state = state.with_board(seat, pay_for(state.boards[seat], building))
    if building == "blue1":
        state = _blue1(state, seat, move.args[1], log)
    elif building == "blue2":
        state = _blue2(state, seat, log)
    elif building == "blue3":
        state = _blue3(state, seat, log)
    else:
        state = score(state, seat, BLUE4_POINTS, "blue", log, "rialto.blue4.used")
    return offer_blues(state, seat, log)


def _blue1(state: State, seat: int, old: str, log: Log[State]) -> State:
    new = upgrade(old)
    assert new is not None
    board = with_building(give_up(state.boards[seat], old), new)
    state = state.with_board(seat, replace(board, used=in_order((*board.used, new))))
    log(state, "rialto.blue1.used", who=state.players[seat], old=old, new=new)
    return state


def _blue2(state: State, seat: int, log: Log[State]) -> State:
    board = state.boards[seat]
    if not board.supply:
        return score(state, seat, 2, "blue", log, "rialto.blue2.no-supply")
    state = state.with_board(seat, replace(board, reserve=board.reserve + 1))
    return score(state, seat, 1, "blue", log, "rialto.blue2.used", reserve=board.reserve + 1)


def _blue3(state: State, seat: int, log: Log[State]) -> State:
    space = state.boards[seat].doge
    if state.box.blue3 == "rank":
        key, spaces = "rialto.blue3-rank.used", state.doge_order.index(seat) + 1
    else:
        key, spaces = "rialto.blue3.used" if space else "rialto.blue3-zero.stayed", space
    if spaces:
        state = advance_marker(state, seat, spaces)
    who, place = state.players[seat], state.doge_order.index(seat) + 1
    log(state, key, who=who, spaces=spaces, before=space, after=space + spaces, place=place)
    return state
