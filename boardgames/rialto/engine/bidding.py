"""Phase II: a stage's bids go once round the table, and the strongest wins the bonus."""

from msgspec.structs import asdict, replace

from boardgames.core.events import Log, ignore
from boardgames.core.moves import Move
from boardgames.rialto.engine.bids import best_bidder, counted, parse_bid
from boardgames.rialto.engine.buildings import pay_for
from boardgames.rialto.engine.components import LETTERS
from boardgames.rialto.engine.neutral import neutral_bid
from boardgames.rialto.engine.state import Bid, State, put, without


def begin_bids(state: State, lead: int, log: Log[State], key: str) -> State:
    """Rule 21: one turn each, clockwise from the leader. The event `key` says why they lead."""
    seats, kind = len(state.players), state.stage
    queue = (*range(lead, seats), *range(lead))
    state = replace(state, lead=lead, bids=(None,) * seats, step="bids", queue=queue)
    if log is not ignore:
        log(state, key, who=state.players[lead], kind=kind, letter=LETTERS[kind])
    return state


def offer_bid(state: State, seat: int, log: Log[State]) -> State:
    if seat != state.neutral:
        return state.asking(seat, "bid")
    bid = neutral_bid(state.stage, state.boards[seat].hand)
    key = "rialto.neutral-bid.bid" if bid.strength else "rialto.neutral-bid.passed"
    return _lay(replace(state, fresh=False), seat, bid, log, key)


def take_turn(state: State, seat: int, move: Move, log: Log[State]) -> State:
    if move.verb == "use":
        return _wait(state, seat, log)
    bid = parse_bid(state.stage, move.args)
    if bid.yellow2 or bid.yellow3 or bid.yellow4:
        turned = (*bid.yellow2, *[None] * bid.yellow3, *bid.yellow4)
        for building, card in zip(bid.buildings, turned, strict=True):
            state = state.with_board(seat, pay_for(state.boards[seat], building))
            log(state, f"rialto.{building}.used", who=state.players[seat], card=card, kind=bid.kind)
    return _lay(state, seat, bid, log)


def _wait(state: State, seat: int, log: Log[State]) -> State:
    board = pay_for(state.boards[seat], "yellow1")
    state = state.with_board(seat, replace(board, gold=board.gold + 1))
    state = replace(state, queue=(*state.queue, seat), waited=(*state.waited, seat))
    log(state, "rialto.yellow1.waited", who=state.players[seat], kind=state.stage)
    return state


def _bid_key(bid: Bid) -> str:
    if not bid.strength:
        return "rialto.bid.passed"
    cards, jokers = counted(bid)
    if not cards:
        return "rialto.joker-pair.bid"
    rule = "rialto.yellows" if bid.buildings else "rialto.strength"
    return rule + (".jokers" if jokers else ".bid")


def _lay(state: State, seat: int, bid: Bid, log: Log[State], key: str = "") -> State:
    boards, laid = state.boards, bid.laid if bid.strength else ()
    if laid:
        boards = put(boards, seat, replace(boards[seat], hand=without(boards[seat].hand, laid)))
    state = replace(state, boards=boards, bids=put(state.bids, seat, bid))
    if log is ignore:  # This is half of all moves, so its facts are gathered only to be read.
        return state
    cards, jokers = counted(bid)
    log(
        state,
        key or _bid_key(bid),
        who=state.players[seat],
        kind=bid.kind,
        bid=asdict(bid),
        laid=laid,
        as_cards=cards,
        as_jokers=jokers,
        strength=bid.strength,
    )
    return state


def resolve(state: State, log: Log[State]) -> State:
    """Rule 24: the winner and the order of acting are both fixed before anyone acts."""
    players, order, kind = state.players, state.doge_order, state.stage
    strengths = [bid.strength if bid else 0 for bid in state.bids]
    winner = best_bidder(strengths, order)
    state = replace(state, winner=winner, step="actions", queue=order)
    if log is ignore:
        return state
    by_name = dict(zip(players, strengths, strict=True))
    if winner is None:
        log(state, "rialto.bonus.nobody", kind=kind, strength=0, tied=[], strengths=by_name)
        return state
    best = strengths[winner]
    tied = [players[seat] for seat in order if strengths[seat] == best]
    key = "rialto.bonus.tie" if len(tied) > 1 else "rialto.bonus.won"
    log(state, key, who=players[winner], kind=kind, strength=best, tied=tied, strengths=by_name)
    return state


def clear_bids(state: State) -> State:
    """Rule 21: the cards that were bid are discarded when the stage ends."""
    laid = [card for bid in state.bids if bid and bid.strength for card in bid.laid]
    discards = (*state.discards, *laid)
    return replace(state, discards=discards, lead=None, bids=(), waited=(), winner=None)
