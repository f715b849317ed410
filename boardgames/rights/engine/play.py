"""A turn: draw, then keep or offer; an offer goes round until someone takes it."""

from msgspec.structs import replace

from boardgames.core.events import Log
from boardgames.core.moves import Move
from boardgames.rights.engine.scoring import score_game
from boardgames.rights.engine.state import CARDS_TO_END, Offer, State, put, with_card, without_card


def apply(state: State, move: Move, log: Log[State]) -> State:
    seat, offer = state.mover, state.offer
    assert seat is not None
    if offer is None:
        choose = _keep if move.verb == "keep" else _offer
        return choose(state, seat, int(move.args[0]), log)
    answer = _take if move == "take" else _pay
    return answer(state, seat, offer, log)


def begin_turn(state: State, seat: int, log: Log[State]) -> State:
    """Draw for this seat, unless the game has ended."""
    target = CARDS_TO_END[len(state.players)]
    if max(map(len, state.tables)) >= target or not state.deck:
        return _end(state, target, log)
    card = state.deck[0]
    hands = put(state.hands, seat, with_card(state.hands[seat], card))
    state = replace(
        state, hands=hands, deck=state.deck[1:], drawn=card, mover=seat, turn=state.turn + 1
    )
    log(state, "rights.draw.drew", who=state.players[seat], card=card, left=len(state.deck))
    return state


def _next_seat(state: State, seat: int) -> int:
    return (seat + 1) % len(state.players)


def _keep(state: State, seat: int, card: int, log: Log[State]) -> State:
    hands = put(state.hands, seat, without_card(state.hands[seat], card))
    table = with_card(state.tables[seat], card)
    state = replace(state, hands=hands, tables=put(state.tables, seat, table), drawn=None)
    log(state, "rights.keep.kept", who=state.players[seat], card=card, count=len(table))
    return begin_turn(state, _next_seat(state, seat), log)


def _offer(state: State, seat: int, card: int, log: Log[State]) -> State:
    hands = put(state.hands, seat, without_card(state.hands[seat], card))
    to = _next_seat(state, seat)
    state = replace(state, hands=hands, offer=Offer(card, 0, seat), mover=to, drawn=None)
    log(state, "rights.offer.offered", who=state.players[seat], card=card, to=state.players[to])
    return state


def _pay(state: State, seat: int, offer: Offer, log: Log[State]) -> State:
    had, to = state.coins[seat], _next_seat(state, seat)
    offer = Offer(offer.card, offer.coins + 1, offer.offerer)
    state = replace(state, coins=put(state.coins, seat, had - 1), offer=offer, mover=to)
    log(
        state,
        "rights.laps.came-back" if to == offer.offerer else "rights.pay.paid",
        who=state.players[seat],
        to=state.players[to],
        card=offer.card,
        coins=offer.coins,
        before=had,
        after=had - 1,
    )
    return state


def _take(state: State, seat: int, offer: Offer, log: Log[State]) -> State:
    had = state.coins[seat]
    tables = put(state.tables, seat, with_card(state.tables[seat], offer.card))
    state = replace(
        state, tables=tables, coins=put(state.coins, seat, had + offer.coins), offer=None
    )
    if had == 0:
        key = "rights.forced-take.took"
    else:
        key = "rights.take.took" if offer.coins else "rights.take.took-bare"
    log(
        state,
        key,
        who=state.players[seat],
        card=offer.card,
        coins=offer.coins,
        before=had,
        after=had + offer.coins,
    )
    return begin_turn(state, seat, log)


def _end(state: State, target: int, log: Log[State]) -> State:
    state = replace(state, mover=None)
    fullest = max(state.tables, key=len)
    if len(fullest) >= target:
        who = state.players[state.tables.index(fullest)]
        players = len(state.players)
        log(state, "rights.end.full", who=who, count=len(fullest), target=target, players=players)
    else:
        log(state, "rights.end.deck-empty")
    return score_game(state, log)
