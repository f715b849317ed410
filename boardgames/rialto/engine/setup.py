"""The one choice at set-up: a first building."""

from msgspec.structs import replace

from boardgames.core.events import Log
from boardgames.core.moves import Move
from boardgames.rialto.engine.buildings import with_building
from boardgames.rialto.engine.components import ROOM, VALUE
from boardgames.rialto.engine.state import State


def begin_setup(state: State, log: Log[State]) -> State:
    last_to_first = tuple(sorted(state.players_in_order, reverse=True))
    return replace(state, step="first-buildings", queue=last_to_first)


def first_buildings(state: State) -> tuple[str, ...]:
    """Rule 11: with 2 or 3 players each may be taken once; with 4 or 5, twice."""
    most = 1 if len(state.players_in_order) <= 3 else 2
    return tuple(
        building
        for building, left in state.stock.items()
        if VALUE[building] == 1 and left and state.first_buildings.count(building) < most
    )


def offer_first_building(state: State, seat: int, log: Log[State]) -> State:
    if len(state.boards[seat].buildings) < ROOM and first_buildings(state):
        return state.asking(seat, "first-building")
    state = replace(state, fresh=False)  # Only a position made by hand gets here.
    log(state, "rialto.first-building.none", who=state.players[seat])
    return state


def take_first_building(state: State, seat: int, move: Move, log: Log[State]) -> State:
    building = move.args[0]
    state = state.with_board(seat, with_building(state.boards[seat], building))
    state = replace(state, first_buildings=(*state.first_buildings, building))
    log(state, "rialto.first-building.took", who=state.players[seat], building=building)
    return state
