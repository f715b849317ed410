"""What differs between two tables of one game, in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from boardgames.core.language import catalogue, display_name, get_language, say
from boardgames.core.table import Table

_LONGEST_LIST = 12
_SHOWN = 4
"""How many cards of a longer pile are named."""


def differences(one: Table, other: Table) -> list[tuple[str, str, str]]:
    """For each thing that differs: its name, and how it stands on each table."""
    first, second = dict(_entries(one)), dict(_entries(other))
    found = []
    for name in first | second:
        mine, theirs = first.get(name), second.get(name)
        if mine != theirs:
            alike = _alike_on_top(mine, theirs)
            found.append((name, _words(mine, one, alike), _words(theirs, other, alike)))
    return found


def _alike_on_top(one: Any, other: Any) -> int:
    """How many cards two piles share before they differ."""
    if not (isinstance(one, list) and isinstance(other, list)):
        return 0
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)) - 1)


def _entries(table: Table) -> Iterator[tuple[str, Any]]:
    report = table.to_dict()
    players = report.pop("players")
    names = dict(zip(players, map(display_name, table.state.players), strict=True))
    yield say("editor.house-rules"), table.variant.text or say("common.house.none")
    yield say("compare.thing.moment"), " · ".join(table.headings)
    yield say("compare.thing.to_move"), table.to_move
    for player, things in players.items():
        for key, value in things.items():
            yield say("compare.owned", who=names[player], thing=_thing(key, table)), value
    for key, value in report.items():
        if key not in ("to_move", "round", "stage"):  # The moment has said these.
            yield _thing(key, table), value


def _thing(key: str, table: Table) -> str:
    return catalogue(get_language()).get(f"{table.ruleset.name}.thing.{key}", key)


def _words(value: Any, table: Table, alike: int = 0) -> str:
    comma = say("common.list.comma")
    if isinstance(value, Mapping) and value:
        return comma.join(
            say("compare.pair", name=_name(key, table), value=_words(item, table))
            for key, item in value.items()
        )
    if isinstance(value, list) and value:
        items = [_words(item, table) for item in value[:_LONGEST_LIST]]
        if isinstance(value[0], list | Mapping):
            return " ".join(f"({item})" for item in items)
        if len(value) > _LONGEST_LIST:
            start = alike if alike >= _SHOWN else 0
            shown = comma.join(_words(item, table) for item in value[start : start + _SHOWN])
            key = "compare.pile-from" if start else "compare.pile"
            return say(key, count=len(value), number=start + 1, top=shown)
        return comma.join(items)
    if isinstance(value, str):
        return _name(value, table)
    return str(value) if isinstance(value, int) else say("common.list.empty")


def _name(word: str, table: Table) -> str:
    """A player, a component of the game, or a part of a thing such as an offer's coins."""
    players, game = table.state.players, table.ruleset.name
    if word in players:
        return display_name(players[players.index(word)])
    return catalogue(get_language()).get(f"{game}.name.{word}") or _thing(word, table)
