"""Final scoring: each pattern's owner collects from everyone else who holds it."""

from functools import cache

from msgspec.structs import replace

from boardgames.core.events import Log, ignore
from boardgames.rights.engine.state import FEE, PATTERNS, State


def score_game(state: State, log: Log[State]) -> State:
    state = _settle_all(state, log)
    _choose_winners(state, log)
    return state


def scores(state: State) -> dict[str, int]:
    """What scoring would give now. A card still going round, and its money, count for nobody."""
    return dict(zip(state.players, _purses(_settle_all(state, ignore)), strict=True))


def final_scores(state: State) -> dict[str, int] | None:
    """Of a game that has been played to its end, which need not be scored a second time."""
    return None if state.purses is None else dict(zip(state.players, state.purses, strict=True))


def winners(state: State) -> tuple[str, ...]:
    return _choose_winners(_settle_all(state, ignore), ignore)


def _purses(state: State) -> tuple[int, ...]:
    assert state.purses is not None
    return state.purses


def _settle_all(state: State, log: Log[State]) -> State:
    state = replace(state, purses=state.coins, pattern=None, settled=False)
    log(state, "rights.reveal.shown")
    cards = [table + hand for table, hand in zip(state.tables, state.hands, strict=True)]
    for pattern in PATTERNS:
        held = tuple([own.count(pattern) for own in cards])
        state = _settle(replace(state, pattern=pattern), pattern, held, log)
    return replace(state, pattern=None, settled=True)


def _settle(state: State, pattern: int, held: tuple[int, ...], log: Log[State]) -> State:
    most = max(held)
    leaders, payers = _leaders_and_payers(held)
    if most == 0:
        key = "rights.settle.unheld"
    elif len(leaders) == 1:
        key = "rights.settle.owned" if payers else "rights.settle.monopoly"
    elif not payers:
        key = "rights.tie.tied"
    elif state.pay_each:
        key = "rights.pay-each.tied"
    else:
        key, payers = "rights.nobody-pays.tied", ()
    owners = [state.players[seat] for seat in leaders] if most else []
    log(state, key, pattern=pattern, owners=owners, count=most)
    for payer in payers:
        for leader in leaders:
            state = _pay_fee(state, payer, leader, held[payer], log)
    return state


@cache
def _leaders_and_payers(held: tuple[int, ...]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The seats with most cards of a pattern, and the other seats that have any."""
    most = max(held)
    leaders = tuple(seat for seat, count in enumerate(held) if count == most)
    return leaders, tuple(seat for seat, count in enumerate(held) if 0 < count < most)


def _pay_fee(state: State, payer: int, owner: int, cards: int, log: Log[State]) -> State:
    purses = list(_purses(state))
    fee, had = FEE * cards, purses[payer]
    paid = fee if state.debt else min(fee, had)
    purses[payer] -= paid
    purses[owner] += fee
    state = replace(state, purses=tuple(purses))
    if paid < fee:
        key = "rights.shortfall.paid"
    else:
        key = "rights.debt.paid" if had < fee else "rights.settle.paid"
    log(
        state,
        key,
        who=state.players[payer],
        to=state.players[owner],
        pattern=state.pattern,
        cards=cards,
        rate=FEE,
        fee=fee,
        paid=paid,
        box=fee - paid,
        after=purses[payer],
        owner_after=purses[owner],
    )
    return state


def _choose_winners(state: State, log: Log[State]) -> tuple[str, ...]:
    purses, players = _purses(state), state.players
    money = max(purses)
    richest = [seat for seat, purse in enumerate(purses) if purse == money]
    if len(richest) == 1:
        log(state, "rights.winner.richest", who=players[richest[0]], money=money)
        return (players[richest[0]],)
    tied = [players[seat] for seat in richest]
    for pattern in reversed(PATTERNS):
        most = max(state.holding(seat, pattern) for seat in richest)
        richest = [seat for seat in richest if state.holding(seat, pattern) == most]
        if len(richest) == 1:
            who = players[richest[0]]
            key = "rights.high-cards.decided"
            log(state, key, who=who, tied=tied, money=money, pattern=pattern, count=most)
            return (who,)
    sharers = tuple(players[seat] for seat in richest)
    log(state, "rights.high-cards.shared", winners=list(sharers), money=money)
    return sharers
