import re
from math import prod
from xml.etree import ElementTree

import pytest

from boardgames import play_out, rialto, rights, rules, scenario, set_language
from boardgames.analysis.teaching.examples import find_example
from boardgames.core.library import scenario_names
from boardgames.draw.figure import Figure
from boardgames.draw.zones import TEXT
from boardgames.rialto.draw.player_zones import running_count
from boardgames.rialto.engine.bids import make_bid

AWKWARD = ['<b>&"', "=1+1", "a.b", "王" * 40, "W" * 40]


def test_every_kind_of_event_has_a_close_up():
    games = [
        *map(scenario, scenario_names()),
        *(find_example(rule)[0] for rule in rules.values()),
        play_out(rights.new_game(AWKWARD, 1, debt=True, tied_majority="pay-each"), "random"),
        play_out(rialto.new_game(AWKWARD, 1, blue3="rank"), "random"),
        play_out(rialto.new_game(AWKWARD[:2], 1, neutral=True), "random"),
    ]
    drawn = set()
    for game in dict.fromkeys(games):
        figure = Figure(game, viewer=game.players[0])
        for index, event in enumerate(game.events):
            assert figure.zones_of([index]), event.key
            if (event.key, game.players[0]) not in drawn:
                drawn.add((event.key, game.players[0]))
                assert ElementTree.fromstring(figure.html(index)).get("class") == "bg-zones"
    assert len({key for key, _ in drawn}) > 100


def pieces(markup):
    found = re.findall(r'data-piece="([^"]*)" data-place="([^"]*)"(?: data-count="(\d+)")?', markup)
    return [(kind, place) for kind, place, count in found for _ in range(int(count or 1))]


def label_sizes(node, shapes, scale=1.0):
    kind = node.tag.rpartition("}")[2]
    scale *= prod(map(float, re.findall(r"scale\(([\d.]+)", node.get("transform", ""))))
    if kind == "text":
        yield float(node.get("font-size")) * scale, node.text or ""
    for child in [shapes[node.get("href")[1:]]] if kind == "use" else node:
        if not child.tag.endswith("defs"):
            yield from label_sizes(child, shapes, scale)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize(
    ("module", "count", "house_rules"),
    [(rights, 5, {}), (rialto, 5, {}), (rialto, 2, {"neutral": True})],
)
def test_every_label_is_whole_and_16_px_on_the_projector(language, module, count, house_rules):
    """There, a unit of the whole table is 1 px, and a unit of a close-up is at least 0.9 px."""
    set_language(language)
    game = module.new_game(["Ann", "Bo", "Cy", "Di", "Ed"][:count], seed=3, **house_rules)
    figure = Figure(play_out(game, "expert"), viewer="Ann")
    for index in figure.indexes[::9]:
        has_close_up = bool(figure.zones_at(index, so_far=False))
        for whole, unit in [(True, 1), (False, 0.9)][: 1 + has_close_up]:
            root = ElementTree.fromstring(figure.html(index, whole))
            shapes = {node.get("id"): node for node in root.iter()}
            for size, words in label_sizes(root, shapes):
                assert size * unit >= 16 and "…" not in words[1:], (index, whole, words)


def test_a_bid_shows_cards_and_no_map():
    figure = Figure(scenario("joker-pair"))
    markup = figure.html(figure.find("rialto.joker-pair", "step"))
    assert pieces(markup).count(("card joker", "bid 0")) == 3
    assert "Castello" not in markup and "Castello" in figure.html(1, whole=True)
    assert min(map(float, re.findall(r'font-size="([\d.]+)"', markup))) >= TEXT


@pytest.mark.parametrize("whole", [False, True])
def test_the_pieces_that_travel_are_the_same_whatever_is_hidden(whole):
    def marked(card):
        position = {"deck": [5, card], "players": {"Ann": {"hand": [5, 7, 7]}}}
        figure = Figure(
            rights.new_game(["Ann", "Bo", "Cy"], card, position=position).play("keep 5"),
            viewer="Ann",
        )
        return [figure.html(index, whole) for index in figure.indexes]

    assert marked(9) == marked(10)
    assert pieces(marked(9)[-1]).count(("card 0", "hand 1")) == 4


@pytest.mark.parametrize(
    ("parts", "count"),
    [
        ({"cards": 2, "jokers": 1}, [1, 2, 3]),
        ({"jokers": 3}, [0, 1, 2]),
        ({"yellow4": ["doge"], "jokers": 1, "yellow3": 1}, [2, 3, 4]),
    ],
)
def test_strength_is_counted_card_by_card(parts, count):
    assert running_count(make_bid("gold", **parts)) == count
