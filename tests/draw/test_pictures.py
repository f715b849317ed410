"""Boards and charts as things to restyle and to save."""

import struct
from xml.etree import ElementTree

import altair as alt
import pandas as pd
import pytest

import boardgames
from boardgames import InputError, rights
from boardgames.analysis.statistics.findings import averages
from boardgames.draw.charts import chart_picture
from boardgames.draw.findings import draw_finding
from boardgames.rights.draw.charts import payments_chart, step_charts

KEYWORDS = ["constructor", "if", "toString", "__proto__", "a\\n'b"]


def words(picture):
    return set(ElementTree.fromstring(picture.svg).itertext())


def finding(names):
    rows = [
        {"bot": bot, "arm": arm, "deal": deal, "score": 10 * number + deal}
        for bot in names
        for number, arm in enumerate(names)
        for deal in (2, 4)
    ]
    return averages(pd.DataFrame(rows), "score")


def test_a_board_saves_as_svg_and_as_png(tmp_path):
    game = rights.new_game(["Ann", "小明", "Cy"], 7)
    picture = game.view("Cy").picture()
    assert picture != game.picture()
    picture.save(tmp_path / "board.svg")
    picture.save(tmp_path / "board.PNG")
    svg = ElementTree.parse(tmp_path / "board.svg").getroot()
    assert "小明" in svg.itertext()
    size = struct.unpack(">II", (tmp_path / "board.PNG").read_bytes()[16:24])
    assert size == (2 * float(svg.get("width")), 2 * float(svg.get("height")))
    with pytest.raises(InputError, match=r"board\.jpg.*\.svg or \.png"):
        picture.save(tmp_path / "board.jpg")


def test_a_finding_gives_its_frame_and_its_chart_can_be_restyled():
    found = finding(["b", "a"])
    frame = found.to_frame()
    assert list(frame) == ["bot", "case", "value", "low", "high", "n"]
    assert (frame.value.tolist(), frame.case.tolist()) == ([3, 13, 3, 13], ["b", "a", "b", "a"])
    chart = draw_finding(found, "Old", "Score").chart
    both = (chart.properties(title="New") & chart).configure(background="#123456")
    assert {"New", "Old"} <= words(chart_picture(both)) and "#123456" in chart_picture(both).svg


def test_what_cannot_be_drawn_says_why():
    with pytest.raises(InputError, match="Expected an Altair chart"):
        chart_picture("bars")
    with pytest.raises(InputError, match="cannot be drawn"):
        chart_picture(alt.Chart("cars.json").mark_bar().encode(x="a:Q"))


def test_names_that_are_keywords_are_only_names():
    for alt_text, chart in step_charts(rights.new_game(KEYWORDS, 1).steps):
        assert set(KEYWORDS) <= words(chart_picture(chart, alt_text))
    assert set(KEYWORDS) <= words(draw_finding(finding(KEYWORDS), "Title", "Score"))


def test_who_pays_whom_stays_the_same_through_scoring():
    steps = boardgames.scenario("rights-worked-game").steps
    scoring = [n for n, step in enumerate(steps, 1) if step.table.state.purses]
    assert len({payments_chart(steps[:n])[0] for n in scoring}) == 1 < len(scoring)
