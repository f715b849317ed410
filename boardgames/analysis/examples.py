"""For any rule, a step of a real game that shows it at work."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from typing import Any

from boardgames.analysis.bots import play_out
from boardgames.core.game import Game, new_game
from boardgames.core.library import scenario, scenario_names
from boardgames.core.paths import read_data
from boardgames.core.rulebook import Rule

_PLAYERS = ("Ann", "Bo", "Cy", "Di", "Ed")


def find_example(rule: Rule) -> tuple[Game, int]:
    """A game and the index of a step in it that cites this rule, or else one of the same number.

    A rule that only describes the components is shown by a table just set up.
    """
    shown_by = _recipes(rule.game).get("shown-by", {}).get(rule.id.partition(".")[2])
    wanted = [f"{rule.game}.{shown_by}"] if shown_by else [r.id for r in (rule, *rule.related)]
    for citation in wanted:
        for game in _games(rule.game):
            for index, event in enumerate(game.events):
                if citation in (event.rule, event.key):
                    return game, index
    return _bot_game(rule.game, 0), 0


def _games(name: str) -> Iterator[Game]:
    """The scenarios first, as they are small. Whole games are played only if they are needed."""
    played = (_bot_game(name, number) for number in range(len(_recipes(name)["games"])))
    return chain(map(scenario, scenario_names(name)), played)


@cache
def _recipes(name: str) -> dict[str, Any]:
    return read_data(name, "examples.toml")


@cache
def _bot_game(name: str, number: int) -> Game:
    recipe = _recipes(name)["games"][number]
    players = _PLAYERS[: recipe["players"]]
    game = new_game(name, players, recipe["seed"], recipe.get("position"), recipe.get("rules"))
    return play_out(game, recipe["bot"], recipe["seed"])
