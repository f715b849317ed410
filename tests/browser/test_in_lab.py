"""What is JupyterLab's own. It is one module, so that one process and one Lab run it all."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons.rebuild import lesson_paths
from tests.browser.lab import NOTEBOOK, click, redraw, run_all, wait_for_kernel
from tests.browser.test_questions import (
    CLIPPED,
    RIGHT,
    SMALLEST_TEXT,
    START,
    WRONG,
    answer_both_ways,
)
from tests.browser.test_stepper import CONTRASTS, rights_game
from tests.browser.test_table import survey

# The adapter

BOTTOM = """(part) =>
    part.getBoundingClientRect().bottom - part.closest(".bg-panel").getBoundingClientRect().top"""
COUNTER = """
from boardgames.screens.parts import controls
from boardgames.screens.parts.requests import Download
from boardgames.screens.parts.screen import Job, Screen
from boardgames.widgets.panel import Panel

class Counter(Screen):
    count, word = 0, ""
    def render(self):
        return [
            controls.button(f"count {self.count}", "add", data_keys="ArrowRight"),
            controls.entry("word", "type", self.word.upper()),
            controls.upload("upload", "echo", ".txt"),
            controls.button("fail", "fail"),
            controls.slot("double"),
            controls.message(self.error),
        ]
    def still(self): return "a counter"
    def summary(self): return "a counter"
    def act_add(self): self.count += 1
    def act_type(self, word): self.word = word
    def act_echo(self, name, content): return Download(name, content[::-1])
    def act_fail(self): 1 / 0
    def jobs(self): return {"double": Job(lambda: iter([f"double {2 * self.count}"]), self.count)}

