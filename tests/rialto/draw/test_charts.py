from collections import Counter
from xml.etree import ElementTree

import pytest

from boardgames import rialto
from boardgames.analysis.bots import play_out
from boardgames.draw.charts import chart_picture
from boardgames.rialto.draw.charts import (
    bids_chart,
    districts_chart,
    points_chart,
    step_charts,
)

NAMES = ["Ann", "Bo", "Cy"]


def position(players, stage, **rest):
    return rialto.new_game(NAMES, seed=1, position={"stage": stage, "players": players, **rest})


def records(chart, field):
    layers = (layer["data"]["values"] for layer in chart["layer"])
    return next(values for values in layers if field in values[0])


def words(alt, chart):
    svg = ElementTree.fromstring(chart_picture(chart, alt).svg)
    return " ".join(svg.itertext())


@pytest.mark.parametrize(
    ("hand", "bid", "parts"),
    [
        (["gold", "gold", "joker"], "gold gold joker", {"cards": 2, "Jokers": 1}),
        (["joker"] * 3, "joker joker joker", {"Jokers": 2}),
        (["joker"] * 2, "joker joker yellow3", {"Jokers": 1, "yellow buildings": 1}),
        (["doge", "joker"], "yellow4:doge joker", {"Jokers": 1, "yellow buildings": 2}),
        (["gold", "joker"], "gold yellow2:joker yellow3", {"cards": 1, "yellow buildings": 2}),
    ],
)
def test_a_bid_is_split_into_cards_jokers_and_buildings(hand, bid, parts):
    ann = {"hand": hand, "gold": 3, "buildings": ["yellow2", "yellow3", "yellow4"]}
    _, chart = bids_chart(position({"Ann": ann}, "gold").play(f"bid {bid}").steps)
    assert Counter(unit["part"] for unit in records(chart, "part")) == parts


def test_a_tie_names_its_winner_and_the_tie_break():
    players = {"Ann": {"hand": ["bridge"]}, "Bo": {"hand": ["bridge"], "doge": 2}}
    game = position(players, "bridge", lead="Ann").play("bid bridge", "bid bridge", "pass")
    alt, chart = bids_chart(game.steps)
    assert [bar["won"] for bar in records(chart, "won")] == [False, True, False]
    assert "Bo 1 (wins)" in alt and "Doge order" in alt
    assert "Doge order" not in bids_chart(game.play(game.legal_moves[0]).steps)[0]


def test_the_write_ups_district_of_12():
    links = [
        {"san-marco": 1, "castello": 1},
        {"san-marco": 4, "cannaregio": 3},
        {"san-marco": 1, "san-polo": 1},
        {"san-marco": 6, "dorsoduro": 5},
    ]
    players = {
        name: {"councilmen": {"san-marco": count}, "reserve": 0, "gold": 0, "doge": doge}
        for name, count, doge in zip(NAMES, (3, 3, 1), (0, 1, 0), strict=True)
    }
    steps = position(players, "end", links=links).steps
    alt, chart = districts_chart(steps)
    bars = {bar["district"]: (bar["worth"], bar["majority"]) for bar in records(chart, "worth")}
    assert (bars["San Marco"], bars["Dorsoduro"]) == ((12, 1), (5, None))
    assert "San Marco: Bo is first by Doge order (3–3–1)" in words(alt, chart)
    gains = {
        (b["seat"], b["source"]): b["points"] for b in records(points_chart(steps)[1], "source")
    }
    assert [gains[seat, "district"] for seat in range(3)] == [6, 12, 3]


@pytest.mark.parametrize(("count", "neutral"), [(2, True), (5, False)])
def test_a_whole_game_with_awkward_names(count, neutral):
    names = ['<b>&"', "a.b'] + datum", "=1+1", "王" * 40, "W" * 40][:count]
    game = play_out(rialto.new_game(names, seed=count, neutral=neutral), "random")
    steps = [step.seen_by(names[0]) for step in game.steps]
    first_of_its_kind = {step.rule: n for n, step in reversed(list(enumerate(steps, 1)))}
    for length in first_of_its_kind.values():
        assert all(alt for alt, _ in step_charts(steps[:length]))
    assert all(words(*chart) for chart in step_charts(steps[:1]))
    for chart in step_charts(steps)[::2]:
        assert names[0] in words(*chart) and names[1] in words(*chart)
