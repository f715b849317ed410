import re
from html import unescape

import ipywidgets
import pytest

import boardgames
from boardgames import InputError, play_out, rialto, rights, rules
from boardgames.draw.figure import Figure
from boardgames.screens.stepping.charts import charts_at, charts_job
from boardgames.widgets import compare, stepper
from tests.screens.clicking import unmarked
from tests.screens.waiting import settled

PLAYERS = ["Ann", "Bo", "Cy"]


def example(ann=(5, 7, 8), drawn=9, note="The 9 is no use to her."):
    hands = {"Ann": list(ann), "Bo": [6, 6, 10], "Cy": [8, 9, 10]}
    position = {"deck": [drawn, 5, 6], "players": {who: {"hand": h} for who, h in hands.items()}}
    game = rights.new_game(PLAYERS, seed=1, position=position)
    return game.play(f"offer 7  # {note}", "pay", "take", "keep 10")


# Its steps: 0 set-up, 1 Ann draws, 2 offers, 3 Bo pays, 4 Cy takes, 5 draws, 6 keeps, 7 Ann draws.
GAME = example()


@pytest.fixture(scope="module")
def whole_rialto():
    return play_out(rialto.new_game(PLAYERS, seed=7))


def html(panel):
    return unescape(unmarked(panel.page["html"]))


def still(panel):
    return unmarked(panel._repr_mimebundle_()[0]["text/html"])


def after(panel, *acts):
    for act in acts:
        panel.act(act)
    return panel.screen.shown.index


def jumps(panel):
    lists = re.findall(r'<select data-act="go".*?</select>', html(panel))
    return [
        {title: int(index) for index, title in re.findall(r'value="(\d+)"[^>]*>([^<]*)', listed)}
        for listed in lists
    ]


def test_the_transport_moves_by_one_step_and_stops_at_the_ends():
    panel = stepper(GAME)
    assert after(panel, "back") == 0
    assert after(panel, "next", "next", "next", "back") == 2
    assert panel.game == GAME.at(1)
    assert after(panel, "last", "next") == 7
    assert panel.game == GAME
    assert after(panel, "first") == 0
    panel.act("go", "4")
    assert panel.game == GAME.at(3)


def test_a_caption_has_the_sentence_the_note_and_the_rule_with_its_standing():
    panel = stepper(GAME, start="move 1")
    for words in ("Ann offers the 7 to Bo", "The 9 is no use to her.", "Rule 6: Offer"):
        assert words in html(panel)
        assert words in panel.page["spoken"]
    assert rules["rights.offer"].text in html(panel)
    assert "from the write-up" not in html(panel)
    panel.act("next")
    assert "no use" not in html(panel)
    tie = stepper(boardgames.scenario("tied-majority"), start="rights.nobody-pays")
    assert "our ruling" in html(tie)


def test_play_may_go_on_until_the_end_or_a_question():
    panel = stepper(GAME, start=6)
    assert "data-ms" in html(panel)
    assert after(panel, "next") == 7 and "data-ms" not in html(panel)
    assert after(panel, "first", "hold", "next", "next") == 1 and "data-ms" not in html(panel)


def test_holding_back_asks_before_it_tells():
    panel = stepper(GAME, start="before move 2", hold_back=True)
    assert after(panel, "next") == 2
    assert panel.page["spoken"] == "What will Bo play?"
    assert "Bo pays" not in html(panel)
    assert after(panel, "next") == 3
    assert "Bo pays" in html(panel)
    assert after(panel, "next", "back") == 3
    assert after(panel, "next", "next", "next") == 5  # A draw is nothing to guess.
    assert after(panel, "hold", "next") == 6


@pytest.mark.parametrize(("label", "outcome"), [("Pay 1", "right"), ("Take it", "wrong")])
def test_a_guess_is_taken_and_the_game_goes_on_as_it_went(label, outcome):
    panel = stepper(GAME, start="before move 2", hold_back=True)
    panel.act("next")
    assert "data-outcome" not in html(panel)
    labels = [choice.label[:3] for choice in panel.screen.question.choices]
    assert after(panel, f"pick {labels.index(label[:3])}") == 3
    assert f'data-outcome="{outcome}"' in html(panel) and "Bo pays" in html(panel)


def test_no_guess_lists_the_moves_of_a_hidden_hand():
    panel = stepper(GAME, start="before move 1", hold_back=True, viewer="Bo")
    assert after(panel, "next") == 2 and "data-choice" not in html(panel)


