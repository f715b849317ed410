import gc
from random import Random

import pytest
from ipywidgets import Widget

import boardgames
from boardgames import InputError, rialto, rights
from boardgames.analysis.bots import play_out
from boardgames.screens.playing.table import TableScreen
from boardgames.widgets import table
from boardgames.widgets.panel import Panel
from tests.screens.clicking import Page, do, refused

NAMES = ["Ann", "Bo", "Cy"]


def dealt(bo=(6, 6, 8), names=NAMES):
    """Ann holds 5, 7, 9 and draws a 10; Bo will draw an 8."""
    hands = ([5, 7, 9], list(bo), [9, 9, 10])
    players = {name: {"hand": hand} for name, hand in zip(names, hands, strict=True)}
    return rights.new_game(names, 1, position={"deck": [10, 8, 7], "players": players})


def first_move(view, moves, rng):
    return moves[0]


def test_a_card_is_kept_or_offered_by_where_it_is_put():
    panel = table(dealt())
    do(panel, "spot hand 0 1", "spot table 0")
    assert panel.game.moves == ("keep 7",)
    do(panel, "undo", "spot hand 0 2", "spot table 1")
    assert panel.game.moves == ("offer 9",)


def test_a_click_that_means_no_move_gives_the_rule_of_the_decision():
    panel = table(dealt())
    do(panel, "spot hand 0 0")
    assert "player on your left" in refused(panel, "spot table 2")


def test_bots_moves_are_shown_one_step_at_a_time_with_their_rules():
    panel = table(dealt(), {"Bo": first_move, "Cy": first_move})
    page = do(panel, "spot hand 0 0", "play keep 5")
    shown = []
    while page.controls["next"].get("data-auto"):
        shown.append(panel.screen.live.step.text)
        assert shown[-1] in page.text
        page = do(panel, "next")
    assert [text.split()[:2] for text in shown] == [
        ["Ann", "keeps"],
        ["Bo", "draws"],
        ["Bo", "keeps"],
        ["Cy", "draws"],
        ["Cy", "keeps"],
    ]
    assert "Bo keeps the 6, and now has 1 card face up. Rule 5: Keep" in page.text
    assert "Ann, click one of the four cards" in page.text


def test_nothing_can_be_played_for_a_bot():
    panel = table(dealt())
    do(panel, "spot hand 0 0", "play offer 5")
    assert "Bo, a bot, is playing" in refused(panel, "spot offer")
    panel.act("play take")
    assert panel.game.moves == ("offer 5",)


def test_the_pace_by_hand_waits_for_a_click():
    panel = table(dealt())
    panel.act("pace", "manual")
    page = do(panel, "spot hand 0 0", "play keep 5")
    assert "data-auto" not in page.controls["next"]
    assert "Press “Next step”" in page.text


def test_the_page_does_not_depend_on_a_bots_hidden_cards():
    panels = [table(dealt(bo)) for bo in ((6, 6, 8), (5, 7, 7))]
    for act in (
        "spot hand 1 0",
        "spot deck",
        "spot hand 0 3",
        "spot hand 1 2",
        "play keep 10",
        "next",
    ):
        for panel in panels:
            panel.act(act)
        assert panels[0].page == panels[1].page


def test_hands_are_covered_between_peoples_turns():
    panel = table(dealt(), {})

    def hands():
        seats = panel.screen.live.step.table.to_dict()["players"]
        return {name for name, seat in seats.items() if isinstance(seat["hand"], list)}

    assert hands() == set()
    assert "Pass the screen to Ann" in refused(panel, "spot hand 0 0")
    assert not Page(panel).can_tab_to("steps")
    do(panel, "uncover")
    assert hands() == {"Ann"}
    page = do(panel, "spot hand 0 0", "play keep 5", "next")
    assert hands() == set()
    assert "draws the top card" not in page.text + panel.page["spoken"]
    page = do(panel, "uncover")
    assert hands() == {"Bo"}
    assert "Bo draws the top card (8)" in page.text
    assert "(10)" not in page.text
    do(panel, "undo")
    assert hands() == set()


def test_a_person_with_two_decisions_in_a_row_keeps_their_hand_up():
    panel = table(dealt().play("offer 5"), {})
    do(panel, "uncover", "spot offer", "next", "spot hand 1 0")


