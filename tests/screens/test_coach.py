from boardgames import rights
from boardgames.analysis.bots import play_out
from boardgames.analysis.coach import advice as coach
from boardgames.draw.html import join
from boardgames.screens.coaching.coach import coach_job
from boardgames.screens.playing.table import TableScreen
from boardgames.screens.session import Session
from boardgames.widgets import table
from boardgames.widgets.panel import Panel
from tests.analysis.test_coach import contest
from tests.screens.clicking import do
from tests.screens.waiting import settle, settled


def endgame(bo=(6, 6, 8), coins=10):
    """Ann needs one more card face up to end the game."""
    ann = {"hand": [5, 10, 10], "table": [10] * 5 + [9] * 4, "coins": coins}
    players = {"Ann": ann, "Bo": {"hand": list(bo)}, "Cy": {"hand": [7, 7, 9]}}
    return rights.new_game(["Ann", "Bo", "Cy"], 1, position={"deck": [10], "players": players})


def advice(panel):
    panel.act("coach", True)
    return settled(panel)["coach"]


def test_advice_has_words_intervals_the_sample_and_the_bots():
    html = advice(table(endgame()))
    for words in (
        "Keep the 10",
        "Chance of winning",
        "Expected score",
        "% to ",
        "200",
        "expert",
        "ends the game",
    ):
        assert words in html
    assert "On this deal" not in html


def test_moves_that_all_win_cannot_be_told_apart():
    assert "too close to call" in advice(table(endgame(coins=500)))


def test_advice_ignores_hidden_cards_even_when_they_are_face_up():
    first, second = (table(endgame(bo), open_hands=True) for bo in ((6, 6, 8), (9, 9, 9)))
    assert advice(first) == advice(second)


def test_a_covered_hand_gets_no_advice():
    html = advice(table(endgame(), {}))
    assert "whose hand is showing" in html
    assert "Keep" not in html


def test_a_what_if_shows_this_deal_beside_the_average():
    html = advice(Panel(TableScreen(endgame(), main_line=endgame())))
    assert "On average over the unseen cards" in html
    # Keeping a 10 ends the game. Ann collects 2 for Cy's 9, and nobody else holds a 5 or a 10.
    assert "wins, with 12" in html


def test_a_finished_game_is_reviewed():
    html = advice(table(play_out(endgame().play("offer 5"))))
    assert "data-chart" in html
    assert "Turning points" in html


def test_a_move_that_the_review_names_can_be_opened():
    game = contest().play("pay", "take")
    session = Session(TableScreen(game))
    session.act("coach", True)
    assert 'data-act="moment 2"' in settle(session)["coach"]
    session.act("moment 2")
    assert session.screen.game.moves == ("offer 10", "pay")


def test_the_controls_work_while_the_coach_thinks(monkeypatch):
    runs = []

    def endless(view):
        runs.append("started")
        try:
            while True:
                yield
        finally:
            runs.append("dropped")

    def think():
        panel.session.slots.start()
        for _ in range(3):
            panel.session.slots.advance()

    monkeypatch.setattr(coach, "advising", endless)
    panel = table(endgame())
    panel.act("coach", True)
    think()
    assert "trying out the moves" in panel.session.slots.fillings["coach"]["html"]
    do(panel, "spot hand 0 0")
    think()
    assert runs == ["started"]
    do(panel, "play offer 5")
    think()
    assert runs[:2] == ["started", "dropped"]


def test_the_first_advice_needs_no_playout():
    assert "The expert bot suggests" in join(next(coach_job(endgame())["coach"].work()))


def test_a_lone_person_gets_their_own_review():
    work = coach_job(play_out(endgame()), people=["Ann"])["coach"].work()
    assert "Ann&#39;s costliest moves" in join(list(work)[-1])
