"""The `[rules]` of a scenario: read into a state, and reported from one."""

from typing import Any

from msgspec.structs import asdict, replace

from boardgames.core.fields import Field
from boardgames.core.parameters import read_parameters
from boardgames.rights.engine.parameters import PARAMETERS, PRINTED
from boardgames.rights.engine.state import HAND_SIZE, Box, State

_UNCHANGED = {each.key: each.default for each in PARAMETERS if each.is_in_format_1}
_PRINTED_BOX = Box()


def read_rules(rules: Field, players: tuple[str, ...]) -> dict[str, Any]:
    # Most deals change nothing, and reading costs as much as several moves.
    if isinstance(rules.value, dict) and not rules.value:
        return dict(_UNCHANGED)
    fields, seats = rules.table(tuple(PRINTED)), len(players)
    values = read_parameters(PARAMETERS, fields, seats)
    if "cards" in values and (count := sum(values["cards"].values())) <= HAND_SIZE * seats:
        facts = {"count": count, "players": seats, "hand": HAND_SIZE}
        raise fields["cards"].error("rights.cards.too-few", needed=HAND_SIZE * seats + 1, **facts)
    return values


def make_box(rules: dict[str, Any]) -> Box:
    if rules.keys() == _UNCHANGED.keys():
        return _PRINTED_BOX
    box = Box(**{key: rules[key] for key in Box.__struct_fields__ if key in rules})
    return replace(box, cards=tuple(rules["cards"].values())) if "cards" in rules else box


def in_force(state: State) -> dict[str, Any]:
    return asdict(state.box) | {
        "cards": dict(zip(PRINTED["cards"], state.box.cards, strict=True)),
        "cards_to_end": state.cards_to_end,
        "tied_majority": "pay-each" if state.pay_each else "nobody-pays",
        "debt": state.debt,
    }
