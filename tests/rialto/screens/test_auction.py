from boardgames.rialto.analysis import solve_auction
from boardgames.widgets import auction

DUEL = solve_auction({"Ann": ["gondola"] * 2, "Bo": ["gondola"] * 2})


def test_each_control_solves_the_stage_again():
    panel = auction(DUEL)
    # A card costs 1 more than its action brings, and the bonus is worth 4.
    for act, value, bids in [
        ("doge 1", "1", {"Ann": 0, "Bo": 1}),  # Bo would match any bid.
        ("seat 1", "1", {"Bo": 2, "Ann": 0}),  # Going first, he must show his strength.
        ("hold 0 joker", "1", {"Bo": 0, "Ann": 1}),  # Now she could beat anything.
        ("worth bonus", "0.5", {"Bo": 0, "Ann": 0}),
        ("worth kept", "0.25", {"Bo": 2, "Ann": 3}),  # Spending a card now pays by itself.
        ("players", "3", {"Bo": 2, "Ann": 3, "Cy": 0}),
    ]:
        panel.act(act, value)
        assert list(panel.screen.auction.bids.items()) == list(bids.items())
        assert not panel.screen.error


def test_more_cards_than_the_box_holds_are_refused_and_nothing_is_lost():
    panel = auction(DUEL)
    panel.act("hold 0 gondola", "7")
    before = panel.screen.auction
    panel.act("hold 1 gondola", "7")
    assert "14 Gondola cards" in panel.page["html"]
    assert panel.screen.auction == before


def test_without_a_kernel_it_is_a_picture_of_the_answer():
    data, _ = auction(DUEL)._repr_mimebundle_()
    assert "<img" in data["text/html"]
    assert "Ann bids 2 and wins" in data["text/plain"]


def test_a_player_who_is_taken_away_comes_back_as_they_were():
    panel = auction()
    panel.act("seat 2", "1")
    before = panel.screen.auction
    panel.act("players", "2")
    panel.act("hold 0 joker", "1")
    panel.act("players", "3")
    after = panel.screen.auction
    assert (list(after.hands), after.doge_order) == (["Cy", "Ann", "Bo"], before.doge_order)
    assert after.hands["Cy"] == before.hands["Cy"] and "joker" in after.hands["Ann"]
