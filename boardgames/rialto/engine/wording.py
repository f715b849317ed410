"""A Rialto move in words."""

import re
from collections import Counter

from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.rialto.engine.components import BUILDINGS, DISTRICTS, KINDS
from boardgames.rialto.engine.refusals import respelled

_CARD, _TILE, _PLACE = (f"({'|'.join(names)})" for names in (KINDS, BUILDINGS, DISTRICTS))
_NOTATION = (
    rf"done|pass|row \d+|discard {_CARD}|bid( (yellow[24]:)?{_CARD}| yellow[13])+"
    rf"|build {_TILE}( return {_TILE})?|use {_TILE}( draw| take {_CARD}| {_TILE})?"
    rf"|(bridge|gondola) {_PLACE} {_PLACE}|send ({_PLACE}|reserve)"
)


def describe(move: Move, **rules: object) -> str:
    if not re.fullmatch(_NOTATION, move := respelled(move)):
        raise KeyError(move)
    match move.split():
        case ["bid", *parts]:
            return _say("bid", parts=[_bid_part(*each) for each in Counter(parts).items()])
        case ["row", number]:
            return _say("row", number=number)
        case ["build", building, "return", other]:
            return _say("rebuild", building=building, other=other)
        case ["use", building, "take", card]:
            return _say("take", building=building, card=card)
        case ["use", building, "draw"]:
            return _say("draw", building=building)
        case ["use", building, other]:
            return _say("swap", building=building, other=other)
        case ["use", "yellow1" as building]:
            return _say("wait", building=building)
        case ["send", "reserve"]:
            return _say("send-reserve")
    return _say(move.verb, **dict(zip(("name", "other"), move.args, strict=False)))


def _bid_part(part: str, count: int) -> str:
    name, _, card = part.partition(":")
    return _say("turned" if card else "plain", name=name, card=card, count=count)


def _say(key: str, **facts: object) -> str:
    return say(f"rialto.move.{key}", **facts)
