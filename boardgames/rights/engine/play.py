"""A turn: draw, then keep or offer; an offer goes round until someone takes it.

A search plays millions of these moves, so an event's facts are gathered only if they will be read.
"""

from msgspec.structs import replace

from boardgames.core.events import Log, ignore
from boardgames.core.moves import Move
from boardgames.core.parameters import unless_printed
from boardgames.rights.engine.parameters import PRINTED
from boardgames.rights.engine.scoring import score_game
from boardgames.rights.engine.state import PATTERNS, Offer, State, put, with_card, without_card


def apply(state: State, move: Move, log: Log[State]) -> State:
    seat, offer = state.mover, state.offer
    assert seat is not None
    if offer is None:
        choose, card = _CHOICES[move]
        return choose(state, seat, card, log)
    if move == "take":
        return _take(state, seat, offer, log)
    return _pay(state, seat, offer, log)


def begin_turn(state: State, seat: int, log: Log[State]) -> State:
    """Draw for this seat, unless the game has ended."""
    deck, target = state.deck, state.cards_to_end
    if not deck:
        return _end(state, target, log)
    for table in state.tables:
        if len(table) >= target:
            return _end(state, target, log)
    card, hands = deck[0], [*state.hands]
    hands[seat] = with_card(hands[seat], card)
    state = replace(
        state, hands=tuple(hands), deck=deck[1:], drawn=card, mover=seat, turn=state.turn + 1
    )
    if log is not ignore:
        log(state, "rights.draw.drew", who=state.players[seat], card=card, left=len(state.deck))
    return state


def _keep(state: State, seat: int, card: int, log: Log[State]) -> State:
    hands, tables = [*state.hands], [*state.tables]
    hands[seat], tables[seat] = without_card(hands[seat], card), with_card(tables[seat], card)
    state = replace(state, hands=tuple(hands), tables=tuple(tables), drawn=None)
    if log is not ignore:
        log(state, "rights.keep.kept", who=state.players[seat], card=card, count=len(tables[seat]))
    return begin_turn(state, (seat + 1) % len(hands), log)


def _offer(state: State, seat: int, card: int, log: Log[State]) -> State:
    hands = [*state.hands]
    hands[seat], to = without_card(hands[seat], card), (seat + 1) % len(hands)
    state = replace(state, hands=tuple(hands), offer=Offer(card, 0, seat), mover=to, drawn=None)
    if log is not ignore:
        log(state, "rights.offer.offered", who=state.players[seat], card=card, to=state.players[to])
    return state


def _pay(state: State, seat: int, offer: Offer, log: Log[State]) -> State:
    had, cost, to = state.coins[seat], state.box.refusal, (seat + 1) % len(state.players)
    offer = Offer(offer.card, offer.coins + cost, offer.offerer)
    state = replace(state, coins=put(state.coins, seat, had - cost), offer=offer, mover=to)
    if log is not ignore:
        log(
            state,
            "rights.laps.came-back" if to == offer.offerer else "rights.pay.paid",
            who=state.players[seat],
            to=state.players[to],
            card=offer.card,
            coins=offer.coins,
            before=had,
            after=had - cost,
            **unless_printed(PRINTED, refusal=cost),
        )
    return state


def _take(state: State, seat: int, offer: Offer, log: Log[State]) -> State:
    had, tables, box = state.coins[seat], [*state.tables], state.box
    tables[seat] = with_card(tables[seat], offer.card)
    coins = put(state.coins, seat, had + offer.coins) if offer.coins else state.coins
    state = replace(state, tables=tuple(tables), coins=coins, offer=None)
    if log is not ignore:
        took = "rights.take.took"
        why: dict[str, int] = {}
        if had < box.refusal:
            took, why = "rights.forced-take.took", unless_printed(PRINTED, refusal=box.refusal)
        is_next = box.taker_plays_next and state.deck and len(tables[seat]) < state.cards_to_end
        log(
            state,
            took + ("" if offer.coins else "-bare") + ("" if is_next else "-last"),
            who=state.players[seat],
            card=offer.card,
            coins=offer.coins,
            before=had,
            after=coins[seat],
            **why,
        )
    if not box.taker_plays_next:
        return _pass_turn(state, offer.offerer, log)
    return begin_turn(state, seat, log)


def _pass_turn(state: State, offerer: int, log: Log[State]) -> State:
    """The house rule: play goes on to the offerer's left, whoever took the card."""
    seat, names = (offerer + 1) % len(state.players), state.players
    if log is not ignore and state.deck and max(map(len, state.tables)) < state.cards_to_end:
        state = replace(state, mover=seat)
        log(state, "rights.take.passed", who=names[seat], offerer=names[offerer])
    return begin_turn(state, seat, log)


_CHOICES = {
    f"{verb} {card}": (choose, card)
    for verb, choose in (("keep", _keep), ("offer", _offer))
    for card in PATTERNS
}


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