def test_steps_are_named_by_number_rule_or_move():
    panel = stepper(GAME, first="before move 1", last="rights.keep", start="rights.take")
    assert panel.screen.shown.index == 4
    assert (after(panel, "first", "back"), after(panel, "last", "next")) == (1, 6)
    assert stepper(GAME, first=2, start="rights.draw").screen.shown.index == 5
    assert stepper(GAME, start=-2).screen.shown.index == 6


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"start": 8}, "start: 8 is too high"),
        ({"first": 5, "last": 2}, "last: 2 is too low"),
        ({"first": "rights.winner"}, "first: No step here"),
        ({"key_steps": [1, "move 9"]}, r"key_steps\[2\]: No step here"),
        ({"viewer": "Anne"}, "Did you mean 'Ann'"),
        ({"game": "rights"}, "Expected a game"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(InputError, match=message):
        stepper(**{"game": GAME, **options})


def test_rights_jumps_by_turn():
    assert jumps(stepper(GAME)) == [{"Set-up": 0, "Turn 1": 1, "Turn 2": 5, "Turn 3": 7}]


def test_rialto_jumps_by_round_phase_and_stage(whole_rialto):
    panel = stepper(whole_rialto)
    for level, choice in enumerate((3, 1, 3)):  # Set-up comes before round 1.
        panel.act("go", str(list(jumps(panel)[level].values())[choice]))
    step, previous = panel.screen.shown.step, whole_rialto.steps[panel.screen.shown.index - 1]
    assert (step.round, step.phase, step.stage) == (3, 2, "bridge")
    assert previous.stage == "building"
    assert [len(listed) for listed in jumps(panel)] == [8, 3, 6]


@pytest.mark.parametrize("drawer", ["whatif", "coach", "file"])
def test_a_players_eyes_show_nothing_of_what_is_hidden_from_them(drawer):
    other = example(ann=(6, 7, 7), drawn=10, note="She holds another 7.")
    one, two = (stepper(game, viewer="Bo") for game in (GAME, other))
    for act in (f"drawer {drawer}", *["next"] * 7):
        one.act(act)
        two.act(act)
        assert one.page == two.page
    assert charts_at(one.screen.shown.figure, 7) == charts_at(two.screen.shown.figure, 7)
    one.act("eyes", "Ann")
    two.act("eyes", "Ann")
    assert one.page != two.page


def test_notes_reach_a_players_eyes_only_by_request():
    assert "no use" in html(stepper(GAME, start=2, viewer="Bo", public_notes=True))
    assert "no use" not in html(stepper(GAME, start=2, viewer="Bo"))


def test_the_coach_keeps_quiet_about_a_hand_that_the_viewer_cannot_see():
    def advice(viewer):
        panel = stepper(GAME, start="before move 1", viewer=viewer)
        panel.act("drawer coach")
        return settled(panel)["coach"]

    assert "Chance of winning" in advice("Ann")
    assert "Chance of winning" not in advice("Bo")


def test_charts_drawn_aside_are_those_of_the_step_and_the_language():
    boardgames.set_language("zh-TW")
    figure = stepper(GAME, viewer="Bo").screen.shown.figure
    (drawn,) = charts_job(figure, 3)["charts"].work()
    alts = re.compile(r'aria-label="[^"]*"').findall
    assert alts(drawn) == alts(charts_at(figure, 3)) != alts(charts_at(figure, 2))


def test_playing_from_here_keeps_the_main_line_and_the_branch():
    panel = stepper(GAME, start="before move 2")
    panel.act("whatif play")
    panel.act("play take")
    panel.act("skip")
    assert panel.game.moves == ("offer 7", "take")
    assert after(panel, "close", "last") == 7
    assert panel.game == GAME
    panel.act("whatif open 1")
    assert panel.game.moves == ("offer 7", "take")


def test_changing_a_move_compares_the_lines_and_says_where_the_old_moves_fail():
    panel = stepper(GAME, start="move 2")
    panel.act("whatif change 2", "take")
    assert panel.game.moves == ("offer 7", "take")
    assert "Move 3, “take”, is no longer legal: No card is on offer" in html(panel)
    assert panel.screen.games[0] == GAME.at(2)
    panel.act("close")
    panel.act("drawer whatif")
    panel.act("whatif change 2", "keep 6")
    assert "must answer" in html(panel)
    assert panel.game == GAME.at(2)


def test_editing_opens_at_the_turn_shown():
    panel = stepper(GAME, start="rights.take")
    panel.act("whatif edit")
    assert panel.game.to_dict() == GAME.at(3).to_dict()


def test_a_loaded_file_replaces_the_game_with_its_notes(tmp_path, whole_rialto):
    saver = stepper(GAME)
    saver.act("file name", str(tmp_path / "a.toml"))
    saver.act("file save")
    panel = stepper(whole_rialto, start=200, key_steps=[100])
    panel.act("file upload", "a.toml", (tmp_path / "a.toml").read_bytes())
    assert after(panel, "next", "next") == 2
    assert "no use" in html(panel)
    assert "no use" in still(panel)


def test_a_short_still_tells_every_step_and_pictures_the_chosen():
    saved = unescape(still(stepper(GAME, key_steps=["move 2", -1])))
    assert all(step.text in saved for step in GAME.steps)
    figure = Figure(GAME)
    pictured = [index for index in figure.indexes if unescape(figure.still(index)) in saved]
    assert pictured == [figure.find("move 2", ""), figure.indexes[-1]]


def test_a_long_still_is_light_and_pictures_the_annotated_move(whole_rialto):
    moves = list(whole_rialto.moves)
    moves[40] += " # The turning point."
    saved = still(stepper(whole_rialto.at(0).play(*moves)))
    assert "The turning point." in saved
    assert whole_rialto.steps[-1].text in unescape(saved)
    assert len(saved) < 400_000


def test_a_held_back_still_folds_its_answer():
    saved = still(stepper(GAME, first="before move 2", hold_back=True))
    asked, _, folded = saved.partition("<details")
    assert "Bo pays" in folded
    assert "Bo pays" not in asked and folded.count("data-choice") == 2


def test_names_and_notes_stay_text():
    start = rights.new_game(['<b>&"', "Bo", "Cy"], seed=1)
    game = start.play(f"{start.legal_moves[0]} # <script>")
    for panel in (stepper(game, start=2), compare(game, start.play(start.legal_moves[1]))):
        panel.act("drawer whatif")
        for markup in (panel.page["html"], still(panel)):
            assert '<b>&"' not in markup and "<script>" not in markup
            assert "&lt;b&gt;&amp;" in markup


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_every_step_of_a_whole_game_shows_with_no_more_widgets(whole_rialto, language):
    boardgames.set_language(language)
    panel = stepper(whole_rialto)
    panel.act("drawer whatif")
    widgets = len(ipywidgets.widgets.widget._instances)
    for step in whole_rialto.steps:
        assert step.text in html(panel)
        panel.act("next")
    assert len(ipywidgets.widgets.widget._instances) == widgets
