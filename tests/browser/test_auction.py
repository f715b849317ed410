from boardgames.analysis.rialto import solve_auction
from boardgames.widgets import auction
from tests.browser.lab import redraw


def test_the_auction_follows_its_controls(bare):
    panel = bare(auction(solve_auction({"Ann": ["gondola"] * 2, "Bo": ["gondola"] * 2})))
    picture = panel.get_by_role("img").first
    assert "Ann bids 2 and wins" in picture.get_attribute("aria-label")
    with redraw(panel):
        panel.get_by_label("Bo: Place in Doge order").select_option("1")
    assert "Bo bids 1 and wins" in picture.get_attribute("aria-label")
    with redraw(panel):
        panel.get_by_label("Worth of the bonus").press("Home")
    assert "wins" not in picture.get_attribute("aria-label")
