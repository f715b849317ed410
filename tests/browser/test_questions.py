"""Questions in an exported page, and the walkthroughs at three sizes."""

import shutil
from unittest.mock import patch

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from boardgames.core.paths import NOTEBOOKS
from boardgames.lessons.export import export_lessons
from tests.browser.lab import PROJECTOR, click, offline_page

LAPTOP, PHONE = {"width": 1366, "height": 768}, {"width": 390, "height": 800}
START = "00_start_here.ipynb"
WRONG, RIGHT = "Taking is free now", "Paying costs 1"
CLICK_ALL = "(selector) => document.querySelectorAll(selector).forEach((each) => each.click())"

# Text that leaves its panel or its picture, or that a box cuts off.
CLIPPED = """(root) => [...root.querySelectorAll(".bg-page *")].filter((node) => {
    if (!node.checkVisibility()) return false;
    if (node.closest("defs, .bg-charts, option, .bg-unseen")) return false;
    const isCut = !node.closest("svg") && getComputedStyle(node).overflowY !== "visible" &&
        (node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1);
    if (isCut) return true;
    if (![...node.childNodes].some((child) => child.data?.trim())) return false;
    const box = node.getBoundingClientRect();
    const frame = node.closest(".bg-board svg, .bg-panel").getBoundingClientRect();
    const right = Math.min(frame.right, innerWidth);
    return box.width && (box.left < frame.left - 1 || box.right > right + 1);
}).map((node) => node.textContent)"""
SMALLEST_TEXT = """(root) => Math.min(...[...root.querySelectorAll(".bg-page *")]
    .filter((node) => [...node.childNodes].some((child) => child.data?.trim()))
    .filter((node) => node.checkVisibility() && !node.closest("defs"))
    .map((node) => {
        const { a = 1, b = 0 } = node.getScreenCTM?.() ?? {};
        return parseFloat(getComputedStyle(node).fontSize) * Math.hypot(a, b);
    }))"""


def answer_both_ways(page):
    """The start page's first question: wrongly by its button, then rightly by a piece."""
    panel = page.locator(".bg-panel").first
    question = panel.locator("[data-question]")
    expect(question).to_be_visible()
    assert question.get_attribute("data-outcome") is None
    assert WRONG not in panel.inner_html() and RIGHT not in page.locator("body").inner_text()
    question.locator("[data-choice]").first.click()
    expect(question).to_have_attribute("data-outcome", "wrong")
    expect(question).to_contain_text(WRONG)
    click(panel, "back")
    question.get_by_role("button", name="Ann's coins").click()
    expect(question).to_have_attribute("data-outcome", "right")
    expect(question).to_contain_text(RIGHT)
    expect(question).to_contain_text("Bo takes the 6")  # It plays on by itself.
    return panel


def export_for_reading(*arguments):
    """The pages as they are beside a runtime. Reading never asks for it, so it is left out."""
    with patch("boardgames.lessons.export._add_runtime", return_value=True):
        return export_lessons(*arguments).parent


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    source = tmp_path_factory.mktemp("lessons")
    for path in NOTEBOOKS.glob("0[012]_*.ipynb"):
        shutil.copy(path, source)
    return export_for_reading(source / "site", source, "en")


def open_page(browser, path, viewport, motion="no-preference"):
    page = offline_page(browser, viewport)
    page.emulate_media(reduced_motion=motion)
    page.goto(path.as_uri())
    expect(page.locator(".bg-playback:empty")).to_have_count(0)
    return page


@pytest.mark.parametrize(("motion", "travellers"), [("no-preference", 2), ("reduce", 0)])
def test_from_disk_where_the_card_and_its_coin_travel_unless_motion_is_reduced(
    browser, site, motion, travellers
):
    page = open_page(browser, site / "00_start_here.html", LAPTOP, motion)
    panel = answer_both_ways(page)
    pay = """(panel) => {
        for (const _ of [1, 2]) panel.querySelector("[data-act=back]").click();
        panel.querySelector("[data-choice='1']").click();
        return panel.querySelectorAll(".bg-ghost").length;
    }"""
    assert panel.evaluate(pay) == travellers
    expect(panel.locator(".bg-ghost")).to_have_count(0)
    assert page.refused == []
    page.context.close()


