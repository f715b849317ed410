"""Writing a scenario file. `scenario.py` reads one."""

from collections.abc import Sequence

import tomli_w

from boardgames.core import files, limits
from boardgames.core.errors import InputError
from boardgames.core.setup import TEXTS, Setup

FORMAT = 3


def scenario_text(setup: Setup, moves: Sequence[str]) -> str:
    """The text of a game's file, with every rule and component value spelled out."""
    check_length(len(moves))
    data = {
        "format": _oldest_format(setup),
        "game": setup.ruleset.name,
        **{key: getattr(setup, key) for key in TEXTS if getattr(setup, key)},
        "players": setup.players,
        "seed": setup.seed,
        "moves": moves,
        "rules": setup.rules,
        **({"position": setup.position} if setup.position else {}),
        **({"ask": setup.ask.to_dict()} if setup.ask else {}),
    }
    text = tomli_w.dumps(data, indent=2)
    files.check_size(len(text.encode("utf-8")))  # Never write what could not be opened again.
    return text


def _oldest_format(setup: Setup) -> int:
    """So that a release opens every file that it can play. 2 added `[ask]`, and 3 parameters."""
    if any(p.key in setup.rules and not p.is_in_format_1 for p in setup.ruleset.parameters):
        return 3
    return 2 if setup.ask else 1


def check_length(moves: int) -> None:
    if moves > limits.MOVES:
        raise InputError("input.too-many-moves", count=moves, limit=limits.MOVES).at("moves")
