"""Each parameter of Rialto, on an example worked out from its meaning."""

import pytest

from boardgames import InputError, rialto, sample_sheet
from boardgames.rialto.analysis import outbid_odds
from tests.rialto.positions import at, each, holding, refusal

NOTHING = {"points": 0, "gold": 0, "reserve": 0}


@pytest.mark.parametrize(("row", "hidden"), [(3, 0), (8, 4)])
def test_a_row_and_its_secret_cards(row, hidden):
    game = at("draft", rules={"row": row, "hidden_draw": hidden})
    assert list(map(len, game.to_dict()["rows"])) == [row] * 4
    game = game.play("row 1")
    assert list(map(len, each(game, "hand"))) == [row + hidden, 0, 0]
    assert ("secret" in game.events[-1].text) == bool(hidden)


@pytest.mark.parametrize("limit", [4, 9])
def test_every_player_discards_to_the_limit_which_a_building_raises(limit):
    rules = {"hand_limit": limit, "row": 8, "hidden_draw": 4}
    game = at("draft", rules=rules, Bo={"buildings": ["green2"]})
    while game.to_dict()["stage"] == "draft":
        game = game.play(game.legal_moves[0])
    assert list(map(len, each(game, "hand"))) == [limit, limit + 1, limit]


@pytest.mark.parametrize("bonus", [0, 12])
def test_the_side_bonus(bonus):
    ann = holding("councilman", councilmen={"castello": 1, "san-marco": 1})
    game = at("councilman", 2, {"side_bonus": bonus}, Ann=ann).play("bid councilman", "pass")
    assert each(game, "points") == [3 + bonus, 3]


@pytest.mark.parametrize(
    ("penalty", "said"), [(0, ""), (1, "a point (3 − 1"), (5, "5 points (3 − 5")]
)
def test_a_pass_in_the_bridge_stage(penalty, said):
    game = at("bridge", 2, {"pass_penalty": penalty}).play("pass", "pass")
    told = [event.text for event in game.events if event.rule == "rialto.bridge"]
    assert each(game, "points") == [3 - penalty] * 2
    assert [said in text for text in told] == [True] * (2 if penalty else 0)


@pytest.mark.parametrize(
    ("payout", "points"),
    [
        ("halves", [11, 5, 2, 0]),
        ([100], [11, 0, 0, 0]),
        ([100, 30], [11, 3, 0, 0]),
        ([0, 99, 10, 100], [0, 10, 1, 0]),  # Di has nobody there, and so no place.
    ],
)
def test_each_place_gets_its_percentage_rounded_down(payout, points):
    links = [{"castello": 5, "san-marco": 4}, {"castello": 6, "santa-croce": 3}]
    counts = {"Ann": 4, "Bo": 2, "Cy": 2, "Di": 0}
    seats = {name: {**NOTHING, "councilmen": {"castello": n}} for name, n in counts.items()}
    game = at("end", 4, {"payout": payout}, links=links, **seats)
    assert list(game.scores.values()) == points
    working = " ".join(event.text for event in game.events if event.rule == "rialto.districts")
    assert ("Half of" in working, "% of 11" in working) == (payout == "halves", payout != "halves")


def test_a_score_sheet_follows_the_payout():
    """The sample's districts go to Red, Yellow, White, Green, Yellow and White."""
    scores = rialto.score_sheet(sample_sheet("rialto"), payout=[100]).scores
    assert list(scores.values()) == [33 + 11 + 16, 28 + 13, 36 + 9, 20 + 8 + 11]


def test_a_scored_sheet_is_marked_and_leads_with_its_table():
    page = rialto.score_sheet(sample_sheet("rialto"), payout=[100])._repr_html_()
    shown, _, folded = page.partition("<details>")
    assert "District payout: 100% (printed: halves)" in shown and "worth 13" in shown
    assert "<table" in shown and "100% of 13" in folded and "a house rule" in folded


def test_the_odds_follow_the_row_the_draw_and_the_limit():
    rules = {"row": 8, "hidden_draw": 0, "hand_limit": 5}
    odds = outbid_odds(["gold"] * 8, "gold", rules=rules)
    assert list(odds["chance"]) == [1, 1, 1, 1, 0]  # The rival keeps 5, and loses a tie.
    with pytest.raises(InputError, match="at most 3 cards"):
        outbid_odds(["gold"] * 4, "gold", rules={"row": 3})


def test_a_refusal_that_rests_on_a_stand_in_says_so_and_names_its_key():
    game = at("bridge", 2, Ann=holding("bridge")).play("bid bridge", "pass")
    found = [("unlinked", refusal(game, "bridge castello san-polo"))]
    for key, link in ("unlinked", "san-polo"), ("bridge_tiles", "san-marco"):
        with pytest.raises(InputError) as caught:
            at("bridge", links=[{"castello": 6, link: 6}])
        found.append((key, caught.value))
    for key, error in found:
        assert "stand-in" in error.reason and key in error.reason and key in error.render("zh-TW")
