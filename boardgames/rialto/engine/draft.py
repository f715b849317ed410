"""Phase I: take a row, use green buildings, and discard down to the limit."""

from msgspec.structs import replace

from boardgames.core.events import Log, ignore
from boardgames.core.moves import Move
from boardgames.rialto.engine.buildings import pay_for, usable
from boardgames.rialto.engine.components import GREEN_DRAW, NEUTRAL_HAND
from boardgames.rialto.engine.effects import draw, take_from_deck, with_cards
from boardgames.rialto.engine.state import Recall, State, put, without

EXTRA_LIMIT = {"green1": 0, "green2": 1, "green3": 1, "green4": 2}


def begin_draft(state: State, log: Log[State]) -> State:
    log(state, "rialto.round.began", round=state.round, district=state.district)
    count = len(state.players_in_order) + 1
    state, cards = take_from_deck(replace(state, fresh=False), count * state.box.row, log)
    rows = tuple(cards[row::count] for row in range(count))
    takers, recall = (None,) * count, Recall(((),) * len(state.players))
    state = replace(
        state, rows=rows, takers=takers, recall=recall, step="rows", queue=state.players_in_order
    )
    log(state, "rialto.round.dealt", rows=rows, count=count, players=count - 1, dealt=len(cards))
    return state


def offer_rows(state: State, seat: int, log: Log[State]) -> State:
    return state.asking(seat, "row")


def take_row(state: State, seat: int, move: Move, log: Log[State]) -> State:
    row = int(move.args[0]) - 1
    cards = state.rows[row]
    state = state.with_board(seat, with_cards(state.boards[seat], cards))
    rows, takers = put(state.rows, row, ()), put(state.takers, row, seat)
    recall = Recall(put(state.recall.rows, seat, cards))
    state = replace(state, rows=rows, takers=takers, recall=recall)
    log(state, "rialto.row.took", who=state.players[seat], row=row + 1, cards=cards)
    hidden = state.box.hidden_draw
    return draw(state, seat, hidden, log, "rialto.row.drew") if hidden else state


def begin_greens(state: State, log: Log[State]) -> State:
    return replace(state, step="greens", queue=state.players_in_order)


def offer_greens(state: State, seat: int, log: Log[State]) -> State:
    if usable(state.boards[seat], "green"):
        return state.asking(seat, "green")
    return _demand_discard(state, seat)


def use_green(state: State, seat: int, move: Move, log: Log[State]) -> State:
    who = state.players[seat]
    if move == "done":
        log(state, "rialto.greens.done", who=who, limit=state.hand_limit)
        return _demand_discard(state, seat)
    building, *choice = move.args
    limit = state.hand_limit + EXTRA_LIMIT[building]
    state = replace(state.with_board(seat, pay_for(state.boards[seat], building)), hand_limit=limit)
    if not choice:
        log(state, "rialto.green2.used", who=who, limit=limit)
    elif choice == ["draw"]:
        state = draw(state, seat, GREEN_DRAW, log, f"rialto.{building}.drew", limit=limit)
    else:
        card = choice[1]
        rows = put(state.rows, state.takers.index(None), without(state.leftover, [card]))
        state = replace(state.with_board(seat, with_cards(state.boards[seat], (card,))), rows=rows)
        log(state, f"rialto.{building}.took", who=who, card=card, limit=limit)
    return offer_greens(state, seat, log)


def _demand_discard(state: State, seat: int) -> State:
    if len(state.boards[seat].hand) > state.hand_limit:
        return state.asking(seat, "discard")
    return replace(state, hand_limit=state.box.hand_limit)


def discard(state: State, seat: int, move: Move, log: Log[State]) -> State:
    card, board = move.args[0], state.boards[seat]
    hand = without(board.hand, [card])
    boards = put(state.boards, seat, replace(board, hand=hand))
    state = replace(state, boards=boards, discards=(*state.discards, card))
    if log is not ignore:
        who, limit = state.players[seat], state.hand_limit
        log(state, "rialto.hand-limit.discarded", who=who, card=card, held=len(hand), limit=limit)
    return _demand_discard(state, seat)


def end_draft(state: State, log: Log[State]) -> State:
    cards = state.leftover
    state = replace(state, rows=((),) * len(state.rows), discards=state.discards + cards)
    log(state, "rialto.leftover.discarded" if cards else "rialto.leftover.empty", cards=cards)
    if state.neutral is not None:
        state = draw(state, state.neutral, NEUTRAL_HAND, log, "rialto.neutral-cards.dealt")
    return replace(state, rows=(), takers=(), reshuffles=0)
