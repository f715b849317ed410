"""Work outlives Back, a reload and a restart, and a widget does not outlive its cell."""

from playwright.sync_api import expect

from tests.browser.lab import NOTEBOOK, click, redraw, run_all, wait_for_kernel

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
    expect(ours).to_contain_text("Run its cell again")
    wait_for_kernel(page)
    run_all(page)
    expect(ours).to_contain_text("a game of Rights with 2 moves")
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
