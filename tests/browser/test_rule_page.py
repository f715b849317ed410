from boardgames import rules
from boardgames.lessons.pages import page
from boardgames.lessons.rule_page import rule_page
from tests.browser.lab import offline_page
from tests.core.test_rule_search import QUESTIONS

ODD = ["", "zzzz", "constructor", "jok", "gondala 7s的", "万用牌", "rights.laps", "<b>Ｒule 7"]
ASK = """([questions, game]) => questions.map((question) => {
  document.getElementById("game").value = game;
  const field = document.getElementById("question");
  field.value = question;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return [...document.querySelectorAll("article")].map((card) => card.id);
})"""


def test_the_page_ranks_as_python_does_from_disk_on_a_phone(browser, tmp_path):
    _, title, body = rule_page()
    (tmp_path / "rules.html").write_bytes(page(title, body))
    phone = offline_page(browser)
    phone.set_viewport_size({"width": 390, "height": 700})
    phone.goto((tmp_path / "rules.html").as_uri())
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390

    phone.locator("article").last.scroll_into_view_if_needed()
    phone.get_by_role("searchbox").fill("my card came back to me")
    best = phone.locator("article").first
    assert "our ruling" in best.inner_text() and 0 < best.bounding_box()["y"] < 500

    asked = [*ODD, *(question for each in QUESTIONS["tuning"].values() for question in each)]
    for questions, game in ((asked, None), (asked[:20], "rialto")):
        expected = [[rule.id for rule in rules.search(question, game)] for question in questions]
        assert phone.evaluate(ASK, [questions, game or ""]) == expected
    phone.context.close()
