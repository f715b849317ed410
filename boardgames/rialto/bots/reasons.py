"""What a move does for its player, in a few phrases. Nothing here reads a hidden card."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

from boardgames.core.events import Event, ignore
from boardgames.core.moves import Move
from boardgames.rialto.bots.heuristic_prices import known_strength
from boardgames.rialto.bots.rival_bids import LATER
from boardgames.rialto.engine.bids import best_bidder, bid_moves, parse_bid
from boardgames.rialto.engine.buildings import upgrade, use_blue
from boardgames.rialto.engine.components import (
    COLOUR,
    GREEN_DRAW,
    JOKER,
    ROUNDS,
    STAGES,
    VALUE,
    Cards,
)
from boardgames.rialto.engine.draft import EXTRA_LIMIT
from boardgames.rialto.engine.moves import DONE, WAIT
from boardgames.rialto.engine.scoring import ranking
from boardgames.rialto.engine.stages import RESERVE, lay_gondola, send
from boardgames.rialto.engine.state import State, without

Reasons: TypeAlias = Iterator[Event]


def reasons(state: State, move: Move) -> Reasons:
    assert state.mover is not None and state.decision is not None
    if move == DONE:
        return iter([_why({"build": "no-building", "send": "stays"}.get(state.decision, "saves"))])
    return _REASONS[state.decision](state, state.mover, move)


def _why(word: str, **facts: Any) -> Event:
    return Event(f"rialto.why.{word}", facts)


def _bid(state: State, seat: int, move: Move) -> Reasons:
    if move == WAIT:
        others = _to_come(state, _strengths(state, seat, 0))
        yield _why("waits", others=others) if others else _why("waits-idly")
        return
    bid, kind, board = parse_bid(state.stage, move.args), state.stage, state.boards[seat]
    if bid.strength:
        yield from _contest(state, seat, bid.strength)
    elif kind == "bridge" and state.box.pass_penalty:
        yield _why("penalty", n=state.box.pass_penalty)
    elif kind not in board.hand:
        yield _why("no-card", kind=kind)
    if bid.buildings:
        yield _why("costs", gold=len(bid.buildings))
    yield from _kept(state, without(board.hand, bid.laid))


def _strengths(state: State, seat: int, strength: int) -> list[int | None]:
    """By seat, if known. With no card in hand, two Yellow 3s can still make a bid."""
    known = [known_strength(state, other) for other in range(len(state.players))]
    for other, board in enumerate(state.boards):
        if not (state.bids[other] or board.hand) and len(bid_moves(state.stage, board)) > 1:
            known[other] = None
    known[seat] = strength
    return known


def _to_come(state: State, known: list[int | None]) -> list[str]:
    return [name for name, theirs in zip(state.players, known, strict=True) if theirs is None]


def _contest(state: State, seat: int, strength: int) -> Reasons:
    kind, board, known = state.stage, state.boards[seat], _strengths(state, seat, strength)
    leader = best_bidder([theirs or 0 for theirs in known], state.doge_order)
    assert leader is not None
    to_come = _to_come(state, known)
    if leader != seat:
        yield _why("beaten" if to_come else "lost", who=state.players[leader])
    elif to_come:
        yield _why("leads", others=to_come)
    else:
        yield _why("wins-tie" if known.count(strength) > 1 else "wins")
    most = strength + (leader == seat)
    if kind == "gondola":
        most = min(strength, board.supply)
        if most < strength:
            yield _why("scores", n=strength - most)
    elif kind == "councilman":
        most = min(most, board.reserve + sum(board.councilmen) - board.present(state.district))
    if sure := min(most, strength) if to_come else most:
        yield _why("scores" if kind == "bridge" else kind, n=sure, district=state.district)
    if sure < most:
        yield _why("one-more")


def _kept(state: State, hand: Cards) -> Reasons:
    kind = state.stage
    later = Counter(card for card in reversed(hand) if card in LATER[kind])
    spare = [card for card in (kind, JOKER) if card in hand]
    if JOKER in hand and later:
        yield _why("keeps-joker", n=hand.count(JOKER), kind=later.most_common(1)[0][0])
        spare.remove(JOKER)
    for card in spare:
        word = "keeps" if state.round < ROUNDS else "holds-back" if LATER[kind] else "unused"
        yield _why(word, n=hand.count(card), kind=card)


def _row(state: State, seat: int, move: Move) -> Reasons:
    row = state.rows[int(move.args[0]) - 1]
    hand = state.boards[seat].hand + row
    kinds = sorted((kind for kind in reversed(STAGES) if kind in row), key=hand.count, reverse=True)
    yield from (_holds(hand, kind) for kind in [*kinds[:2], JOKER] if kind in row)
    if secret := min(state.box.hidden_draw, len(state.deck) + len(state.discards)):
        yield _why("then-draws", n=secret)


def _holds(hand: Cards, kind: str) -> Event:
    return _why("holds-jokers" if kind == JOKER else "holds", n=hand.count(kind), kind=kind)


def _green(state: State, seat: int, move: Move) -> Reasons:
    building, *choice = move.args
    if choice == ["draw"]:
        yield _why("draws", n=min(GREEN_DRAW, len(state.deck) + len(state.discards)))
    elif choice:
        yield _holds((*state.boards[seat].hand, choice[1]), choice[1])
    if extra := EXTRA_LIMIT[building]:
        yield _why("limit", n=state.hand_limit + extra)
    yield _why("costs", gold=1)


def _discard(state: State, seat: int, move: Move) -> Reasons:
    card, hand = move.args[0], without(state.boards[seat].hand, move.args)
    if card in hand:
        yield _why("leaves", n=hand.count(card), kind=card)
    else:
        yield _why("last-card", kind=card)
    others = Counter(kind for kind in hand if kind not in (card, JOKER))
    for kind, count in others.most_common(2):
        yield _why("protects", n=count, kind=kind)


def _build(state: State, seat: int, move: Move) -> Reasons:
    building, colour = move.args[0], COLOUR[move.args[0]]
    yield _why("worth", n=VALUE[building])
    is_early = colour != "green" or state.stage == "setup"
    if rounds := ROUNDS - state.round + is_early:
        yield _why(f"use.{building}", rounds=rounds)
    if old := move.args[2:]:
        yield _why("hands-back", n=VALUE[old[0]], building=old[0])


def _bridge(state: State, seat: int, move: Move) -> Reasons:
    for district, end in zip(move.args, reversed(state.bridges[0]), strict=True):
        if ranked := ranking(state, district):
            yield _why("adds", n=end, district=district, who=state.players[ranked[0][0]])
        else:
            yield _why("adds-empty", n=end, district=district)


def _gondola(state: State, seat: int, move: Move) -> Reasons:
    if state.boards[seat].supply:
        yield from _arrival(state, lay_gondola(state, seat, move, ignore), seat, move.args[0])
    else:
        yield _why("scores", n=1)
    yield _why("links", districts=move.args)


def _send(state: State, seat: int, move: Move) -> Reasons:
    assert state.destination is not None
    origin, after = move.args[0], send(state, seat, move, ignore)
    yield from _arrival(state, after, seat, state.destination)
    if origin != RESERVE:
        place = _place(after, seat, origin)
        word = "holds-on" if place == _place(state, seat, origin) else "drops"
        yield _why(word if place else "quits", place=place, district=origin)


def _arrival(before: State, after: State, seat: int, district: str) -> Reasons:
    place, board = _place(after, seat, district), after.boards[seat]
    word = "adds-one" if place == _place(before, seat, district) else "takes-place"
    yield _why(word, place=place, district=district)
    for side in map(after.box.side, after.side_bonuses):
        if district in side and board.present(district) == 1:
            missing = [other for other in side if not board.present(other)]
            if len(missing) < 2 and after.box.side_bonus:
                yield _why(
                    "side-near" if missing else "side", n=after.box.side_bonus, missing=missing
                )


def _place(state: State, seat: int, district: str) -> int:
    """From 1. A seat with nobody there has 0."""
    seats = [ranked for ranked, _ in ranking(state, district)]
    return seats.index(seat) + 1 if seat in seats else 0


def _blue(state: State, seat: int, move: Move) -> Reasons:
    after = use_blue(state, seat, move, ignore)
    old, new = state.boards[seat], after.boards[seat]
    if move.args[0] == "blue1":
        yield _why("upgrades", building=upgrade(move.args[1]))
    if new.points > old.points:
        yield _why("scores", n=new.points - old.points)
    if new.reserve > old.reserve:
        yield _why("gondola", n=new.reserve - old.reserve)
    if new.doge > old.doge:
        yield _why("doge", n=new.doge - old.doge)
    yield _why("costs", gold=1)


_REASONS: dict[str, Callable[[State, int, Move], Reasons]] = {
    "first-building": _build,
    "row": _row,
    "green": _green,
    "discard": _discard,
    "bid": _bid,
    "build": _build,
    "bridge": _bridge,
    "gondola": _gondola,
    "send": _send,
    "blue": _blue,
}