@pytest.mark.parametrize(
    ("name", "screens", "least"), [("01_rights", 14, 8), ("02_rialto", 24, 14)]
)
def test_a_walkthrough_is_short_and_light_and_nothing_is_cut(browser, site, name, screens, least):
    path = site / f"{name}_walkthrough.html"
    page = open_page(browser, path, LAPTOP, "reduce")
    body = page.locator("body")
    assert path.stat().st_size < 3_000_000
    assert page.evaluate("document.documentElement.scrollHeight") <= screens * LAPTOP["height"]
    assert page.locator("[data-question]").count() >= least
    assert (
        page.locator(".source, [data-outcome]").count() == 0 and "Run All" not in body.inner_text()
    )
    page.evaluate(CLICK_ALL, "[data-choice='0']")
    assert page.locator("[data-outcome]").count() >= least
    for viewport in (LAPTOP, PROJECTOR, PHONE):
        page.set_viewport_size(viewport)
        assert body.evaluate(CLIPPED) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= viewport["width"]
    page.context.close()


def test_the_worked_games_charts_follow_each_turn(browser, site):
    page = open_page(browser, site / "01_rights_walkthrough.html", LAPTOP)
    panel = page.locator(".bg-panel", has=page.locator(".bg-charts"))
    money = panel.locator(".bg-charts [role=img]").first
    assert "Cy 10" in money.get_attribute("aria-label")
    panel.press("End")
    assert all(purse in money.get_attribute("aria-label") for purse in ("Ann 4", "Bo 13", "Cy 13"))
    panel.press("m")
    panel.get_by_label("Jump to").select_option(label="Turn 9")
    expect(panel).to_contain_text("The charts after: Turn 8")
    page.context.close()


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [
        f"{page.url.rpartition('/')[2]}: {fault['id']}: {node['html'][:150]}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"][:3]
    ]


def serious_faults_once_used(browser, path):
    """In both themes, with each question answered and each menu open."""
    page = open_page(browser, path, LAPTOP, "reduce")
    page.evaluate(CLICK_ALL, "button[data-choice='0'], [data-menu]")
    faults = serious_faults(page)
    page.emulate_media(color_scheme="dark")
    faults += serious_faults(page)
    page.context.close()
    return faults


@pytest.mark.parametrize("name", ["index", "00_start_here"])
def test_axe_finds_nothing_serious_on_the_first_pages(browser, site, name):
    assert serious_faults_once_used(browser, site / f"{name}.html") == []


@pytest.mark.slow
def test_axe_finds_nothing_serious_on_any_page(browser, tmp_path):
    pages = sorted(export_for_reading(tmp_path).rglob("*.html"))
    assert len(pages) > 30
    assert [fault for path in pages for fault in serious_faults_once_used(browser, path)] == []


@pytest.mark.parametrize("name", ["01_rights", pytest.param("02_rialto", marks=pytest.mark.slow)])
def test_a_walkthrough_is_finished_by_keyboard_alone(browser, site, name):
    page = open_page(browser, site / f"{name}_walkthrough.html", PROJECTOR, "reduce")
    focused = page.locator(".bg-panel:focus")
    for _ in range(60):
        page.keyboard.press("Tab")
        if focused.count():
            break
    for panel in page.locator(".bg-panel").all():
        expect(panel).to_be_focused()
        if panel.locator("[data-choice]").count():
            page.keyboard.press("b")
            expect(panel.locator("[data-verdict]")).to_be_in_viewport(ratio=0.99)
        page.keyboard.press("]")
    assert page.locator("[data-outcome]").count() == page.locator("[data-question]").count() >= 8
    page.context.close()
