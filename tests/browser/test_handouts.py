import re

import pytest

from boardgames import set_language
from boardgames.core.language import languages
from boardgames.lessons.handouts import handouts
from boardgames.lessons.pages import page as html_page
from tests.browser.lab import offline_page


@pytest.mark.parametrize("language", languages())
def test_an_aid_prints_on_one_sheet_and_a_worksheet_matches_its_key(browser, language):
    set_language(language)
    page, questions = offline_page(browser), {}
    for stem, title, body in handouts():
        page.set_content(html_page(title, body).decode())
        if stem.endswith("aid"):
            for paper in ("A4", "Letter"):
                assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
        else:
            asked = page.locator("article > ol > li > p:first-child, .paper > p:first-child")
            questions[stem] = asked.all_text_contents()
    for game in ("rights", "rialto"):
        assert len(questions[f"{game}-worksheet"]) >= 6
        assert questions[f"{game}-worksheet"] == questions[f"{game}-answers"]
    assert page.refused == []
    page.context.close()
