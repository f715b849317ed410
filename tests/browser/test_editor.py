from playwright.sync_api import expect

import boardgames
from tests.browser.lab import click, redraw

IMPORTS = "from boardgames import scenario\nfrom boardgames.widgets import editor, picker\n"


def choose(panel, label, option):
    with redraw(panel):
        panel.get_by_label(label, exact=True).select_option(label=option)


def type_in(panel, label, text):
    with redraw(panel):
        panel.get_by_label(label, exact=True).fill(text)
        panel.page.keyboard.press("Enter")


def test_editing_rights_through_an_impossible_position_to_a_saved_file(lab):
    page = lab.run(IMPORTS + "editor(scenario('stolen-pattern'), at=0)")
    panel = page.locator(".bg-panel")
    outcome, tabs = panel.locator(".bg-outcome"), panel.locator(".bg-tabs")
    expect(outcome).to_contain_text("Ann pays Bo 8")

    def layout():
        return tabs.bounding_box()["y"] - panel.bounding_box()["y"]

    before = layout()
    click(panel, "edit players.0.table.9:more")
    expect(panel.locator(".bg-problem:visible")).to_contain_text("10 cards of pattern 9")
    expect(panel.get_by_label("Ann: 9s face up", exact=True)).to_have_value("5")
    type_in(panel, "Cy: Coins", "3")
    assert layout() == before
    assert panel.bounding_box()["height"] < 650  # What Lab leaves of a 768-pixel screen.

    choose(panel, "Bo: Hand 1", "6")
    expect(panel.locator(".bg-problem:visible")).to_have_count(0)
    expect(outcome).to_contain_text("Bo pays Ann 8")

    panel.get_by_text("Save and load").click()
    click(panel, "file save")
    players = boardgames.load(lab.folder / "my-game.toml").to_dict()["players"]
    (lab.folder / "my-game.toml").unlink()
    assert (players["Bo"]["hand"], players["Cy"]["coins"]) == ([6, 9, 9], 3)
    assert players["Ann"]["table"].count(9) == 5
    assert page.refused == []


def test_picking_a_rialto_question_then_editing_it_and_playing_on(lab):
    page = lab.run(IMPORTS + "picker()")
    panel = page.locator(".bg-panel")
    with redraw(panel):
        panel.locator("[data-act=choose]").select_option(label="Rialto: The Joker pair")
    expect(panel).not_to_contain_text("Bo wins.")
    with redraw(panel):
        panel.get_by_role("button", name="Show the answer").click()
    expect(panel).to_contain_text("Bo wins.")

    click(panel, "edit")
    with redraw(panel):
        panel.get_by_label("Ann: Gold", exact=True).press("ArrowUp")
    expect(panel.locator(".bg-outcome")).to_contain_text("Ann has the strongest bid, 4")
    expect(panel.locator(".bg-status")).to_contain_text("no longer legal")
    type_in(panel, "Ann: In reserve", "17")
    expect(panel.locator(".bg-problem:visible")).to_contain_text("19")
    click(panel, "undo")
    click(panel, "play")
    expect(panel.locator(".bg-spot.bg-open").first).to_be_visible()
    assert page.refused == []
