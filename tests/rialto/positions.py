"""Small positions for the tests, and short ways to read a table."""

import pytest

from boardgames import IllegalMove, rialto

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
DISTRICTS = ["cannaregio", "castello", "san-marco", "santa-croce", "san-polo", "dorsoduro"]
KINDS = ["doge", "gold", "building", "bridge", "gondola", "councilman", "joker"]
BUILDINGS = [f"{colour}{n}" for colour in ("green", "yellow", "blue") for n in range(1, 5)]


def at(stage, count=3, rules=None, **parts):
    """Capitalised keywords are players; the others are keys of the position."""
    players = {name: parts.pop(name) for name in list(parts) if name[0].isupper()}
    position = {"stage": stage, "districts": DISTRICTS, "players": players, **parts}
    return rialto.new_game(NAMES[:count], seed=1, position=position, **(rules or {}))


def against_neutral(stage, **parts):
    return at(stage, 2, {"neutral": True}, **parts)


def holding(cards, **more):
    return {"hand": cards.split(), **more}


def seat(game, name):
    return game.to_dict()["players"][name]


def each(game, key):
    return [seat(game, name)[key] for name in game.players]


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    assert caught.value.render("en") != caught.value.render("zh-TW")
    return caught.value
