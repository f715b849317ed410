from playwright.sync_api import expect

import boardgames
from boardgames.widgets import editor, picker
from tests.browser.lab import click, redraw


def choose(panel, label, option):
    with redraw(panel):
        panel.get_by_label(label, exact=True).select_option(label=option)


def type_in(panel, label, text):
    with redraw(panel):
        panel.get_by_label(label, exact=True).fill(text)
        panel.page.keyboard.press("Enter")


def test_editing_rights_through_an_impossible_position_to_a_saved_file(bare, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    panel = bare(editor(boardgames.scenario("stolen-pattern"), at=0))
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

    choose(panel, "Bo: Hand 1", "6")
    expect(panel.locator(".bg-problem:visible")).to_have_count(0)
    expect(outcome).to_contain_text("Bo pays Ann 8")

    panel.get_by_text("Save and load").click()
    click(panel, "file save")
    players = boardgames.load(tmp_path / "my-game.toml").to_dict()["players"]
    assert (players["Bo"]["hand"], players["Cy"]["coins"]) == ([6, 9, 9], 3)
    assert players["Ann"]["table"].count(9) == 5


def test_picking_a_rialto_question_then_editing_it_and_playing_on(bare):
    panel = bare(picker())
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