def test_undo_and_redo_go_between_a_persons_decisions():
    panel = table(dealt())
    assert not Page(panel).can_tab_to("undo")
    do(panel, "spot hand 0 0", "play keep 5", "skip")
    later = panel.game
    assert later.move_count >= 2
    do(panel, "undo")
    assert panel.game == dealt()
    do(panel, "redo")
    assert panel.game == later
    assert not do(panel, "undo", "spot hand 0 1", "play keep 7").can_tab_to("redo")


def test_making_the_same_move_again_keeps_its_note():
    panel = table(dealt().play("keep 5 # safe", "keep 6 # a pair"), {}, open_hands=True)
    do(panel, "undo", "undo", "spot hand 0 0", "play keep 5", "redo")
    assert panel.game.notes == {1: "safe", 2: "a pair"}


@pytest.mark.parametrize("bot", [lambda *_: 1 / 0, lambda *_: "keep 99", lambda *_: None])
def test_a_failing_bot_stops_the_table_and_its_seat_can_be_taken(bot):
    panel = table(dealt().play("keep 5"), {"Bo": bot})
    panel.act("skip")
    assert "The bot in Bo's seat failed" in panel.screen.error
    assert "data-auto" not in Page(panel).controls["next"]
    panel.act("deal seat 1", "random")
    do(panel, "next")
    assert panel.game.move_count == 2


@pytest.mark.parametrize(
    ("bots", "words"), [({"Bob": "random"}, "Did you mean 'Bo'"), ({"Bo": "serch"}, "'search'")]
)
def test_a_mistyped_seat_or_bot_is_named(bots, words):
    with pytest.raises(InputError, match=words):
        table(dealt(), bots)


def test_a_new_deal_asks_before_moves_are_lost():
    game = rights.new_game(NAMES, 1, debt=True)
    game = game.play(game.legal_moves[0])
    panel = table(game)
    panel.act("deal seed", " 42 ")
    panel.act("deal count", "4")
    assert "This throws away 1 move." in do(panel, "deal again").text
    do(panel, "deal no")
    panel.act("deal yes")
    assert panel.game == game
    do(panel, "deal again", "deal yes")
    assert panel.game == rights.new_game([*NAMES, "Di"], 42, debt=True)
    assert panel.screen.live.people == ["Ann"]


def test_a_move_withdraws_a_question_and_bots_wait_while_it_is_open():
    panel = table(dealt())
    page = do(panel, "spot hand 0 0", "play keep 5", "deal again")
    assert "This throws away 1 move." in page.text and "data-auto" not in page.controls["next"]
    page = do(panel, "skip")
    assert "throws away" not in page.text and "deal yes" not in page.controls
    played = panel.game
    panel.act("deal yes")
    assert panel.game == played


def test_skip_stops_at_a_limit(monkeypatch):
    monkeypatch.setattr("boardgames.screens.playing.table.LONGEST_SKIP", 10)
    panel = table(dealt(), dict.fromkeys(NAMES, "heuristic"))
    panel.act("skip")
    assert panel.game.move_count == 10 and "10 moves without ending" in panel.screen.error
    assert "data-auto" not in Page(panel).controls["next"]


def test_a_seed_that_is_no_number_is_refused():
    panel = table(dealt())
    panel.act("deal seed", "lucky")
    assert "Seed: Expected a whole number, but found 'lucky'." in do(panel, "deal again").text
    assert panel.game == dealt()


def test_a_house_rule_keeps_the_moves_that_it_can():
    panel = table(dealt().play("keep 5 # safe"))
    panel.act("deal rule tied_majority", True)
    assert panel.game.rules["tied_majority"] == "pay-each"
    assert panel.game.annotated_moves == ("keep 5  # safe",)


def test_a_house_rule_that_breaks_the_game_so_far_asks_first():
    game = play_out(rialto.new_game(NAMES[:2], 1))
    panel = table(game)
    panel.act("deal rule neutral", True)
    assert "This throws away" in Page(panel).text
    assert panel.game == game
    do(panel, "deal yes")
    assert panel.game.rules["neutral"]
    assert panel.game.moves == game.moves[: panel.game.move_count]


