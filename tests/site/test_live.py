"""Exported pages in Chromium, from disk, on a phone with no network."""

import base64
import csv
import shutil
import zlib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

import boardgames
from boardgames.analysis.teaching.problems import deal_problem
from boardgames.core.language import say
from boardgames.core.scenario import dumps
from boardgames.lessons.live.runtime import FOLDER
from tests.browser.lab import click, offline_page, redraw
from tests.site.sample import DEAL, LINE, WIDGETS

# What to touch next, in order of preference.
WISHES = (
    "[data-act=uncover]",
    "[data-act=skip]:not([aria-disabled])",
    ".bg-choices button:not([data-act='play pass'], [data-act='play done'])",
    ".bg-open:not([aria-pressed])",
    ".bg-choices button",
)
NEXT_ACT = """(panel, wishes) =>
    wishes.map((wish) => [...panel.querySelectorAll(wish)].at(-1)).find(Boolean)?.dataset.act"""


def open_lesson(page, site, name="all.html"):
    page.goto((site / name).as_uri())
    expect(page.locator(".boardgames-still")).to_have_count(0)
    return {
        name: page.locator(".output").nth(n).locator(".bg-panel") for n, name in enumerate(WIDGETS)
    }


def live(panel):
    expect(panel).to_have_attribute("data-live", "", timeout=180_000)
    return panel


def reveal(panel, act):
    """Open the folds around a control."""
    control = panel.locator(f'[data-act="{act}"]').first
    control.evaluate("el => { while (el = el.parentElement.closest('details')) el.open = true; }")
    return control


def download(panel):
    with panel.page.expect_download() as started:
        reveal(panel, "file download").click()
    return boardgames.load(started.value.path())


def by_hand(panel):
    with redraw(panel):
        reveal(panel, "pace").select_option("manual")


def make_a_move(panel):
    click(panel, panel.evaluate(NEXT_ACT, WISHES[3:]))
    live(panel)
    click(panel, panel.evaluate(NEXT_ACT, WISHES[2:]))


