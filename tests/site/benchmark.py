"""An exported page's engine, against a bare Pyodide and against JupyterLab, in one run.

Run `python -m tests.site.benchmark [STARTS [CLICKS]]`. A start runs from the first touch to a live
table, in a fresh browser context. The bare Pyodide is the published files, brought to a worker in
the same way. A click is timed as in `tests.benchmarks.repaint`. The two sides take turns.
"""

import os
import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from boardgames.lessons.export import NO_RUNTIME_VARIABLE, export_lessons
from boardgames.lessons.live import runtime
from boardgames.lessons.live.fetching import WHEEL, fetch
from tests.benchmarks.repaint import CLICK, GAMES, PAUSE_MS, WARM_UP
from tests.browser.lab import chromium, offline_page, serve
from tests.site.sample import write_lesson

TABLE = """
import boardgames.widgets
game = boardgames.play_out(boardgames.{name}.new_game(["Ann", "Bo", "Cy"], seed=7))
table = boardgames.widgets.table(game.at(game.move_count // 8), bots={{}}, open_hands=True)
"""
TOUCH = """(panel) => new Promise((done) => {
    const start = performance.now(), stop = () => done(performance.now() - start);
    new MutationObserver(stop).observe(panel, { attributeFilter: ["data-live"] });
    addEventListener("bare", stop);
    panel.click();
})"""
# The bare worker has no adapter, so the page's own first message to it marks the end.
HEAR_READY = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (data) {
        data.text ? dispatchEvent(new Event("bare")) : post.call(this, data);
    };
}"""


def export(home):
    """The site, and a copy of it whose runtime is a bare Pyodide."""
    for name in GAMES:
        exec(TABLE.format(name=name), made := {})
        write_lesson(home / "in" / f"{name}.ipynb", {name: made["table"]})
    os.environ.pop(NO_RUNTIME_VARIABLE, None)
    site = export_lessons(home / "site", home / "in").parent
    bare = Path(shutil.copytree(site, home / "bare"))
    worker = Path(runtime.__file__).with_name("worker.js").read_text(encoding="utf-8")
    worker = worker.replace("return python.pyimport(", "return python || python.pyimport(")
    parts = {name: content for name, content in fetch(print).items() if name != WHEEL}
    script = runtime.engine_script(worker, parts | {"library": b""}, {})
    (bare / runtime.FOLDER / "engine.js").write_text(script, encoding="utf-8")
    return site, bare


def touch(browser, path, script=""):
    page = offline_page(browser)
    page.add_init_script(script)
    page.goto(path.as_uri())
    return page, page.locator(".bg-panel").evaluate(TOUCH)


def report(what, ours, theirs, other):
    ratio = median(ours) / median(theirs)
    print(f"{what:22} {median(ours):6.0f} ms   {other:12} {median(theirs):6.0f} ms   {ratio:.2f}")


def main(starts=3, clicks=20):
    print(f"Medians of {starts} starts and of {clicks} clicks, and their ratios")
    with TemporaryDirectory() as folder, chromium() as browser:
        site, bare = export(home := Path(folder))
        for name in GAMES:
            times = {site: [], bare: []}
            for _ in range(starts):
                for root, script in ((bare, HEAR_READY), (site, "")):
                    page, taken = touch(browser, root / f"{name}.html", script)
                    times[root].append(taken)
                    page.context.close()
            report(f"{name}, first touch", times[site], times[bare], "bare Pyodide")
        with serve(browser, home) as lab:
            for name in GAMES:
                page, _ = touch(browser, site / f"{name}.html")
                in_lab = lab.run(TABLE.format(name=name) + "table").locator(".jp-OutputArea-output")
                times = {page.locator(".output"): [], in_lab: []}
                for output in times:
                    output.locator("[data-act=pace]").select_option("manual")
                for _ in range(WARM_UP + clicks):
                    for output, found in times.items():
                        found.append(output.evaluate(CLICK, PAUSE_MS))
                report(f"{name}, a click", *(found[WARM_UP:] for found in times.values()), "in Lab")
                page.context.close()
                lab.close_pages()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
