"""Rialto by clicks. A building or a link is picked first, so that its effect can be read."""

from collections.abc import Iterator

from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.rulebook import rules
from boardgames.rialto.engine.components import BUILDINGS, COLOUR, DISTRICTS, JOKER
from boardgames.rialto.engine.moves import DONE, legal_moves
from boardgames.rialto.engine.refusals import asking_rule
from boardgames.rialto.engine.state import State
from boardgames.rialto.screens import bid_builder
from boardgames.rialto.screens.pieces import own_buildings, own_cards, rule_text, spent_spots
from boardgames.screens.playing.clicks import Picked, Prompt

_CONFIRMED = ("stock", "building", "link")

_BACKGROUND = {
    "first-building": ("using",),
    "row": ("cards", "doge-order", "lead", "hand-limit"),
    "green": ("using",),
    "bid": ("lead",),
    "build": ("using", "leftovers"),
    "bridge": ("facing-end",),
    "blue": ("using",),
}
"""What a newcomer must know to make each decision, besides the rule that asks for it."""
_AT_STAKE = {
    "doge": ("doge-order",),
    "bridge": ("crossings", "districts"),
    "gondola": ("councilmen", "crossings", "districts"),
    "councilman": ("councilmen", "districts", "side-bonus"),
}


def click(state: State, picked: Picked, spot: str) -> Move | Picked | None:
    is_yellow = COLOUR.get(own_buildings(state).get(spot, "")) == "yellow"
    if state.decision == "bid":
        if is_yellow or spot in own_cards(state):
            return bid_builder.click(state, picked, spot)
        return _meant(state, (spot,))
    for spots in ((*picked[:1], spot), (spot,)):
        move = _meant(state, spots)
        if spot in picked and (spots == picked or move is None):
            return ()
        if move:
            return spots if spot.startswith(_CONFIRMED) and _leads_on(state, move) else move
    return None


def _meant(state: State, spots: Picked) -> Move | None:
    words = _words(state, spots)
    return Move(words) if words else None


def _words(state: State, spots: Picked) -> str | None:
    """The move that these clicks spell, or its beginning."""
    names, decision = own_buildings(state) | own_cards(state), state.decision
    match [[spot.split()[0], names[spot]] if spot in names else spot.split() for spot in spots]:
        case [["building", name], *targets] if name in BUILDINGS:
            return _use(state, name, targets)
        case [["stock", new]]:
            return f"build {new}"
        case [["stock", new], ["building", old]] if decision == "build":
            return f"build {new} return {old}"
        case [["row", number]]:
            return f"row {number}"
        case [["hand", card]] if decision == "discard":
            return f"discard {card}"
        case [["link", near, far]]:
            return f"{'gondola' if state.stage == 'gondola' else 'bridge'} {near} {far}"
        case [["district", name]] if decision == "send":
            return f"send {name}"
        case [["reserve", seat]] if decision == "send" and int(seat) == state.mover:
            return "send reserve"
    return None


def _use(state: State, building: str, targets: list[list[str]]) -> str | None:
    match targets:
        case []:
            return f"use {building}"
        case [["building", old]] if building == "blue1" and old in BUILDINGS:
            return f"use blue1 {old}"
        case [["deck"]] if state.decision == "green":
            return f"use {building} draw"
        case [["row", _, index]] if state.decision == "green":
            return f"use {building} take {state.leftover[int(index)]}"
    return None


def _leads_on(state: State, words: str | None) -> bool:
    return bool(words) and any(f"{move} ".startswith(f"{words} ") for move in legal_moves(state))


def _all_spots(state: State) -> Iterator[str]:
    yield from own_cards(state) | own_buildings(state)
    yield from (f"stock {name}" for name in BUILDINGS)
    yield from (f"district {name}" for name in DISTRICTS)
    yield from ("deck", f"reserve {state.mover}")
    for first, second in state.free_links:
        yield from (f"link {first} {second}", f"link {second} {first}")
    for number, row in enumerate(state.rows, 1):
        yield f"row {number}"
        yield from (f"row {number} {index}" for index in range(len(row)))


def prompt(state: State, picked: Picked) -> Prompt:
    if state.decision == "bid":
        return bid_builder.prompt(state, picked)
    assert state.mover is not None
    moves, move = legal_moves(state), _meant(state, picked)
    # A move that needs a second click rings what would finish it, and nothing else.
    so_far = picked[:1] if picked and _meant(state, picked[:1]) not in moves else ()
    spots = {spot for spot in _all_spots(state) if _leads_on(state, _words(state, (*so_far, spot)))}
    rule = asking_rule(state)
    key, detail = str(state.decision), _advice(state, rule)
    if move and move.verb in ("build", "use"):
        key = "confirm" if move in moves else f"{key}-more"
        detail = _effect(move.args[0])
    elif move:
        key = f"{key}-confirm"
    text = say(
        f"rialto.prompt.{key}",
        who=state.players[state.mover],
        allowance=state.allowance,
        district=state.destination,
        tile=state.bridges[0] if state.bridges else None,
        limit=state.hand_limit,
        extra=len(own_cards(state)) - state.hand_limit,
    )
    spots -= set() if so_far else spent_spots(state)
    choices = [move] if move in moves else []
    return Prompt(text, rule, spots, choices, detail, DONE if DONE in moves else None)


def _advice(state: State, rule: str) -> str:
    """What bears on a decision, before anything is picked."""
    if state.decision == "row":
        return say("rialto.prompt.kinds")
    return rule_text(
        state, "rialto.facing-end" if state.decision in ("bridge", "gondola") else rule
    )


def _effect(building: str) -> str:
    effect = rules[f"rialto.{building}"].text
    return say(f"rialto.prompt.effect.{COLOUR[building]}", building=building, effect=effect)


def rules_needed(state: State) -> list[str]:
    needed = [f"rialto.{name}" for name in _BACKGROUND.get(str(state.decision), ())]
    words = {word.partition(":")[0] for move in legal_moves(state) for word in move.args}
    usable = [name for name in dict.fromkeys(own_buildings(state).values()) if name in words]
    more = []
    if state.decision == "bid":
        more = ["strength", "bonus", *_AT_STAKE.get(state.stage, ()), state.stage]
        more += ["joker-pair"] if JOKER in own_cards(state).values() else []
        more += ["yellows", *usable] if usable else []
    elif state.decision in ("green", "blue"):
        more = [name for name in usable if COLOUR[name] == state.decision]
    elif "return" in words:
        more = ["building-room", "hand-back"]
    return [*needed, asking_rule(state), *(f"rialto.{name}" for name in more)]
