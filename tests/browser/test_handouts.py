import csv
import re

import pytest
from playwright.sync_api import expect

from boardgames import set_language
from boardgames.core.language import languages
from boardgames.lessons.handouts import aid, handout
from boardgames.lessons.pages import page as html_page
from boardgames.lessons.worksheets import write_worksheets
from tests.browser.lab import offline_page


@pytest.mark.parametrize("language", languages())
def test_an_aid_prints_on_one_sheet(browser, language):
    set_language(language)
    page = offline_page(browser)
    for game in ("rights", "rialto"):
        page.set_content(html_page(*handout(game, "aid", aid(game))).decode())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    assert page.refused == []
    page.context.close()


def test_a_worksheet_takes_answers_on_a_phone_and_prints_without_them(browser, tmp_path):
    with write_worksheets("rights", tmp_path, ["Ann"]).open(encoding="utf-8-sig") as key:
        first, second, *_ = csv.DictReader(key)
    page = offline_page(browser, {"width": 390, "height": 800})
    page.goto((tmp_path / first["page"]).as_uri())
    for index, (row, outcome) in enumerate([(first, "right"), (second, "wrong")]):
        question = page.locator("li").nth(index).locator("[data-question]")
        right = "abcd".index(row["choice"])
        question.locator(f"button[data-choice='{right if index == 0 else int(not right)}']").click()
        expect(question).to_have_attribute("data-outcome", outcome)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.emulate_media(media="print")
    printed = page.locator("article").inner_text()
    assert first["question"] in printed and first["working"] not in printed
    assert page.refused == []
    page.context.close()
