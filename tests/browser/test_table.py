import pytest
from playwright.sync_api import expect

import boardgames
from boardgames import rialto, rights
from boardgames.widgets import guided, table
from tests.browser.bare import download
from tests.browser.lab import click, redraw

POSITION = {"deck": [10], "players": {"Ann": {"hand": [5, 7, 9]}}}
RIGHTS = rights.new_game(["Ann", "Bo", "Cy"], 1, position=POSITION)
STEADY = ("undo", "redo", "next", "skip", "steps")


def by_hand(panel):
    with redraw(panel):
        panel.get_by_label("Pace").select_option("manual")
    return panel


# In one call, since each trip to the browser costs as much as a move does.
SURVEY = """(panel, [acts, wishes]) => {
    const frame = panel.getBoundingClientRect();
    const places = acts.map((act) => {
        const control = panel.querySelector(`[data-act="${act}"]`).getBoundingClientRect();
        return [control.x - frame.x, control.bottom - frame.y].map(Math.round);
    });
    const wished = wishes.map((wish) => [...panel.querySelectorAll(wish)].at(-1)).find(Boolean);
    return {
        places,
        act: wished?.dataset.act,
        errors: [...panel.querySelectorAll(".bg-error")].map((error) => error.textContent),
        prompt: panel.querySelector(".bg-prompt").textContent,
    };
}"""
WISHES = (
    "[data-act=skip]:not([aria-disabled])",
    ".bg-choices button:not([data-act='play pass'], [data-act='play done'])",
    ".bg-open:not([aria-pressed])",
    ".bg-choices button",
)


def survey(panel):
    """Where each control lies within the panel, and what to click next."""
    return panel.evaluate(SURVEY, [STEADY, WISHES])


def finish_by_clicks(panel):
    """Click ringed pieces until the prompt offers a move, with the controls never shifting."""
    start = now = survey(panel)
    clicked = set()
    while "The game is over" not in now["prompt"]:
        clicked.add(" ".join(now["act"].split()[:2]))
        click(panel, now["act"])
        now = survey(panel)
        assert (now["errors"], now["places"]) == ([], start["places"])
    return clicked


def test_a_game_of_rights_is_finished_by_clicks(bare):
    panel = by_hand(bare(table(RIGHTS), motion="no-preference"))
    assert {"spot hand", "play offer", "play pay"} <= finish_by_clicks(panel)


@pytest.mark.slow
def test_a_game_of_rialto_is_finished_by_clicks(bare):
    panel = by_hand(bare(table(rialto.new_game(["Ann", "Bo"], 1), {"Bo": "random"})))
    assert {"spot stock", "spot row", "spot hand", "spot link", "play bid"} <= finish_by_clicks(
        panel
    )


def test_a_turn_is_played_by_keyboard_and_the_bots_answer_by_themselves(bare):
    panel, page = bare(table(RIGHTS)), bare.page
    panel.focus()
    for key in ("Tab", "Tab"):
        page.keyboard.press(key)
    for key, words in (
        ("Enter", "keep the 7 or offer it"),
        ("1", "Ann keeps the 7"),
        ("u", "click one of the four cards"),
    ):
        with redraw(panel):
            page.keyboard.press(key)
        expect(panel).to_contain_text(words)
    click(panel, "spot hand 0 0")
    click(panel, "spot table 0")
    expect(panel.locator(".bg-log")).to_contain_text("Bo draws a card")
    expect(panel.locator(".bg-prompt")).to_contain_text("Ann, ")


def test_a_double_or_stale_click_makes_one_move(bare):
    panel = by_hand(bare(table(RIGHTS.play("offer 5"), {}, open_hands=True)))
    pay = panel.locator("[data-act='play pay']")
    with redraw(panel):
        pay.dblclick(delay=200)
    with redraw(panel):
        pay.evaluate("(button) => { button.click(); button.click(); }")
    click(panel, "spot deck")
    expect(panel.locator(".bg-prompt")).to_contain_text(
        "Ann, the 5 is offered to you. Coins on it: 2"
    )


def test_a_quick_tap_on_the_next_card_is_no_double_click(bare):
    panel = bare(table(boardgames.scenario("joker-pair").at(0), {}, open_hands=True))
    for count, joker in enumerate(("spot hand 0 2", "spot hand 0 3"), 1):
        with redraw(panel):
            panel.locator(f"[data-act='{joker}']").hover()
            bare.page.mouse.down(click_count=count)  # As a phone counts them.
            bare.page.mouse.up(click_count=count)
    expect(panel.locator("[data-act^='spot hand'][aria-pressed]")).to_have_count(2)


def test_a_game_comes_back_from_its_download(bare, tmp_path):
    panel = by_hand(bare(table(RIGHTS.play("keep 5 # 安全"), {}, open_hands=True)))
    panel.get_by_text("Save and load").click()
    file = download(panel, "file download", tmp_path)
    assert boardgames.load(file).notes == {1: "安全"}
    click(panel, "undo")
    expect(panel).not_to_contain_text("Ann keeps the 5")
    with redraw(panel):
        panel.locator("[type=file]").set_input_files(file)
    expect(panel).to_contain_text("Ann keeps the 5")
    expect(panel).to_contain_text("安全")


def test_the_guide_and_the_coach_help_with_a_first_move(bare):
    panel = by_hand(bare(guided("rights")))
    while panel.locator("[data-act=suggest][aria-disabled]").count():
        click(panel, "learn" if panel.locator(".bg-lesson").count() else "next")
    panel.get_by_label("Ask the coach").check()
    expect(panel.locator(".bg-coach")).to_contain_text("Chance of winning")
    click(panel, "suggest")
    click(panel, "accept")
    expect(panel.locator("[data-act=undo]")).to_be_enabled()
