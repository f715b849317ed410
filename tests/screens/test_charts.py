import os
import re
import signal
import sys

import altair as alt
import pytest

from boardgames import scenario
from boardgames.draw.charts import chart_picture, rows
from boardgames.draw.figure import Figure
from boardgames.screens.stepping import charts


@pytest.mark.skipif(sys.platform == "win32", reason="There is no SIGINT to send to one process.")
def test_charts_are_drawn_after_an_interrupt_has_reached_their_worker():
    def drawn():
        figure = Figure(scenario("all-the-way-round"))
        return next(charts.charts_job(figure, 3)["charts"].work())

    before = drawn()
    os.kill(charts._worker().submit(os.getpid).result(), signal.SIGINT)
    assert "bg-chart" in before and drawn() == before


def test_the_notebook_tests_can_tell_a_blank_chart():
    def marks(values):
        bars = alt.Chart(rows([{"n": n} for n in values])).mark_bar().encode(x="n:N", y="n:Q")
        return re.search(r'data-marks="(\d+)"', chart_picture(bars, "Bars").img())[1]

    assert (marks([1, 2, 3]), marks([])) == ("3", "0")
