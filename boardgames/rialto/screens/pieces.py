"""The mover's own cards and buildings, by the spots that show them."""

from boardgames.core.ruleset import find_ruleset
from boardgames.core.table import Table
from boardgames.rialto.engine.state import State


def own_cards(state: State) -> dict[str, str]:
    assert state.mover is not None
    hand = state.boards[state.mover].hand
    return {f"hand {state.mover} {index}": card for index, card in enumerate(hand)}


def own_buildings(state: State) -> dict[str, str]:
    assert state.mover is not None
    buildings = state.boards[state.mover].buildings
    return {f"building {state.mover} {index}": name for index, name in enumerate(buildings)}


def rule_text(state: State, rule: str) -> str:
    """With this game's own numbers."""
    return Table(find_ruleset("rialto"), state.players, state).variant.rule(rule).text


def spent_spots(state: State) -> set[str]:
    """Of several copies, the picture shows the first ones as used."""
    assert state.mover is not None
    used, spent = list(state.boards[state.mover].used), set()
    for spot, name in own_buildings(state).items():
        if name in used:
            used.remove(name)
            spent.add(spot)
    return spent
