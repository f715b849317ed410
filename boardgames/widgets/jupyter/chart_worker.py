"""Charts are drawn in another process, as the converter holds the interpreter while it works."""

import atexit
from concurrent.futures import BrokenExecutor, Executor
from functools import cache

from boardgames.draw.charts import with_pictures


def draw_charts(html: str) -> str:
    """Interrupting the kernel ends its child processes too, so a dead worker is replaced."""
    if "data-chart" not in html:
        return html
    try:
        return str(_worker().submit(with_pictures, html).result())
    except (BrokenExecutor, KeyboardInterrupt):  # The worker's own, if it was drawing.
        _worker().shutdown(wait=False)
        _worker.cache_clear()
        return str(_worker().submit(with_pictures, html).result())


@cache
def _worker() -> Executor:
    from loky import ProcessPoolExecutor

    worker: Executor = ProcessPoolExecutor(max_workers=1, timeout=600)
    atexit.register(worker.shutdown)  # Left to the garbage collector, it prints an error.
    return worker
