"""The `[rules]` of a scenario: house rules, and the stand-in components."""

from itertools import combinations
from typing import Any

from boardgames.core.fields import Field, quote
from boardgames.core.parameters import read_parameters
from boardgames.rialto.engine.components import (
    BRIDGE_ENDS,
    BRIDGES,
    DISTRICTS,
    NEUTRAL,
    SIDES,
    Box,
    Payout,
    Tile,
)
from boardgames.rialto.engine.parameters import PARAMETERS, PRINTED
from boardgames.rialto.engine.state import State

_NUMBERS = ("row", "hidden_draw", "hand_limit", "side_bonus", "pass_penalty")

# Files that leave these out depend on them, so they never change, whatever `data/` comes to say.
_FORMAT_1: dict[str, Any] = {
    "bridge_tiles": [[3, 4], [3, 6], [4, 5], [4, 6], [5, 5], [5, 6]],
    "unlinked": [
        ["cannaregio", "dorsoduro"],
        ["castello", "san-polo"],
        ["san-marco", "santa-croce"],
    ],
    "sides": {
        "blue": ["cannaregio", "castello", "san-marco"],
        "orange": ["santa-croce", "san-polo", "dorsoduro"],
    },
}


def read_rules(rules: Field, players: tuple[str, ...]) -> dict[str, Any]:
    fields = rules.table((*PRINTED, *_FORMAT_1))
    fields |= {key: fields[key].default(value) for key, value in _FORMAT_1.items()}
    values = read_parameters(PARAMETERS, fields, len(players))
    if values["neutral"] and len(players) != 2:
        raise fields["neutral"].error("rialto.position.neutral-players", count=len(players))
    if values["neutral"] and NEUTRAL in players:
        raise Field(players, "players").error("rialto.position.neutral-name")
    sides = list(fields["sides"].table(SIDES).values())
    return values | {
        "bridge_tiles": [list(read_tile(t)) for t in exactly(BRIDGES, fields["bridge_tiles"])],
        "unlinked": read_district_groups(exactly(len(DISTRICTS) // 2, fields["unlinked"])),
        "sides": dict(zip(SIDES, read_district_groups(sides), strict=True)),
    }


def make_box(rules: dict[str, Any]) -> Box:
    unlinked = [set(pair) for pair in rules["unlinked"]]
    return Box(
        rules["neutral"],
        rules["blue3"],
        tuple((low, high) for low, high in rules["bridge_tiles"]),
        tuple(link for link in combinations(DISTRICTS, 2) if set(link) not in unlinked),
        tuple(tuple(rules["sides"][side]) for side in SIDES),
        payout=read_payout(rules),
        **{key: rules[key] for key in _NUMBERS if key in rules},
    )


def read_payout(rules: dict[str, Any]) -> Payout:
    return tuple(rules["payout"]) if "payout" in rules else None


def in_force(state: State) -> dict[str, Any]:
    payout = list(state.box.payout) if state.box.payout else PRINTED["payout"]
    return {key: getattr(state.box, key) for key in PRINTED} | {"payout": payout}


def exactly(count: int, field: Field) -> list[Field]:
    items = field.items()
    if len(items) != count:
        raise field.error("rialto.position.wrong-length", wanted=count, count=len(items))
    return items


def read_tile(tile: Field) -> Tile:
    low, high = sorted(end.integer(BRIDGE_ENDS[0], BRIDGE_ENDS[-1]) for end in exactly(2, tile))
    return low, high


def read_once_each(fields: list[Field], options: tuple[str, ...]) -> tuple[str, ...]:
    chosen: list[str] = []
    for field in fields:
        option = field.choice(options)
        if option in chosen:
            raise field.error("input.twice", value=quote(option))
        chosen.append(option)
    return tuple(chosen)


def read_district_groups(groups: list[Field]) -> list[list[str]]:
    """Groups of one size, which between them name each district once."""
    size = len(DISTRICTS) // len(groups)
    names = read_once_each([item for group in groups for item in exactly(size, group)], DISTRICTS)
    return [list(names[start : start + size]) for start in range(0, len(names), size)]
