from playwright.sync_api import expect

import boardgames
from boardgames.widgets import lookup, scorer
from tests.browser.bare import download
from tests.browser.lab import click


def test_typing_scores_and_a_mistake_loses_no_edit(bare):
    panel = bare(scorer("rights"))
    message = panel.locator(".bg-message")
    panel.get_by_label("Cy, coins").clear()
    for key in ("2", "5", "Tab", "2"):  # Tab moves on to Cy's 5s, of which only one is left.
        panel.page.keyboard.press(key)
    expect(message).to_contain_text("Cy, 5: With this row there are 6 cards of pattern 5")
    expect(panel.locator("[aria-invalid]")).to_be_focused()
    expect(panel.get_by_text("Download CSV")).to_be_disabled()
    panel.page.keyboard.press("Backspace")
    expect(message).to_have_text("Final scores: Ann 18, Bo 0 and Cy 25. Cy wins.")
    panel.get_by_text("House rules", exact=True).click()
    panel.get_by_label("Debt").check()
    expect(message).to_contain_text("Bo -3")


def test_a_sheet_goes_up_and_its_working_comes_down(bare, tmp_path):
    panel = bare(scorer("rialto"))
    click(panel, "clear")
    sheet = boardgames.sample_sheet("rialto").read_text(encoding="utf-8")
    messy = sheet.replace(",", ";").replace("White", "王小明").replace("Red", "<i>=1")
    (tmp_path / "ours.csv").write_text(messy, encoding="big5")
    panel.locator("[type=file]").set_input_files(tmp_path / "ours.csv")
    expect(panel.get_by_label("王小明, points")).to_have_value("19")
    expect(panel.locator(".bg-message")).to_contain_text("王小明 67, <i>=1 61")
    scores = boardgames.rialto.score_sheet(download(panel, "download", tmp_path)).scores
    assert scores == {"王小明": 67, "<i>=1": 61, "Green": 56, "Yellow": 50}


def test_a_rule_is_found_by_word_and_its_example_steps(bare):
    panel = bare(lookup())
    panel.get_by_role("searchbox").press_sequentially("laps")
    rule = panel.locator(".bg-rule")
    expect(rule).to_contain_text("Rule 10: All the way round our ruling")
    expect(rule).to_contain_text("no source settles it")
    example = panel.locator(".bg-example")
    expect(example).to_contain_text("It comes back to Ann")
    click(panel, "next")
    expect(example).not_to_contain_text("It comes back to Ann")
    panel.page.keyboard.press("ArrowLeft")
    expect(example).to_contain_text("It comes back to Ann")
