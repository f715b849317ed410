"""Which moves are open. `refusals` says why any other is not."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache

from boardgames.core.moves import Move
from boardgames.rialto.engine.bids import bid_moves
from boardgames.rialto.engine.buildings import upgrade, usable
from boardgames.rialto.engine.components import ROOM, VALUE, Cards, Link
from boardgames.rialto.engine.setup import first_buildings
from boardgames.rialto.engine.stages import origins
from boardgames.rialto.engine.state import State, in_order

DONE, WAIT = Move("done"), Move("use yellow1")

as_move: Callable[[str], Move] = cache(Move)
"""One object for each move, which then splits its words only once."""


def legal_moves(state: State) -> tuple[Move, ...]:
    seat, decision = state.mover, state.decision
    if seat is None or decision is None:
        return ()
    if decision == "bid":
        bids = bid_moves(state.stage, state.boards[seat])
        return (*bids, WAIT) if may_wait(state, seat) else bids
    if decision == "discard":
        return _discards(state.boards[seat].hand)
    return tuple(map(as_move, _LISTS[decision](state, seat)))


def may_wait(state: State, seat: int) -> bool:
    board = state.boards[seat]
    has_tile = "yellow1" in board.buildings and "yellow1" in usable(board, "yellow")
    return has_tile and seat not in state.waited


def _first_buildings(state: State, seat: int) -> Iterator[str]:
    return (f"build {building}" for building in first_buildings(state))


def _rows(state: State, seat: int) -> Iterator[str]:
    return (f"row {row}" for row, taker in enumerate(state.takers, 1) if taker is None)


def _greens(state: State, seat: int) -> Iterable[str]:
    return _green_moves(usable(state.boards[seat], "green"), frozenset(state.leftover))


@lru_cache(maxsize=20_000)
def _green_moves(greens: tuple[str, ...], leftover: frozenset[str]) -> tuple[str, ...]:
    moves = []
    for building in dict.fromkeys(greens):
        if building == "green2":
            moves.append("use green2")
        else:
            moves.append(f"use {building} draw")
            moves += [f"use {building} take {card}" for card in in_order(leftover)]
    return (*moves, DONE)


@lru_cache(maxsize=20_000)
def _discards(hand: Cards) -> tuple[Move, ...]:
    return tuple([as_move(f"discard {card}") for card in dict.fromkeys(hand)])


def _builds(state: State, seat: int) -> Iterator[str]:
    owned = state.boards[seat].buildings
    for building, left in state.stock.items():
        if VALUE[building] > state.allowance:
            continue
        if len(owned) == ROOM:
            returns = (old for old in dict.fromkeys(owned) if left or old == building)
            yield from (f"build {building} return {old}" for old in returns)
        elif left:
            yield f"build {building}"
    yield DONE


def _crossings(state: State, seat: int) -> Iterator[str]:
    for link in state.free_links:
        yield from _both_ways(state.decision, link)


@cache
def _both_ways(verb: str, link: Link) -> tuple[str, str]:
    return f"{verb} {link[0]} {link[1]}", f"{verb} {link[1]} {link[0]}"


def _sends(state: State, seat: int) -> Iterator[str]:
    yield from (f"send {origin}" for origin in origins(state, seat, state.destination))
    yield DONE


def _blues(state: State, seat: int) -> Iterator[str]:
    board = state.boards[seat]
    for building in dict.fromkeys(usable(board, "blue")):
        if building == "blue1":
            stock = state.stock
            for old in dict.fromkeys(board.buildings):
                if (new := upgrade(old)) and stock[new]:
                    yield f"use blue1 {old}"
        else:
            yield f"use {building}"
    yield DONE


_LISTS: dict[str, Callable[[State, int], Iterable[str]]] = {
    "first-building": _first_buildings,
    "row": _rows,
    "green": _greens,
    "build": _builds,
    "bridge": _crossings,
    "gondola": _crossings,
    "send": _sends,
    "blue": _blues,
}
