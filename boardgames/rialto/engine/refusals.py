"""Checking a move, and saying why one that is not listed is refused."""

import re

from boardgames.core.errors import IllegalMove
from boardgames.core.fields import quote
from boardgames.core.moves import Move
from boardgames.rialto.engine.bids import PASS, check_use, notation, read_bid
from boardgames.rialto.engine.buildings import upgrade
from boardgames.rialto.engine.components import BUILDINGS, COLOUR, DISTRICTS, KINDS, ROOM, VALUE
from boardgames.rialto.engine.moves import WAIT, legal_moves, may_wait
from boardgames.rialto.engine.stages import RESERVE, send_rule
from boardgames.rialto.engine.state import State

_COLOURS = {"green": "green", "bid": "yellow", "blue": "blue"}
"""The buildings that work at each decision."""

_RULES = {"green": "greens", "discard": "hand-limit", "build": "building", "blue": "blues"}
"""The rule that asks for a decision, where their names differ."""


def check(state: State, move: Move) -> Move:
    seat = state.mover
    if seat is None:
        raise IllegalMove("rialto.winner.over")
    move = respelled(move)
    if state.decision == "bid":  # There may be thousands of bids, so they are not listed.
        if move.verb == "bid":
            board, who = state.boards[seat], state.players[seat]
            return notation(read_bid(state.stage, board, move.args, who))
        if move == PASS or (move == WAIT and may_wait(state, seat)):
            return move
    elif move in legal_moves(state):
        return move
    _explain(state, seat, move)
    raise _not_expected(state, seat, move)


def respelled(move: str) -> Move:
    """So that "bridge San Marco Castello" and "build Green 1" are understood."""
    move = re.sub(r"\b(green|yellow|blue) (?=\d)", r"\1", move)
    for district in DISTRICTS:
        move = move.replace(district.replace("-", " "), district)
    return Move(move.replace(" :", ":").replace(": ", ":"))


def asking_rule(state: State) -> str:
    """The id of the rule that asks for the decision in hand."""
    decision = str(state.decision)
    return send_rule(state) if decision == "send" else f"rialto.{_RULES.get(decision, decision)}"


def _not_expected(state: State, seat: int, move: Move) -> IllegalMove:
    example = f"bid {state.stage}" if state.decision == "bid" else str(legal_moves(state)[0])
    who, rule = state.players[seat], asking_rule(state)
    return IllegalMove(f"{rule}.expected", who=who, move=quote(move), example=example)


def _explain(state: State, seat: int, move: Move) -> None:
    """Raise the reason, if the move has the right form for something better to be said."""
    match state.decision, move.split():
        case _, ["use", building, *choice]:
            _explain_use(state, seat, _building(building), choice)
        case "first-building", ["build", building]:
            _explain_first_building(state, _building(building))
        case "row", ["row", number]:
            _explain_row(state, number)
        case "discard", ["discard", card]:
            who = state.players[seat]
            raise IllegalMove("rialto.hand-limit.not-held", who=who, card=_card(card))
        case "build", ["build", building]:
            _explain_build(state, seat, _building(building), None)
        case "build", ["build", building, "return", old]:
            _explain_build(state, seat, _building(building), _building(old))
        case (("bridge" | "gondola"), [verb, first, second]) if verb == state.decision:
            _explain_link(state, _district(first), _district(second))
        case "send", ["send", origin]:
            _explain_send(state, seat, origin if origin == RESERVE else _district(origin))


def _card(word: str) -> str:
    if word not in KINDS:
        raise IllegalMove("rialto.cards.unknown", word=quote(word), options=KINDS)
    return word


def _building(word: str) -> str:
    if word not in BUILDINGS:
        raise IllegalMove("rialto.stock.unknown", word=quote(word))
    return word


def _district(word: str) -> str:
    if word not in DISTRICTS:
        raise IllegalMove("rialto.map.unknown", word=quote(word), options=DISTRICTS)
    return word


def _explain_first_building(state: State, building: str) -> None:
    if VALUE[building] > 1:
        raise IllegalMove("rialto.first-building.too-dear", building=building)
    if not state.stock[building]:
        raise IllegalMove("rialto.stock.empty", building=building)
    players, count = len(state.players_in_order), state.first_buildings.count(building)
    key = "rialto.first-building.taken"
    raise IllegalMove(key, building=building, players=players, count=count)


def _explain_row(state: State, number: str) -> None:
    for row, taker in enumerate(state.takers, 1):
        if str(row) == number and taker is not None:
            raise IllegalMove("rialto.row.taken", row=row, who=state.players[taker])
    free = [row for row, taker in enumerate(state.takers, 1) if taker is None]
    raise IllegalMove("rialto.row.no-such-row", word=quote(number), rows=free)


def _explain_use(state: State, seat: int, building: str, choice: list[str]) -> None:
    who, colour = state.players[seat], COLOUR[building]
    if colour != _COLOURS.get(str(state.decision)):
        raise IllegalMove(f"rialto.using.not-now-{colour}", building=building)
    check_use(state.boards[seat], [building], who)
    match building, choice:
        case "yellow1", []:
            raise IllegalMove("rialto.wait-once.again", who=who)
        case (("green1" | "green3" | "green4"), ["take", card]):
            raise IllegalMove("rialto.greens.not-in-row", card=_card(card), cards=state.leftover)
        case "blue1", [old]:
            _explain_swap(state, seat, _building(old))
    raise IllegalMove(f"rialto.{building}.usage")


def _explain_swap(state: State, seat: int, old: str) -> None:
    if old not in state.boards[seat].buildings:
        raise IllegalMove("rialto.blue1.not-owned", who=state.players[seat], building=old)
    if new := upgrade(old):
        raise IllegalMove("rialto.stock.empty", building=new)
    raise IllegalMove("rialto.blue1.top-value", building=old)


def _explain_build(state: State, seat: int, building: str, old: str | None) -> None:
    who, owned, value = state.players[seat], state.boards[seat].buildings, VALUE[building]
    if value > state.allowance:
        key = "rialto.building.too-dear"
        raise IllegalMove(key, who=who, building=building, value=value, allowance=state.allowance)
    if old is None and len(owned) == ROOM:
        example = f"build {building} return {owned[0]}"
        raise IllegalMove("rialto.hand-back.full", who=who, room=ROOM, example=example)
    if old and len(owned) < ROOM:
        raise IllegalMove("rialto.hand-back.has-room", who=who, room=ROOM, count=len(owned))
    if old and old not in owned:
        raise IllegalMove("rialto.hand-back.not-owned", who=who, building=old)
    raise IllegalMove("rialto.stock.empty", building=building)


def _explain_link(state: State, first: str, second: str) -> None:
    if first == second:
        raise IllegalMove("rialto.map.same-district", district=first)
    if {(first, second), (second, first)}.isdisjoint(state.box.links):
        raise IllegalMove("rialto.map-layout.not-linked", first=first, second=second)
    raise IllegalMove(f"rialto.{state.decision}.link-taken", first=first, second=second)


def _explain_send(state: State, seat: int, origin: str) -> None:
    word = "same-district" if origin == state.destination else "nobody-there"
    raise IllegalMove(f"{send_rule(state)}.{word}", who=state.players[seat], origin=origin)
