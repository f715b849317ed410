"""Small changes that several rules share."""

from typing import Any

from msgspec.structs import replace

from boardgames.core.events import Log, ignore
from boardgames.core.shuffle import shuffled
from boardgames.rialto.engine.components import DISTRICTS, Cards
from boardgames.rialto.engine.state import Board, State, in_order, put

_SHUFFLES_PER_ROUND = 100


def score(
    state: State, seat: int, points: int, source: str, log: Log[State], key: str, **facts: Any
) -> State:
    """Change a player's points, and tell it as the event `key`."""
    board = state.boards[seat]
    after = board.points + points
    state = state.with_board(seat, replace(board, points=after))
    if log is not ignore:
        who, before = state.players[seat], board.points
        log(state, key, who=who, points=points, source=source, before=before, after=after, **facts)
    return state


def advance_marker(state: State, seat: int, spaces: int) -> State:
    """Rule 12: a marker that moves lands on top of any that are already there."""
    board = state.boards[seat]
    space = board.doge + spaces
    ahead = [other for other in state.doge_order if state.boards[other].doge > space]
    behind = [other for other in state.doge_order[len(ahead) :] if other != seat]
    boards = put(state.boards, seat, replace(board, doge=space))
    return replace(state, boards=boards, doge_order=(*ahead, seat, *behind))


def with_councilmen(board: Board, district: str, change: int) -> Board:
    index = DISTRICTS.index(district)
    councilmen = put(board.councilmen, index, board.councilmen[index] + change)
    return replace(board, councilmen=councilmen)


def with_cards(board: Board, cards: Cards) -> Board:
    return replace(board, hand=in_order(board.hand + cards))


def take_from_deck(state: State, count: int, log: Log[State]) -> tuple[State, Cards]:
    """Rule 16. Shuffling the discards in first, under the last few cards, deals the same cards."""
    left, discards = len(state.deck), state.discards
    if left < count and discards:
        # Numbered within the round, so that a game restarted from a position shuffles alike.
        number = state.round * _SHUFFLES_PER_ROUND + state.reshuffles
        deck = state.deck + shuffled(discards, state.seed, number)
        state = replace(state, deck=deck, discards=(), reshuffles=state.reshuffles + 1)
        log(state, "rialto.reshuffle.shuffled", needed=count, left=left, count=len(discards))
    if len(state.deck) < count:
        log(state, "rialto.no-cards.short", needed=count, left=len(state.deck))
    return replace(state, deck=state.deck[count:]), state.deck[:count]


def draw(state: State, seat: int, count: int, log: Log[State], key: str, **facts: Any) -> State:
    """Draw into a hand, and tell it as the event `key`."""
    state, cards = take_from_deck(state, count, log)
    state = state.with_board(seat, with_cards(state.boards[seat], cards))
    log(state, key, who=state.players[seat], count=len(cards), cards=cards, **facts)
    return state
