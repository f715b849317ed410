"""Final scoring: each pattern's owner collects from everyone else who holds it."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from operator import add
from typing import Any

from msgspec.structs import replace

from boardgames.core.events import Log, ignore
from boardgames.rights.engine.state import PATTERNS, Cards, State


def score_game(state: State, log: Log[State]) -> State:
    state = _settle_all(state, log)
    if log is not ignore:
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
    if state.settled and log is ignore:
        return state
    purses, rate, is_told = list(state.coins), state.box.fee, log is not ignore

    def tell(pattern: int | None, key: str, /, **facts: Any) -> None:
        log(replace(state, purses=tuple(purses), pattern=pattern, settled=False), key, **facts)

    if is_told:
        tell(None, "rights.reveal.shown")
    holdings = zip(*map(_holdings, map(add, state.tables, state.hands)), strict=False)
    for pattern, held in zip(PATTERNS, holdings, strict=False):
        key, leaders, debts = _claims(held, state.pay_each)
        if is_told:
            owners = [state.players[seat] for seat in leaders]
            tell(pattern, key, pattern=pattern, owners=owners, count=max(held))
        for payer, owner in debts:
            fee, had = rate * held[payer], purses[payer]
            paid = fee if state.debt or fee <= had else had
            purses[payer] -= paid
            purses[owner] += fee
            if is_told:
                tell(
                    pattern,
                    _payment_key(fee, had, paid),
                    who=state.players[payer],
                    to=state.players[owner],
                    pattern=pattern,
                    cards=held[payer],
                    rate=rate,
                    fee=fee,
                    paid=paid,
                    box=fee - paid,
                    after=purses[payer],
                    owner_after=purses[owner],
                )
    return replace(state, purses=tuple(purses), pattern=None, settled=True)


def _holdings(cards: Cards) -> Iterator[int]:
    return map(cards.count, PATTERNS)


@cache
def _claims(held: tuple[int, ...], pay_each: bool) -> tuple[str, list[int], list[tuple[int, int]]]:
    """From each seat's cards of a pattern: the event, the seats with most, and who pays whom."""
    most = max(held)
    leaders = [seat for seat, count in enumerate(held) if 0 < count == most]
    payers = [seat for seat, count in enumerate(held) if 0 < count < most]
    if most == 0:
        key = "rights.settle.unheld"
    elif len(leaders) == 1:
        key = "rights.settle.owned" if payers else "rights.settle.monopoly"
    elif not payers:
        key = "rights.tie.tied"
    elif pay_each:
        key = "rights.pay-each.tied"
    else:
        key, payers = "rights.nobody-pays.tied", []
    return key, leaders, list(product(payers, leaders))


def _payment_key(fee: int, had: int, paid: int) -> str:
    if paid < fee:
        return "rights.shortfall.paid"
    return "rights.debt.paid" if had < fee else "rights.settle.paid"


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
