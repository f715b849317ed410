"""Click-to-repaint in JupyterLab, against a bare button that swaps two fixed pictures.

Run `python -m tests.benchmarks.repaint [CLICKS]`. The widgets take turns, click by click, so that
all meet the same load. A time runs from the click to the end of the frame that shows the change.
"""

import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from tests.browser.lab import chromium, serve

GAMES = ("rights", "rialto")
WIDGETS = {
    "bare button": "bare(game)",
    "stepper": "stepper(game, start=len(game.steps) // 8, charts=False)",
    "stepper, charts being drawn": "stepper(game, start=len(game.steps) // 8)",
    "table": "table(game.at(game.move_count // 8), bots={}, open_hands=True)",
}
WARM_UP = 4

SETUP = """
import ipywidgets
import boardgames
from boardgames.draw.art import draw_table
from boardgames.widgets import stepper, table

def bare(game):
    middle = game.move_count // 3
    pictures = [str(draw_table(game.at(n).table).svg) for n in (middle, middle + 1)]
    button, board = ipywidgets.Button(description="Swap"), ipywidgets.HTML(pictures[0])

    def swap(_):
        pictures.reverse()
        board.value = pictures[0]

    button.on_click(swap)
    return ipywidgets.VBox([board, button])

game = boardgames.play_out(boardgames.{name}.new_game(["Ann", "Bo", "Cy"], seed=7))
"""

# Clicks whatever moves the game on, and winds back a game that has ended. A table left alone plays
# on by itself, so it is paused first.
CLICK = """async (output, pause) => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const selectors = [
        ".jupyter-button", "[data-act=next]:not([aria-disabled])", ".bg-choices button", ".bg-open",
    ];
    const find = (selector) => output.querySelector(selector);
    const onward = () => selectors.map(find).find(Boolean);
    const backward = () => find(":is([data-act=first], [data-act=undo]):not([aria-disabled])");
    async function time(target) {
        const watched = find(".bg-panel, .widget-html-content");
        const changed = new Promise((done) => {
            const watcher = new MutationObserver(() => (watcher.disconnect(), done()));
            watcher.observe(watched, { childList: true, attributeFilter: ["data-revision"] });
        });
        const start = performance.now();
        target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        await changed;
        await frame();
        return performance.now() - start;
    }
    async function click() {
        if (!onward()) while (backward()) await time(backward());
        return time(onward());
    }
    output.scrollIntoView();
    await frame();
    await click();
    await new Promise((done) => setTimeout(done, pause));
    return click();
}"""
PAUSE_MS = 320
"""Between an untimed click and the timed one: long enough for charts to be under way."""


def measure(lab, name, clicks):
    page = lab.run(SETUP.format(name=name), *WIDGETS.values())
    outputs = dict(zip(WIDGETS, page.locator(".jp-OutputArea-output").all(), strict=True))
    outputs["table"].locator("[data-act=pace]").select_option("manual")
    times = {widget: [] for widget in outputs}
    for _ in range(WARM_UP + clicks):
        for widget, output in outputs.items():
            times[widget].append(output.evaluate(CLICK, PAUSE_MS))
            output.page.wait_for_selector("[data-slot=charts][aria-busy=false]")
    lab.close_pages()
    return {widget: found[WARM_UP:] for widget, found in times.items()}


def main(clicks=20):
    print(f"{'':36} median   quartiles  ratio   ({clicks} clicks each)")
    with TemporaryDirectory() as home, chromium() as browser, serve(browser, Path(home)) as lab:
        for name in GAMES:
            times = measure(lab, name, clicks)
            for widget, found in times.items():
                low, middle, high = quantiles(found)
                ratio = middle / median(times["bare button"])
                label = f"{name} {widget}"
                print(f"{label:36} {middle:3.0f} ms  {low:3.0f} to {high:3.0f}  {ratio:5.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
