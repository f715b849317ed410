import itertools
from xml.etree import ElementTree

import pytest

from boardgames import rights
from boardgames.analysis.bots import play_out
from boardgames.draw import theme
from boardgames.draw.art import draw_table
from boardgames.draw.charts import chart_picture
from boardgames.draw.svg import Spots, label, text_width
from boardgames.rights.draw.charts import step_charts

AWKWARD = ['<b>&"', "=1+1", "a.b'] + datum", "王" * 40, "W" * 40]


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iterfind(".//{*}text")]


@pytest.mark.parametrize("count", [3, 4, 5])
@pytest.mark.parametrize("stride", [3, pytest.param(1, marks=pytest.mark.slow)])
def test_every_step_draws_and_names_stay_text(count, stride):
    steps = play_out(rights.new_game(AWKWARD[:count], seed=count), "random").steps
    for before, step in [*itertools.pairwise(steps)][::-stride]:
        picture = draw_table(step.table, before.table, Spots())
        assert '<b>&"' in texts(picture.svg)
        assert len(picture.svg) < 30_000
    for alt, chart in step_charts(steps[:1]) + step_charts(steps):
        assert "<b>" not in chart_picture(chart, alt).svg


def test_only_what_changed_is_marked():
    game = rights.new_game(["Ann", "Bo", "Cy"], 1, position={"deck": [9]}).play("offer 9")
    paid = game.play("pay")
    assert theme.CHANGED not in draw_table(paid.table).svg
    # The offer is lit, and Bo's coins say what he paid.
    svg = draw_table(paid.table, game.table).svg
    assert svg.count(theme.CHANGED) == 1 and texts(svg).count("−1") == 1


def test_the_charts_carry_the_settlement():
    players = {
        "Ann": {"hand": [9, 9, 9], "table": [10] * 10},
        "Bo": {"hand": [9, 9, 5]},
        "Cy": {"hand": [9, 5, 6]},
    }
    game = rights.new_game(list(players), 1, position={"players": players})
    money, leaders, payments = (alt for alt, _ in step_charts(game.steps))
    assert money.endswith("Ann 16, Bo 6 and Cy 8.")
    assert leaders.endswith("5: Bo and Cy. 6: Cy. 7: none. 8: none. 9: Ann. 10: Ann.")
    assert payments.endswith("Bo owes Ann 4 and Cy owes Ann 2.")


@pytest.mark.parametrize("name", AWKWARD)
def test_a_label_keeps_within_its_width_and_is_shortened_rather_than_shrunk(name):
    nodes = ElementTree.fromstring(f"<g>{label(0, 0, name, 22, width=210, lines=2)}</g>")
    start, _, end = "".join(node.text for node in nodes).partition("…")
    assert start == name if len(name) < 40 else name.startswith(start) and name.endswith(end)
    for node in nodes:
        size = float(node.get("font-size", 16))
        assert size >= 16 and text_width(node.text, size) <= 210