def tap(panel, act):
    """Two taps in one place, this soon, would be a double tap. A mouse's click parts them."""
    target = panel.locator(f'[data-act="{act}"]').first
    panel.locator(".bg-prompt").click(position={"x": 2, "y": 2})
    with redraw(panel):
        target.tap()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def link_to(game):
    packed = zlib.compress(dumps(game).encode())
    return "game=" + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def test_reading_needs_no_engine_and_answers_survive_a_reload(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    panels = open_lesson(page, site)
    click(panels["question"], "pick 0")
    click(panels["stepper"], "next")
    outcome = panels["question"].locator("[data-question]").get_attribute("data-outcome")
    page.reload()
    expect(panels["question"].locator("[data-question]")).to_have_attribute("data-outcome", outcome)
    expect(panels["stepper"]).to_contain_text(LINE.steps[1].text)
    expect(page.locator(".progress")).to_contain_text("1 / 4")
    assert page.locator(".toc [data-done=true]").all_text_contents() == ["question"]
    assert fits(page) and not page.started and not [url for url in asked if FOLDER in url]
    with page.expect_navigation():
        page.locator(".progress button").click()
    expect(panels["question"]).to_be_visible()
    expect(page.locator("[data-outcome]")).to_have_count(0)


def test_one_worker_makes_every_widget_live_and_a_game_survives_a_reload(page, site):
    panels = open_lesson(page, site)

    # The click that wakes the engine is kept, and so is the place that it was made at.
    stepper = panels["stepper"]
    click(stepper, "next")
    stepper.locator("[data-menu]").click()
    stepper.locator("[data-act='drawer whatif']").click()
    expect(stepper).to_contain_text(say("engine.loading"))
    expect(live(stepper)).to_contain_text(LINE.steps[1].text)
    other = next(move for move in DEAL.legal_moves if move != LINE.moves[0])
    with redraw(stepper):
        stepper.locator("select[data-act='whatif change 1']").select_option(other)
    expect(stepper.locator(".bg-comparison")).to_be_visible()

    click(panels["charted"], "next")
    charts = live(panels["charted"]).locator("img.bg-chart")
    expect(charts).to_have_count(3)
    assert all(charts.evaluate_all("all => all.map((chart) => chart.naturalWidth > 200)"))

    quiz = panels["quiz"]
    choices = deal_problem("rights", "coins", 1).setup.ask.choices
    click(quiz, f"pick {[choice.right for choice in choices].index(True)}")
    for _ in range(5):
        click(quiz, "another")
    expect(live(quiz)).to_contain_text(deal_problem("rights", "coins", 6).setup.question)
    expect(quiz).to_contain_text(say("quiz.tally", number=6, right=1))

    panels["lookup"].locator("input").first.fill("two jokers alone")
    expect(live(panels["lookup"])).to_contain_text(boardgames.rules["rialto.joker-pair"].title)
    panels["scorer"].get_by_label("Cy, coins").fill("25")
    expect(live(panels["scorer"])).to_contain_text("Cy wins")
    for name in ("guided", "compare", "editor", "picker", "auction"):
        panels[name].click(position={"x": 1, "y": 1})
        live(panels[name])

    table = panels["table"]
    make_a_move(table)
    by_hand(table)
    played = download(table)
    assert played.move_count and played.setup == DEAL.setup
    assert len(page.started) == 1 and fits(page)
    expect(page.locator(".bg-error:visible")).to_have_count(0)
    page.reload()
    click(live(table), "kept resume")
    assert download(table) == played


def test_a_link_leads_there_and_back_and_a_bad_one_says_why(page, site):
    play = (site / "play.html").as_uri()
    panel = page.locator(".bg-panel")
    page.goto(f"{play}#{link_to(LINE)}")
    assert download(live(panel)) == LINE

    page.get_by_role("link", name=say("play.editor")).click()
    coins = live(panel).locator("input[data-act^='edit'][data-act*='coins']").first
    with redraw(panel):
        coins.fill("3")
        coins.press("Tab")
    reveal(panel, "file link").click()
    link = panel.get_by_label(say("engine.link")).input_value()
    assert link.startswith(f"{play}#game=")
    expect(panel.locator(".bg-link")).to_contain_text("reveals every hand")

    page.goto(link[:-20])
    expect(page.locator("#notice")).to_have_text(say("play.link-cut"))
    expect(panel).to_have_count(0)
    page.goto(link)
    assert download(live(panel)).table.state.coins[0] == 3

    question = boardgames.scenario("who-owns-it")
    page.goto(f"{play}#{link_to(question)}")
    expect(panel.locator("[data-question]")).to_contain_text(question.setup.question)
    assert len(page.started) == 1


@pytest.mark.parametrize(
    ("game", "count", "deal"),
    [
        ("rights", 5, "deal"),
        pytest.param("rights", 3, "pass-round", marks=pytest.mark.slow),
        pytest.param("rialto", 3, "deal", marks=pytest.mark.slow),
    ],
)
def test_a_whole_game_by_touch_replays_to_the_same_scores(page, site, game, count, deal):
    page.add_init_script("Math.random = () => 0.25")
    page.goto((site / "play.html").as_uri())
    form = page.locator(f"form#{game}")
    form.locator(f"[name=count][value='{count}']").check()
    form.get_by_role("button", name=say(f"play.{deal}")).click()
    panel = live(page.locator(".bg-panel"))
    by_hand(panel)
    while "The game is over" not in panel.locator(".bg-prompt").inner_text():
        tap(panel, panel.evaluate(NEXT_ACT, WISHES))
    saved = download(panel)
    assert saved.is_over and len(saved.players) == count and fits(page)
    shown = panel.text_content()
    assert saved.steps[-1].text in shown
    assert all(f"{who} {score}" in shown for who, score in saved.scores.items())


@pytest.mark.parametrize("fault", ["missing", "broken"])
def test_without_its_runtime_a_page_still_teaches_and_says_why(page, site, tmp_path, fault):
    for name in ("all.html", "play.html"):
        shutil.copy(site / name, tmp_path)
    why = say("engine.missing")
    if fault == "broken":
        (tmp_path / FOLDER).mkdir()
        (tmp_path / FOLDER / "engine.js").write_text("// Cut short.", encoding="utf-8")
        why = say("engine.failed").partition("…")[0]
    panels = open_lesson(page, tmp_path)
    panels["table"].locator(".bg-open").first.click()
    still = page.locator(".boardgames-still")
    expect(still.locator(".bg-live-only")).to_contain_text(why)
    expect(still.locator("img").first).to_be_visible()
    click(panels["question"], "pick 1")
    expect(panels["question"].locator("[data-outcome]")).to_be_visible()
    for _ in range(5):
        click(panels["quiz"], "another")
    expect(panels["quiz"]).to_contain_text(deal_problem("rights", "coins", 1).setup.question)
    page.goto((tmp_path / "play.html").as_uri())
    expect(page.locator("#notice")).to_contain_text(why)


def test_a_page_whose_script_fails_keeps_its_figures_and_folds(browser, site):
    page = offline_page(browser)
    page.add_init_script("delete window.DecompressionStream")  # As in Safari before 16.4.
    page.goto((site / "all.html").as_uri())
    stills = page.locator(".boardgames-still")
    expect(page.locator(".bg-live-only").last).to_contain_text("DecompressionStream")
    expect(stills).to_have_count(len(WIDGETS))
    stills.first.locator("details[data-choice] > summary").first.click()
    expect(stills.first.locator("details[open] p").first).to_be_visible()
    expect(stills.first.locator("img").first).to_be_visible()
    page.context.close()


def test_the_runtime_is_under_twelve_megabytes(site):
    assert sum(path.stat().st_size for path in (site / FOLDER).iterdir()) <= 12_000_000


@pytest.mark.slow
def test_a_static_host_serves_it_under_any_path_in_chinese_with_a_coach(page, site):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            page.goto(f"http://127.0.0.1:{server.server_port}/a class/site/zh-TW/all.html")
            panel = page.locator(".bg-panel")
            reveal(panel, "coach").check()
            expect(live(panel).locator("[data-slot]")).to_contain_text("%")
            expect(panel).to_contain_text(say("filebar.download", "zh-TW"))
        finally:
            server.shutdown()


@pytest.mark.slow
def test_uploads_are_read_and_a_finished_game_is_reviewed(page, site, tmp_path):
    def upload(panel, name):
        with redraw(panel):
            panel.locator("[type=file]").set_input_files(tmp_path / name)
        return live(panel)

    panels = open_lesson(page, site)
    sheet = boardgames.sample_sheet("rights").read_text(encoding="utf-8")
    (tmp_path / "big5.csv").write_bytes(sheet.replace("Ann", "陳家豪").encode("big5"))
    expect(upload(panels["scorer"], "big5.csv")).to_contain_text("陳家豪")
    book = Workbook()
    for row in csv.reader(sheet.replace("Ann", "Zoë").splitlines()):
        book.active.append(row)
    book.save(tmp_path / "book.xlsx")
    expect(upload(panels["scorer"], "book.xlsx")).to_contain_text("Zoë")

    over = boardgames.play_out(DEAL)
    over.save(tmp_path / "over.toml")
    stepper = panels["stepper"]
    stepper.locator("[data-menu]").click()
    click(stepper, "drawer file")
    click(upload(stepper, "over.toml"), "drawer review")
    expect(stepper.locator("[data-slot] img.bg-chart")).to_be_visible()
    expect(page.locator(".bg-error:visible")).to_have_count(0)


@pytest.mark.slow
def test_every_bot_moves(page, site):
    seats = "search,expert,heuristic,random,person"
    page.goto(f"{(site / 'play.html').as_uri()}#table=rights&seats={seats}&seed=1")
    panel = live(page.locator(".bg-panel"))
    by_hand(panel)
    while "The game is over" not in panel.locator(".bg-prompt").inner_text():
        click(panel, act := panel.evaluate(NEXT_ACT, WISHES))
        if act == "skip":  # The search thinks on after the click is answered.
            expect(panel.locator(WISHES[1])).to_have_count(0, timeout=180_000)
    assert download(panel).is_over
