import pytest
from playwright.sync_api import expect

import boardgames
from boardgames.lessons.export import export_game
from boardgames.widgets import stepper
from tests.browser.lab import click, offline_page, redraw

BOXES = """(stage) => [...stage.querySelectorAll("button, select, input, .bg-caption")]
    .filter((part) => part.checkVisibility())
    .map((part) => part.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x, y, width, height])"""
SLIDE = """(slider, to) => {
    slider.value = to;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
}"""

# WCAG's ratio for each piece of text outside the pictures, against the nearest painted background.
CONTRASTS = """(root) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    function luminance(...layers) {
        for (const colour of layers) { canvas.fillStyle = colour; canvas.fillRect(0, 0, 1, 1); }
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) =>
            value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    }
    const behind = (node) =>
        node ? [...behind(node.parentElement), getComputedStyle(node).backgroundColor] : ["#fff"];
    return [...root.querySelectorAll(":not(svg *, style, script, [aria-disabled=true])")]
        .filter((node) => [...node.childNodes].some((child) => child.data?.trim()))
        .map((node) => {
            const paper = luminance(...behind(node)) + 0.05;
            const ink = luminance(...behind(node), getComputedStyle(node).color) + 0.05;
            return [Math.max(ink / paper, paper / ink), node.textContent];
        });
}"""


def press(panel, key):
    with redraw(panel):
        panel.page.keyboard.press(key)


def choose(panel, act, nth=0, **option):
    with redraw(panel):
        panel.locator(f'select[data-act^="{act}"]').nth(nth).select_option(**option)


def assert_fits(stage):
    stage.evaluate("stage => stage.scrollIntoView()")
    expect(stage).to_be_in_viewport(ratio=0.999)
    assert stage.locator(".bg-board").bounding_box()["height"] > 350
    assert stage.locator(".bg-caption").evaluate("box => box.scrollHeight <= box.clientHeight")


def with_menu_shut_and_open(panel):
    found = []
    for _ in range(2):
        found.append(panel.evaluate(BOXES))
        panel.press("m")
    return found


def assert_steps(panel, game):
    """The same buttons and keys must work with a kernel and without."""
    caption, last = panel.locator(".bg-caption"), len(game.steps) - 1
    click(panel, "next")
    expect(caption).to_contain_text(game.steps[1].text)
    keys = {"ArrowRight": 2, "PageDown": 3, "PageUp": 2, "ArrowLeft": 1, "End": last, "Home": 0}
    for key, index in keys.items():
        press(panel, key)
        expect(caption).to_contain_text(game.steps[index].text)
        expect(panel.get_by_role("status").last).to_contain_text(game.steps[index].text)
    panel.locator("[data-menu]").click()
    choose(panel, "go", label="Turn 2")
    expect(caption).to_contain_text("draws the top card")
    panel.locator("[data-act=eyes]").focus()
    choose(panel, "eyes", value="Ann")
    expect(caption).to_contain_text("Bo draws a card")
    press(panel, "PageUp")
    expect(panel.locator("[data-act=eyes]")).to_have_value("Ann")
    click(panel, "hold")
    press(panel, "Home")
    press(panel, "PageDown")
    press(panel, "PageDown")
    expect(caption).to_contain_text("What will Ann play?")
    press(panel, "a")
    expect(panel.locator("[data-outcome]")).to_contain_text(game.steps[2].text)
    click(panel, "hold")
    with redraw(panel):
        panel.locator("[type=range]").fill(str(last - 2))
    panel.locator("[data-autoplay]").click()
    expect(caption).to_contain_text(game.steps[last].text)
    expect(panel.locator("[data-autoplay]")).to_have_attribute("aria-pressed", "false")


def rights_game():
    return boardgames.play_out(boardgames.rights.new_game(["Ann", "Bo", "Cy"], seed=7))


def test_buttons_and_keys_step_a_game(bare):
    game = rights_game()
    panel = bare(stepper(game, charts=False))
    assert_steps(panel, game)


def test_the_stage_fits_a_projector_and_no_control_moves(bare):
    players = ["Ann", "Bo", "Maximiliane Alexandra von Hohenzollern I", "Di", "Ed"]
    game = boardgames.play_out(boardgames.rialto.new_game(players, seed=7))
    panel = bare(stepper(game, charts=False))
    stage = panel.locator(".bg-steps")
    for is_full_screen in (False, True):
        if is_full_screen:
            panel.press("f")
            expect(panel.page.locator(":fullscreen")).to_be_visible()
            size = "sentence => parseFloat(getComputedStyle(sentence).fontSize)"
            assert stage.locator(".bg-sentence").evaluate(size) >= 20
        assert_fits(stage)
        boxes = with_menu_shut_and_open(panel)
        for index in (1, 30, 95, 200, 333, 460):
            with redraw(panel):
                panel.locator("[type=range]").evaluate(SLIDE, index)
            assert with_menu_shut_and_open(panel) == boxes
            assert_fits(stage)
    click(panel, "whole")
    assert panel.locator(".bg-table").bounding_box()["width"] >= 1000  # So 16 units are 16 px.
    assert_fits(stage)


@pytest.mark.parametrize("dark", [False, True])
def test_a_line_branches_and_is_compared_in_readable_colours(bare, dark):
    panel = bare(stepper(boardgames.scenario("tied-majority"), start="move 1"), dark=dark)
    panel.press("m")
    click(panel, "drawer whatif")
    assert min(panel.evaluate(CONTRASTS))[0] >= 4.5
    choose(panel, "whatif change", value="keep 5")
    expect(panel.get_by_text("The lines part at move 1")).to_be_in_viewport()
    expect(panel).to_contain_text("On average over the unseen cards")
    # Ann's 10 is laid down with her hand all the same, so the scores cannot differ.
    expect(panel.get_by_role("row", name="Cy 14 14 0")).to_be_visible()
    assert min(panel.evaluate(CONTRASTS))[0] >= 4.5
    click(panel, "close")
    expect(panel.locator(".bg-caption")).to_contain_text("Ann keeps the 10")

    click(panel, "first")
    click(panel, "whatif play")
    click(panel, "spot hand 0 0")
    click(panel, "play offer 5")
    click(panel, "compare")
    expect(panel).to_contain_text("“Keep the 10” in one and “Offer the 5” in the other")


def test_an_exported_game_steps_with_no_kernel_and_no_request(browser, tmp_path):
    game = rights_game()
    address = export_game(game, tmp_path / "game.html").as_uri()
    page, requests, faults = offline_page(browser), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", faults.append)
    page.on("console", lambda message: faults.append(message.text))
    page.goto(address)
    panel = page.locator(".bg-panel")
    expect(panel).to_be_focused()
    expect(panel.locator(".bg-steps")).to_be_in_viewport(ratio=0.999)
    assert_steps(panel, game)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert min(page.locator("body").evaluate(CONTRASTS))[0] >= 4.5
    assert [url for url in requests if not url.startswith("data:")] == [address]
    assert faults == []
    page.context.close()