Panel(Counter())
"""


def test_a_panel_carries_clicks_keys_text_files_and_faults(lab):
    page = lab.run(COUNTER)
    panel = page.locator(".bg-panel")
    click(panel, "add")
    with redraw(panel):
        page.keyboard.press("ArrowRight")
    with redraw(panel):
        panel.locator("[data-act=add]").dblclick(delay=150)
    expect(panel).to_contain_text("double 6")
    expect(panel).to_contain_text("count 3")

    word = panel.get_by_label("word")
    word.press_sequentially("add x")
    word.press("Enter")
    expect(word).to_have_value("ADD X")
    expect(word).to_be_focused()

    chooser = panel.locator("[type=file]")
    with page.expect_download() as download:
        chooser.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"abc"})
    assert download.value.path().read_bytes() == b"cba"
    chooser.set_input_files({"name": "b.txt", "mimeType": "text/plain", "buffer": bytes(3_000_000)})
    expect(panel.locator(".bg-error")).to_contain_text("b.txt: This is larger than the limit")

    click(panel, "fail")
    expect(panel.locator(".bg-error")).to_contain_text("ZeroDivisionError")

    # A plain key stays in the panel, where Lab would cut the cell. Its shortcuts go through.
    file = lab.folder / page.evaluate(f"{NOTEBOOK}.context.path")
    page.keyboard.press("x")
    page.keyboard.press("ControlOrMeta+s")
    page.wait_for_function(f"!{NOTEBOOK}.model.dirty")
    assert "a counter" in nbformat.read(file, 4).cells[0].outputs[0].data["text/plain"]
    page.keyboard.press("Shift+Enter")
    expect(panel).to_contain_text("count 0")
    assert page.refused == []


FILL_STORAGE = """() => {
    let text = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("filler", text + "x".repeat(size));
            text += "x".repeat(size);
        } catch {}
    }
}"""
BLOCK_STORAGE = """() => {
    const usual = Object.getOwnPropertyDescriptor(window, "localStorage");
    window.unblock = () => void Object.defineProperty(window, "localStorage", usual);
    const get = () => { throw new DOMException("Denied", "SecurityError"); };
    Object.defineProperty(window, "localStorage", { get, configurable: true });
}"""


def test_play_goes_on_when_storage_is_full_or_blocked_and_says_that_it_is_not_kept(lab):
    page = lab.run(FRIENDS.replace("{})", "{}, open_hands=True)"))
    panel = page.locator(".bg-panel[data-live]")
    click(panel, "spot hand 0 0")
    for spoil, mend, act, move in (
        (FILL_STORAGE, "localStorage.removeItem('filler')", "play offer 5", "Ann offers"),
        (BLOCK_STORAGE, "unblock()", "play pay", "Cy pays"),
    ):
        page.evaluate(spoil)
        click(panel, act)
        expect(panel).to_contain_text(move)
        expect(panel.get_by_text("not being kept")).to_be_in_viewport()
        page.evaluate(mend)
        click(panel, "play pay")
        expect(panel).not_to_contain_text("not being kept")


def test_charts_follow_a_game_and_panels_fit_labs_window_and_its_dark_theme(lab):
    page = lab.run(
        "from boardgames import *\nfrom boardgames.widgets import *\n"
        'stepper(play_out(rights.new_game(["Ann", "Bo", "Cy"], seed=7)))',
        'table("rights")',
        'editor(scenario("stolen-pattern"), at=0)',
        dark=True,
    )
    panel, table, editor = (page.locator(".bg-panel").nth(n) for n in range(3))
    with redraw(panel):
        panel.press("End")
    money = panel.locator("[data-slot=charts][aria-busy=false] img").first.get_attribute("alt")
    assert all(f"{who} {score}" in money for who, score in rights_game().scores.items())
    assert min(panel.evaluate(CONTRASTS))[0] >= 4.5
    room = page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    assert max(bottom for _, bottom in survey(table)["places"][:4]) <= room
    assert panel.locator(".bg-dock").evaluate(BOTTOM) <= room
    click(editor, "edit players.0.table.9:more")
    expect(editor.locator(".bg-problem:visible")).to_be_visible()
    assert editor.bounding_box()["height"] < 650  # What Lab leaves of a 768-pixel screen.
    assert page.refused == []


# Work outlives Back, a reload and a restart, and a widget does not outlive its cell

FRIENDS = """
from boardgames import rights, scenario
from boardgames.widgets import editor, table
position = {"players": {"Ann": {"hand": [5, 7, 9]}}}
table(rights.new_game(["Ann", "Bo", "Cy"], 1, position=position), {})
"""


def clicks(panel, *acts):
    for act in acts:
        click(panel, act)


def run_cell(page, index):
    page.evaluate(f"{NOTEBOOK}.content.activeCellIndex = {index}")
    page.evaluate("jupyterapp.commands.execute('notebook:run-cell').then(() => null)")


def test_friends_go_on_after_a_reload_and_after_a_restart(lab):
    page = lab.run(FRIENDS, 'editor(scenario("monopoly"), at=0)', 'table("rights")')
    ours, edited, other = (page.locator(".bg-panel").nth(n) for n in range(3))
    clicks(ours, "uncover", "spot hand 0 0", "play offer 5", "uncover")
    click(edited, "edit players.0.coins:more")

    page.evaluate(f"{NOTEBOOK}.context.save()")
    page.reload()
    wait_for_kernel(page)
    expect(page.locator(".boardgames-still").first).to_contain_text("is offered back")
    run_all(page)
    expect(ours).to_contain_text("a game of Rights with 1 move")
    click(ours, "kept resume")
    expect(ours).to_contain_text("Pass the screen to Bo")
    click(edited, "kept resume")
    expect(edited.get_by_label("Ann: Coins", exact=True)).to_have_value("11")

    clicks(ours, "uncover", "play pay")
    ours.get_by_text("Save and load").click()
    click(ours, "file save")
    page.evaluate(f"{NOTEBOOK}.sessionContext.restartKernel()")
    wait_for_kernel(page)
    # This cell needs the first one's imports, so running it alone would not do.
    other.get_by_role("button", name="Start it again").click()
    expect(ours).to_contain_text("a game of Rights with 2 moves")
    expect(other.locator(".bg-stopped")).to_have_count(0)
    other.get_by_text("Save and load").click()
    click(other, "file load")
    expect(other).to_contain_text("People: Ann, Bo and Cy. Bots: none.")
    expect(other).to_contain_text("Pass the screen to Cy")
    (lab.folder / "my-game.toml").unlink()


def test_back_keeps_each_screen_and_widgets_live_as_long_as_their_cells(lab):
    page = lab.run(
        "import ipywidgets\nfrom boardgames import scenario\nfrom boardgames.widgets import *\n"
        'game = scenario("all-the-way-round")',
        "editor(game, at=0)",
        "shown, slider = stepper(game), ipywidgets.IntSlider()\n"
        'ipywidgets.link((slider, "value"), (shown, "step"))\n'
        "ipywidgets.VBox([slider, shown])",
        "twice = table(game.at(0))\ndisplay(twice, twice)",
        "swept = ipywidgets.interact(lambda moves=1: stepper(game.at(moves)), moves=(1, 5))",
        "from ipywidgets.widgets.widget import _instances\n"
        "print('alive:', sum(hasattr(w, 'session') for w in _instances.values()))",
    )
    panel, _, one, other, _ = (page.locator(".bg-panel").nth(n) for n in range(5))
    clicks(panel, "edit players.0.coins:more", "compare", "step 1", "close", "close", "play")
    clicks(panel, "spot hand 0 0", "spot table 1", "steps", "close", "close")
    expect(panel.get_by_label("Ann: Coins", exact=True)).to_have_value("11")
    click(panel, "edit players.0.coins:more")
    with redraw(panel):
        panel.get_by_text("Return to a game of Rights with 1 move").click()
    expect(panel.locator(".bg-log")).to_contain_text("Ann offers")

    downloads = []
    page.on("download", lambda download: downloads.append(download))
    other.get_by_text("Save and load").click()
    with page.expect_download():
        click(other, "file download")
    click(one, "spot hand 0 0")
    assert len(downloads) == 1

    linked, swept = (page.locator(".noUi-handle").nth(n) for n in range(2))
    with redraw(page.locator(".bg-panel").nth(1)):
        linked.press("ArrowRight")
    for _ in range(3):
        swept.press("ArrowRight")
        run_cell(page, 1)
    expect(panel).to_contain_text("Your earlier work here was kept")

    def alive():
        run_cell(page, 5)
        return page.locator(".jp-OutputArea-output").last.inner_text().strip()

    # The four in view, and the one that `interact` began with. Word of a closed view may lag.
    assert any(alive() == "alive: 5" for _ in range(20))


def test_run_all_leaves_the_reader_where_they_were(lab):
    page = lab.open("03_rights_sandbox.ipynb")
    heading = page.locator(".jp-RenderedMarkdown h2").nth(1)
    heading.evaluate("(heading) => heading.scrollIntoView({block: 'center'})")
    place = heading.bounding_box()["y"]
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.get_by_text("Run All Cells", exact=True).click()
    expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0)
    expect(page.locator(".boardgames-still")).to_have_count(0)
    expect(page.locator(".bg-panel").last).to_be_attached()
    assert abs(heading.bounding_box()["y"] - place) < 5


# The lessons as a newcomer meets them: first cold, then after Run All

LESSONS = [path.relative_to(NOTEBOOKS).as_posix() for path in lesson_paths()]
IS_DRAWN = "images => images.every((image) => image.naturalWidth > 0 && image.alt)"
# In the page, since Playwright's selectors are slow in a long lesson.
MOVE_ALL = """() => Promise.all([...document.querySelectorAll(
    ".bg-panel:has(.bg-steps:not(.bg-example))", // A looked-up rule's example has no slider.
)].map(
    async (panel) => {
        const find = (selector) => panel.querySelector(selector);
        const choice = find("[data-choice]"), start = Number(find("[type=range]")?.value);
        if (!choice && start === Number(find("[type=range]").max)) return true;
        await new Promise((done) => {
            new MutationObserver(done).observe(panel, { attributeFilter: ["data-revision"] });
            setTimeout(done, 60_000);
            (choice ?? find("[data-act=next]")).click();
        });
        const hasMoved = choice ? find("[data-outcome]") : find("[type=range]").value == start + 1;
        return Boolean(hasMoved) || panel.textContent;
    },
))"""


@pytest.mark.slow
@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_reads_cold_and_its_steppers_move_once_it_is_run(lab, name):
    page = lab.open(name)
    page.emulate_media(reduced_motion="reduce")
    saved = (NOTEBOOKS / name).read_text(encoding="utf-8")
    outputs = page.locator(".jp-OutputArea-output")
    pictures = outputs.locator("img")
    icons = page.locator(".jp-MarkdownOutput img")
    expect(pictures.or_(icons)).to_have_count(saved.count("<img "))
    assert pictures.count() > 0 and pictures.evaluate_all(IS_DRAWN)
    assert icons.evaluate_all("icons => icons.every((icon) => icon.naturalWidth > 0)")
    assert_no_error(outputs)

    run_all(page)
    expect(page.locator(".bg-panel")).to_have_count(saved.count("boardgames-still"))
    steppers = len(re.findall("screen&#34;: &#34;(stepper|quiz|picker)", saved))
    assert page.evaluate(MOVE_ALL) == [True] * steppers
    assert_no_error(outputs)
    assert page.refused == []


def assert_no_error(outputs):
    text = " ".join(outputs.all_inner_texts())
    text = re.sub(r"Raised \w+", "", text)  # Why a bot forfeited, in the tournament's standings.
    assert not any(words in text for words in ("model not found", "Error", "Loading widget"))


def test_cold_and_then_live_in_lab_beside_the_file_browser_and_in_full_screen(lab):
    page = lab.open(START)
    page.evaluate("jupyterapp.shell.expandLeft()")
    still = page.locator(".boardgames-still").first
    for index, reason in enumerate((WRONG, RIGHT)):
        expect(still.get_by_text(reason)).to_be_hidden()
        still.locator("summary").nth(index).click()
        expect(still.get_by_text(reason)).to_be_visible()
    assert page.evaluate(
        f"{NOTEBOOK}.content.widgets.every((c) => c.model.type !== 'code' || c.inputHidden)"
    )

    run_all(page)
    panel = answer_both_ways(page)
    assert page.locator("body").evaluate(CLIPPED) == []
    panel.press("F")
    for each in (panel, page.locator(".bg-panel").last):
        expect(each.and_(page.locator(":fullscreen"))).to_be_visible()
        with redraw(each):
            each.press("1")
        assert each.evaluate(SMALLEST_TEXT) >= 16 and each.evaluate(CLIPPED) == []
        assert each.evaluate("panel => panel.scrollHeight <= panel.clientHeight")
        each.press("]")
