import re

import altair as alt

from boardgames.draw.charts import chart_picture, rows


def test_the_notebook_tests_can_tell_a_blank_chart():
    def marks(values):
        bars = alt.Chart(rows([{"n": n} for n in values])).mark_bar().encode(x="n:N", y="n:Q")
        return re.search(r'data-marks="(\d+)"', chart_picture(bars, "Bars").img())[1]

    assert (marks([1, 2, 3]), marks([])) == ("3", "0")
