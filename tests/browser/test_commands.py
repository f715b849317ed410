"""`boardgames present` and `boardgames lab`, started as a user starts them."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urljoin

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import NOTEBOOK, PATIENCE_MS, click, offline_page, redraw, run_all
from tests.browser.test_questions import answer_both_ways

LESSON = "05_score_a_real_game"


@contextmanager
def visit(browser, home, *arguments, script=""):
    """A page at the address that the command prints."""
    log = home / "server.log"
    places = ("JUPYTER_RUNTIME_DIR", "JUPYTER_DATA_DIR", "JUPYTERLAB_WORKSPACES_DIR")
    environment = os.environ | {name: str(home / name) for name in places}
    command = [sys.executable, "-m", "boardgames", *arguments, "--no-browser"]
    with log.open("wb") as output:
        server = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    page = offline_page(browser)
    page.add_init_script(script)
    try:
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (address := re.search(rb"http://127\.0\.0\.1:\d+\S*(?=\s)", log.read_bytes())):
            assert server.poll() is None and time.monotonic() < deadline, log.read_bytes()
            time.sleep(0.2)
        page.goto(address[0].decode())
        yield page
        assert page.refused == []
    finally:
        page.context.close()
        server.terminate()
        server.wait(60)


def test_present_hides_the_code_keeps_widgets_live_and_links_the_lessons(browser, tmp_path):
    with visit(browser, tmp_path, "present", "5") as page:
        panel = page.locator(".bg-panel").first
        with redraw(panel):
            panel.get_by_label("Cy, coins").fill("25")
        panel.get_by_role("button", name="Show who wins").click()
        expect(panel).to_contain_text("Cy 25. Cy wins.")
        assert page.url.endswith(f"{LESSON}.ipynb")
        assert "import" not in page.locator("body").inner_text()
        page.locator("a[href$='00_start_here.ipynb']").first.click()
        page.wait_for_url("**/00_start_here.ipynb")
        expect(page.locator(".bg-panel").first).to_be_visible(timeout=PATIENCE_MS)
        answer_both_ways(page)
        assert "Run All" not in page.locator("body").inner_text()


def test_lab_opens_the_start_page_in_its_language_and_saves_pictures(browser, tmp_path):
    folder = tmp_path / "class"
    options = ["--ip=127.0.0.1", "--LabApp.expose_app_in_browser=True"]
    with visit(browser, tmp_path, "lab", folder, "--lang", "zh-TW", *options) as page:
        page.wait_for_function(
            f"window.jupyterapp && {NOTEBOOK}?.sessionContext?.session?.kernel?.status === 'idle'"
        )
        assert page.evaluate(f"{NOTEBOOK}.context.path") == "zh-TW/00_start_here.ipynb"
        run_all(page)
        page.evaluate(f"{NOTEBOOK}.context.save()")
    text = (folder / "zh-TW" / "00_start_here.ipynb").read_text(encoding="utf-8")
    assert json.loads(text)["metadata"]["language_info"]["version"]  # Lab has written it.
    assert "boardgames-still" in text and "widget-view" not in text


# The page freezes as its widgets arrive, for longer than Voila and anywidget wait for them.
STALL = """
const poll = setInterval(() => {
    const manager = window.jupyterapp?.widgetManager;
    if (!manager) return;
    clearInterval(poll);
    manager.restored.connect(() => { for (const end = Date.now() + 2200; Date.now() < end; ); });
});
"""


@pytest.fixture(scope="module")
def talk(browser, tmp_path_factory):
    """A teacher's own notebook, presented on a busy machine."""
    home = tmp_path_factory.mktemp("teacher")
    (home / "talks").mkdir()
    start = "from boardgames import *\nfrom boardgames.widgets import *\n"
    codes = [
        *3 * ["stepper(scenario('forced-take'))"],
        "table(rights.new_game(['A', 'B', 'C'], 7))",
    ]
    cells = [
        nbformat.v4.new_markdown_cell('Welcome. <span class="lab-only">Run **All**.</span>'),
        *(nbformat.v4.new_code_cell(start + code) for code in codes),
    ]
    for name in ("exam", "talk"):
        path = home / "talks" / f"{name}.ipynb"
        nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    with visit(browser, home, "present", "--show-margins", path, script=STALL) as page:
        yield page, home


def test_a_busy_projector_shows_every_widget_and_each_answers(talk):
    panels = talk[0].locator(".bg-panel")
    expect(panels).to_have_count(4, timeout=PATIENCE_MS)
    for panel in panels.all()[:3]:
        click(panel, "next")


def test_present_drops_what_is_only_for_jupyterlab(talk):
    expect(talk[0].locator(".jp-RenderedMarkdown")).to_have_text("Welcome.")


def test_a_named_notebook_keeps_its_neighbours_and_its_folder_to_itself(talk):
    page, home = talk
    for route in ("render/exam.ipynb", "tree", "api/contents"):
        assert page.request.get(urljoin(page.url, f"../{route}")).status == 404
    table = page.locator(".bg-panel:has(.bg-play)")
    table.get_by_text("Save and load").click()
    name = table.locator("[data-act='file name']")
    name.fill("../outside")
    name.press("Tab")
    table.locator("[data-act='file save']").click()
    expect(table).to_contain_text("outside the folder being presented")
    assert not (home / "outside.toml").exists()
