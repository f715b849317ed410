"""All that a game starts from, checked once whether it came from Python or from a file."""

import os
from collections.abc import Mapping, Sequence
from functools import cache
from numbers import Integral
from typing import Any

from msgspec import Struct

from boardgames.core.ask import Ask
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, fold, read_names
from boardgames.core.paths import read_data
from boardgames.core.ruleset import Ruleset, find_ruleset, game_names

TEXTS = ("title", "question", "answer")
KEYS = ("game", *TEXTS, "players", "seed", "rules", "position", "ask")
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
"""The players of any game that is dealt without names."""

_DEEPEST_POSITION = 8


class Setup(Struct, frozen=True):
    ruleset: Ruleset
    players: tuple[str, ...]
    seed: int
    rules: dict[str, Any]
    position: dict[str, Any]
    title: str = ""
    question: str = ""
    answer: str = ""
    ask: Ask | None = None

    @classmethod
    def read(cls, fields: Mapping[str, Field]) -> "Setup":
        """From a field for each of `KEYS`. The position is checked when the game starts."""
        ruleset = find_ruleset(fields["game"].choice(game_names()))
        seats, counts = fields["players"].items(), ruleset.player_counts
        if len(seats) not in counts:
            raise fields["players"].error(
                "input.player-count",
                game=ruleset.name,
                low=counts[0],
                high=counts[-1],
                n=len(seats),
            )
        players = read_names(seats)
        return cls(
            ruleset,
            players,
            fields["seed"].default(0).integer(-(2**63), 2**63 - 1),  # What TOML can hold.
            ruleset.read_rules(fields["rules"], players),
            _plain_copy(fields["position"].default({}).value),
            **{key: fields[key].default("").text() for key in TEXTS},
            ask=Ask.read(fields["ask"], players) if fields["ask"].given else None,
        )

    @classmethod
    def for_new_game(
        cls,
        name: str,
        players: Sequence[str],
        seed: int | None,
        position: Mapping[str, Any] | None,
        rules: Mapping[str, Any] | None,
    ) -> "Setup":
        name = Field(name, "game").choice(game_names())
        if rules is None or isinstance(rules, Mapping):
            given = {fold(str(key)) for key in rules or ()}
            box = {key: value for key, value in _box(name).items() if fold(key) not in given}
            rules = {**box, **(rules or {})}
        if seed is None:
            seed = int.from_bytes(os.urandom(4))
        values = {
            "game": name,
            "players": players,
            "seed": seed,
            "rules": rules,
            "position": position,
        }
        return cls.read({key: Field(values.get(key), key) for key in KEYS})


@cache
def _box(name: str) -> dict[str, Any]:
    """The component values that an owner of the box may correct."""
    return dict(read_data(name, "components.toml").get("rules", {}))


def _plain_copy(value: Any, depth: int = 0) -> Any:
    """A copy that the caller cannot change later, and that TOML can hold."""
    if depth > _DEEPEST_POSITION:
        raise InputError("input.too-deep").at("position")
    if isinstance(value, Mapping):
        return {str(k): _plain_copy(v, depth + 1) for k, v in value.items() if v is not None}
    if isinstance(value, list | tuple):
        return [_plain_copy(item, depth + 1) for item in value]
    if isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    return str(value) if isinstance(value, str) else value
