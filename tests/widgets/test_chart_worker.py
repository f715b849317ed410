import os
import signal
import sys

import pytest

from boardgames.draw.charts import chart_tag
from boardgames.widgets.jupyter import chart_worker


@pytest.mark.skipif(sys.platform == "win32", reason="There is no SIGINT to send to one process.")
def test_charts_are_drawn_after_an_interrupt_has_reached_their_worker():
    html = str(chart_tag({"data": {"values": [{}]}, "mark": "point"}, "A dot"))
    before = chart_worker.draw_charts(html)
    os.kill(chart_worker._worker().submit(os.getpid).result(), signal.SIGINT)
    assert "<img" in before and chart_worker.draw_charts(html) == before