def test_a_house_rule_that_cannot_apply_says_why():
    panel = table("rialto")
    panel.act("deal rule neutral", True)
    assert "needs exactly 2 players" in Page(panel).text
    assert "rules.neutral" not in Page(panel).text
    panel = table(rialto.new_game(NAMES[:2], 1, neutral=True))
    panel.act("deal count", "3")
    text = do(panel, "deal again").text
    assert "needs exactly 2 players" in text and "rules.neutral" not in text


def test_a_house_rule_drops_an_answer_written_under_another():
    panel = table(boardgames.scenario("tied-majority"))
    panel.act("deal rule tied_majority", True)
    assert panel.game.setup.question and not panel.game.setup.answer


def test_a_what_if_keeps_its_main_line():
    main = dealt().play("keep 5", "keep 6", "keep 9", "keep 7")
    panel = Panel(TableScreen(main.at(0), main_line=main))
    page = do(panel, "spot hand 0 2", "play keep 9", "follow")
    assert panel.game.moves == ("keep 9", *main.moves[1:])
    assert not page.can_tab_to("follow")
    branch = panel.screen
    for act in ("compare", "steps"):
        do(panel, act)
        assert panel.screen is not branch
        do(panel, "close")
    assert panel.screen.main_line == main


def test_a_branch_is_compared_with_the_same_move_of_the_main_line():
    main = play_out(dealt().play("offer 5", "take"))
    panel = Panel(TableScreen(main.at(1), main_line=main))
    do(panel, "compare")
    assert [game.move_count for game in panel.screen.games] == [1, 1]
    do(panel, "close", "play pay", "compare")
    assert [game.moves[1:] for game in panel.screen.games] == [("take",), ("pay",)]


def test_following_the_main_line_says_where_it_stopped():
    main = dealt().play("keep 5", "keep 6")
    panel = Panel(TableScreen(main.at(0), main_line=main))
    page = do(panel, "spot hand 0 0", "play offer 5", "follow")
    assert 'must answer "take" or "pay"' in page.text


def click(panel, act, revision):
    panel._handle_custom_msg({"act": act, "revision": revision}, [])


def test_a_double_or_stale_click_is_void():
    panel = table(dealt().play("offer 5"), {}, open_hands=True)
    aimed_at = panel.page["revision"]
    click(panel, "play pay", aimed_at)
    click(panel, "play pay", aimed_at)
    click(panel, "undo", aimed_at)
    assert panel.game.moves == ("offer 5", "pay")


def test_no_widget_is_made_in_500_moves():
    def live():
        return sum(isinstance(thing, Widget) for thing in gc.get_objects())

    panel, rng = table(dealt(), {}, open_hands=True), Random(0)
    before = live()
    for _ in range(500):
        if panel.game.is_over:
            panel.act("deal again")
            panel.act("deal yes")
        count = panel.game.move_count
        panel.act(f"play {rng.choice(panel.game.legal_moves)}")
        assert panel.game.move_count == count + 1
        if panel.screen.is_running:
            panel.act("skip")
    assert live() == before


def test_names_stay_text():
    panel = table(dealt(names=['<b>&"', "=1+1", "Cy"]))
    assert '<b>&", click one' in Page(panel).text
    assert '<b>&"' not in panel.page["html"] + panel._repr_mimebundle_()[0]["text/html"]


@pytest.mark.parametrize("name", ["rights", "rialto"])
def test_a_finished_table_names_the_winner_in_either_language(name):
    game = play_out(getattr(boardgames, name).new_game(NAMES, 1))
    assert f"The game is over: {game.winners[0]}" in Page(table(game)).text
    boardgames.set_language("zh-TW")
    assert f"遊戲結束：{game.winners[0]}" in Page(table(game)).text


def test_the_log_numbers_each_move_and_a_review_can_open_one():
    game = rights.new_game(["Ann", "Bo", "Cy"], 1, position={"deck": [9]}).play("offer 9", "pay")
    panel = table(game, {}, open_hands=True)
    paid = next(step for step in game.steps if step.rule == "rights.pay")
    assert f"2. {paid.text}" in Page(panel).text and "3. " not in Page(panel).text
    panel.act("moment 2")
    assert panel.screen.shown.step == paid
    panel.act("moment 1")
    assert panel.screen.shown.step.rule == "rights.offer"
