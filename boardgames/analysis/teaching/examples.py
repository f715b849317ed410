"""For any rule, a step of a real game that shows it at work.

`data/<game>/examples.toml` lists games: each has scenario keys, and may name a `bot` to play it to
the end. Its `shows` gives the event that illustrates a rule which no event cites.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

from boardgames.analysis.bots import play_out
from boardgames.core.game import Game, new_game
from boardgames.core.library import scenario, scenario_names
from boardgames.core.paths import read_data
from boardgames.core.rulebook import Rule
from boardgames.core.setup import NAMES


def find_example(rule: Rule) -> tuple[Game, int]:
    """A game, and the index of its step. Failing all else, a table just set up."""
    for game, citation in _candidates(rule):
        for index, event in enumerate(game.events):
            if citation in (event.rule, event.key):
                return game, index
    return _game(rule.game, 0), 0


def _candidates(rule: Rule) -> Iterator[tuple[Game, str]]:
    """Where to look, and for what: best first, and with no game played before it is needed."""
    recipes = _recipes(rule.game)
    for number, recipe in enumerate(recipes):
        if event := recipe.get("shows", {}).get(rule.id.partition(".")[2]):
            yield _game(rule.game, number), f"{rule.game}.{event}"
    for cited in (rule, *rule.related):
        yield from ((scenario(name), cited.id) for name in scenario_names(rule.game))
        yield from ((_game(rule.game, number), cited.id) for number in range(len(recipes)))


@cache
def _recipes(name: str) -> list[dict[str, Any]]:
    return list(read_data(name, "examples.toml")["games"])


@cache
def _game(name: str, number: int) -> Game:
    recipe = _recipes(name)[number]
    players = NAMES[: recipe.get("players", 3)]
    game = new_game(name, players, 1, recipe.get("position"), recipe.get("rules"))
    game = game.play(*recipe.get("moves", ()))
    return play_out(game, recipe["bot"]) if "bot" in recipe else game
