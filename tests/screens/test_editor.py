import re
from collections import Counter
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgames
from boardgames import InputError, play_out, rialto, rights, scenario
from boardgames.core.library import scenario_names
from boardgames.core.scenario import dumps
from boardgames.screens.editing.edits import restock
from boardgames.widgets import editor, picker
from tests.screens.clicking import unmarked

NAMES = ["Ann", "Bo", "Cy"]
HAND = {"hand": [5, 7, 9]}


def words(panel):
    html = re.sub(r"<svg.*</svg>", "", unmarked(panel.page["html"]), flags=re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def edit(panel, control, *value):
    assert control in panel.screen.form.changes
    panel.act(f"edit {control}", *(v if isinstance(v, bool) else str(v) for v in value))


def problem(panel, path):
    """The objection shown right after a field."""
    found = re.search(rf'data-for="{re.escape(path)}">(.*?)</p>', panel.page["html"])
    return unescape(found[1])


def player(panel, name):
    return panel.game.position()["players"][name]


def at_start(name):
    return editor(scenario(name), at=0)


# What is shown


@pytest.mark.parametrize("game", [rights, rialto])
def test_any_moment_opens_unchanged_and_an_idle_edit_keeps_all_later_play(game):
    whole = play_out(game.new_game(NAMES, seed=3), "random", seed=1)
    for number in (*range(0, whole.move_count, 29), whole.move_count):
        assert editor(whole.at(number)).game == whole.at(number)
        panel = editor(whole, at=number)
        edit(panel, "title", "Ours")
        panel.act("later", True)
        assert (panel.game.title, panel.game.to_dict()) == ("Ours", whole.to_dict())


def test_only_a_game_can_be_edited():
    with pytest.raises(InputError, match="Expected a game"):
        editor("rights")


def test_restocking_changes_the_deepest_places_only():
    assert restock([5, 6, 5, 7], Counter([5, 6, 7, 9])) == [5, 6, 9, 7]
    assert restock([5, 6, 5, 7], Counter([5, 6, 7])) == [5, 6, 7]
    assert restock([5, 6, 7, 8], Counter([6, 7, 8])) == [8, 6, 7]
    assert restock([5, 6], Counter([5, 6, 8])) == [5, 6, 8]


# Rights


def test_changing_a_card_swaps_it_with_the_deck_and_moves_nothing_else():
    game = rights.new_game(NAMES, seed=7, position={"players": {"Bo": HAND}})
    panel, expected = editor(game), game.position()
    edit(panel, "players.1.hand.0", 10)
    deepest = max(n for n, card in enumerate(expected["deck"]) if card == 10)
    expected["deck"][deepest] = 5
    expected["players"]["Bo"]["hand"] = [7, 9, 10]
    assert panel.game.position() == expected
    edit(panel, "players.1.hand.0", 5)
    assert panel.game is game


def test_the_top_card_the_mover_and_the_money():
    game = rights.new_game(NAMES, seed=7, position={"deck": [6, 7], "players": {"Bo": HAND}})
    panel = editor(game)
    edit(panel, "top.0", 10)
    edit(panel, "to_move", "Bo")
    edit(panel, "players.2.coins", 3)
    edit(panel, "players.2.coins:more")
    table = panel.game.to_dict()
    assert (table["to_move"], table["deck"][0]) == ("Bo", 7)
    assert (table["players"]["Bo"]["hand"], table["players"]["Cy"]["coins"]) == ([5, 7, 9, 10], 4)


def test_the_outcome_follows_the_cards_and_the_house_rules():
    panel = at_start("tied-majority")
    assert "10 Tied: Ann and Bo (4) our ruling" in words(panel)
    edit(panel, "rules.tied_majority", "pay-each")
    assert "Cy pays Ann 4 Cy pays Bo 4" in words(panel)
    edit(panel, "players.1.table.10:less")
    assert "10 Ann (4) Bo pays Ann 6 Cy pays Ann 4" in words(panel)
    assert panel.game.scores == {"Ann": 10 + 6 + 4, "Bo": 10 - 4 - 6, "Cy": 10 + 4 - 4}

    panel = at_start("bankrupt-payer")
    assert "Bo pays Ann 1; the box adds 5" in words(panel)
    edit(panel, "rules.debt", True)
    assert "Bo pays Ann 6" in words(panel)


def test_a_sixth_five_is_named_in_place_and_no_edit_is_lost():
    hands = {"Ann": {"hand": [5, 5, 5], "table": [5, 5]}}
    panel = editor(rights.new_game(NAMES, seed=1, position={"players": hands}))
    edit(panel, "players.1.table.5:more")
    edit(panel, "players.2.coins", 2)
    assert "6 cards of pattern 5" in problem(panel, "players.1.table.5")
    assert (player(panel, "Bo")["table"], player(panel, "Cy")["coins"]) == ([], 2)

    for act in ("play", "compare"):
        panel.act(act)
        assert "Mend the position first" in panel.screen.error

    edit(panel, "players.0.table.5:less")
    assert problem(panel, "players.1.table.5") == ""
    assert [player(panel, name)["table"] for name in NAMES] == [[5], [5], []]
    assert player(panel, "Cy")["coins"] == 2


@pytest.mark.parametrize("typed", ["", "many", "2.5", "-1", "1e99", "9" * 5000])
def test_what_is_not_a_count_is_refused_beside_its_field(typed):
    panel = at_start("monopoly")
    edit(panel, "players.0.coins", typed)
    assert problem(panel, "players.0.coins") and player(panel, "Ann")["coins"] == 10


def test_later_moves_are_kept_up_to_the_first_illegal_one_and_can_be_compared():
    original = scenario("all-the-way-round")
    panel = editor(original, at=0)
    edit(panel, "players.2.coins", 0)
    assert "Move 3, “pay”, is no longer legal: Cy has no coin" in words(panel)
    assert panel.game.moves == ()
    panel.act("later", True)
    assert panel.game.moves == ("offer 9", "pay")
    assert panel.game.notes == {}
    panel.act("answers", True)
    assert panel.game.notes == {n: original.notes[n] for n in (1, 2)}
    panel.act("compare")
    assert "Cy: coins 10 0" in words(panel)
    panel.act("close")
    assert player(panel, "Cy")["coins"] == 0


def test_undo_takes_back_an_edit_a_fresh_start_and_a_change_of_turn():
    panel = at_start("all-the-way-round")
    edit(panel, "players.0.coins", 1)
    panel.act("reset")
    assert player(panel, "Ann")["coins"] == 10
    panel.act("undo")
    panel.act("origin", "5")
    assert "Your 1 edit does not carry over" in words(panel) and player(panel, "Ann")["coins"] == 1
    panel.act("leave yes")
    assert (panel.game.to_move, player(panel, "Ann")["coins"]) == ("Bo", 9)
    panel.act("undo")
    assert player(panel, "Ann")["coins"] == 1


def test_play_on_save_and_load(tmp_path):
    panel, path = at_start("forced-take"), tmp_path / "ours.toml"
    edit(panel, "players.1.coins:more")
    edit(panel, "question", "And with one coin?")
    edited = panel.game
    panel.act("play")
    assert panel.game == edited and "pay" in edited.play("offer 10").legal_moves
    panel.act("close")

    panel.act("file upload", "other.toml", dumps(scenario("waiting")).encode())
    assert "is not saved" in words(panel) and panel.game == edited
    panel.act("file name", str(path))
    panel.act("file save")
    assert boardgames.load(path) == edited
    assert edited.setup.question == "And with one coin?"
    panel.act("file upload", "other.toml", dumps(scenario("waiting")).encode())
    assert panel.game == scenario("waiting") and "Stand-ins" in words(panel)


ASKING = (
    dumps(scenario("forced-take")).partition("[ask]")[0].replace("format = 1", "format = 2")
    + '[ask]\nchoices = [{label = "Bo takes it", right = true}, {label = "Bo pays"}]'
)


def test_an_edit_leaves_out_the_answers_that_it_may_have_made_false():
    source = boardgames.loads(ASKING)
    panel = editor(source, at=0)

    def answers():
        setup = boardgames.loads(dumps(panel.game)).setup
        return setup.answer, setup.ask

    edit(panel, "title", "Ours")
    assert answers() == (source.setup.answer, source.setup.ask)
    assert "left out" not in words(panel)
    edit(panel, "players.1.coins:more")  # Bo can now pay.
    assert answers() == ("", None) and "they are left out. Keep them" in words(panel)
    panel.act("answers", True)
    assert answers() == (source.setup.answer, source.setup.ask)
    panel.act("undo")
    edit(panel, "answer", "Bo may pay.")
    assert answers() == ("Bo may pay.", None)


def test_a_file_that_starts_at_a_later_turn_does_not_answer_for_the_first():
    panel = editor(scenario("all-the-way-round"), at=5)
    edit(panel, "title", "Ours")
    assert panel.game.setup.answer == "" and "left out" in words(panel)


def test_an_impossible_position_is_not_saved(tmp_path):
    panel = at_start("monopoly")
    edit(panel, "players.1.table.8", 2)
    panel.act("file name", str(tmp_path / "ours.toml"))
    panel.act("file save")
    assert list(tmp_path.iterdir()) == [] and "Mend the position first" in words(panel)


# Rialto


def test_a_players_things():
    panel = at_start("joker-pair")
    deck = panel.game.position()["deck"]
    edit(panel, "players.0.hand.gold:more")
    edit(panel, "players.0.hand.bridge:less")
    for path, value in {"gold": 7, "points": -2, "reserve": 1, "councilmen.san-polo": 4}.items():
        edit(panel, f"players.0.{path}", value)
    edit(panel, "players.0.buildings:add", "yellow4")
    edit(panel, "players.0.buildings:1:used", True)
    edit(panel, "players.0.buildings:0", "")
    assert player(panel, "Ann") == {
        "hand": ["building", "gold", "joker", "joker", "joker"],
        **{"gold": 7, "points": -2, "doge": 2, "reserve": 1},
        **{"buildings": ["yellow4"], "used": ["yellow4"]},
        "councilmen": {"castello": 2, "san-polo": 4},
    }
    pairs = zip(deck, panel.game.position()["deck"], strict=True)
    assert [pair for pair in pairs if pair[0] != pair[1]] == [("gold", "bridge")]


def test_two_impossible_things_are_each_named_and_their_tabs_marked():
    panel = at_start("empty-supply")  # Ann has placed or recruited 17 councilmen.
    edit(panel, "players.0.reserve:more")
    edit(panel, "players.0.councilmen.san-polo:more")
    edit(panel, "players.1.hand.joker", 11)
    assert "19" in problem(panel, "players.0.councilmen.san-polo")
    assert re.findall(r'data-act="tab ([\w-]+)"[^>]*bg-wrong', panel.page["html"]) == [
        "player-0",
        "player-1",
    ]
    panel.act("tab player-1")
    assert "12" in problem(panel, "players.1.hand.joker")
    assert player(panel, "Ann")["reserve"] == 5


def test_an_edit_that_partly_mends_another_is_not_blamed():
    position = {"players": {"Ann": {"reserve": 5, "councilmen": {"cannaregio": 7}}}}
    panel = editor(rialto.new_game(NAMES, 1, position={"stage": "doge", **position}))
    edit(panel, "players.0.reserve", 13)
    assert "20" in problem(panel, "players.0.reserve")
    edit(panel, "players.0.councilmen.cannaregio:less")
    assert list(panel.screen.edited.problems) == ["players.0.reserve"]
    assert "19" in problem(panel, "players.0.reserve")
    edit(panel, "players.0.councilmen.cannaregio:less")
    assert not panel.screen.edited.problems and player(panel, "Ann")["reserve"] == 13


def test_the_doge_track_decides_a_tie():
    panel = at_start("stage-a-tie")
    assert "if the bids are Ann 2, Bo 2 and Cy 1" in words(panel)
    assert "Ann is ahead in Doge order" in words(panel)
    edit(panel, "doge_order:1")
    assert panel.game.position()["doge_order"] == ["Cy", "Bo", "Ann"]
    assert "Bo is ahead in Doge order" in words(panel)
    edit(panel, "players.0.doge", 200)
    assert panel.game.position()["doge_order"] == ["Ann", "Cy", "Bo"]


def test_given_bids_are_tried_by_the_engine_and_change_no_position():
    panel = at_start("yellow-bid")
    panel.act("tab bids")
    assert "Ann 0, Bo 3 and Cy 0" in words(panel)
    edit(panel, "bids.councilman.2.jokers:more")
    assert "One Joker cannot be bid alone" in words(panel)
    edit(panel, "bids.councilman.2.yellow4.0", "doge")
    assert "Ann 0, Bo 3 and Cy 3" in words(panel) and "Bo is ahead" in words(panel)
    edit(panel, "bids.councilman.2.yellow3:more")
    assert "Cy has the strongest bid, 4" in words(panel)
    assert panel.game == scenario("yellow-bid").at(0)
    panel.act("file upload", "other.toml", dumps(scenario("waiting")).encode())
    assert "is not saved" in words(panel)


def test_the_round_stage_leader_and_districts():
    panel = at_start("joker-pair")
    for path, value in {"round": 4, "stage": "gondola", "lead": "Cy"}.items():
        edit(panel, path, value)
    edit(panel, "districts:3", "castello")
    edit(panel, "side_bonuses:blue", False)
    position = panel.game.position()
    assert (position["round"], position["stage"], panel.game.to_move) == (4, "gondola", "Cy")
    assert position["districts"][:4] == ["dorsoduro", "san-marco", "san-polo", "castello"]
    assert position["side_bonuses"] == ["orange"]
    edit(panel, "stage", "end")
    assert panel.game.is_over


def test_a_bridge_comes_off_the_stack_and_changes_what_districts_pay():
    panel = at_start("bridge-ends")
    edit(panel, "links.castello+san-marco", (5, 5))
    assert panel.game.position()["bridges"] == [[3, 6], [4, 6], [3, 4]]
    edit(panel, "links.castello+dorsoduro", (1, 1))
    assert "Castello 6 Ann 6 · Bo 3 San Marco 5 Bo 5 · Ann 2" in words(panel)
    edit(panel, "players.1.councilmen.castello", 4)
    assert "Castello 6 Bo 6 · Ann 3" in words(panel)


def test_stand_ins_are_labelled_and_go_into_the_game():
    panel = at_start("bridge-ends")
    panel.act("tab stand-ins")
    assert "a stand-in" in words(panel)
    edit(panel, "rules.bridge_tiles.1", (6, 6))
    edit(panel, "rules.sides:0", "dorsoduro")
    edit(panel, "rules.unlinked:1", "castello")
    assert "no link" in problem(panel, "rules.unlinked")  # A bridge joins the other two.
    edit(panel, "links.san-polo+dorsoduro", ())
    rules = panel.game.rules
    assert panel.game.position()["bridges"][0] == [6, 6]
    assert set(rules["sides"]["blue"]) == {"dorsoduro", "castello", "san-marco"}
    assert set(rules["unlinked"][0]) == {"cannaregio", "castello"}


def test_the_neutral_rival_has_a_hand_and_no_board():
    panel = at_start("neutral-rival")
    panel.act("tab player-2")
    assert "Gold coins" not in words(panel)
    edit(panel, "players.2.hand.bridge", 5)
    assert "Neutral has the strongest bid, 5" in words(panel)


# Both games


@settings(max_examples=12, derandomize=True, deadline=None)
@given(
    st.sampled_from(["stolen-pattern", "empty-deck", "eighth-building", "neutral-rival"]), st.data()
)
def test_any_run_of_edits_leaves_a_game_that_saves_and_can_be_undone(name, data):
    panel = at_start(name)
    for _ in range(6):
        panel.act(data.draw(st.sampled_from(re.findall(r'"(tab [\w-]+)"', panel.page["html"]))))
        html = panel.page["html"]
        uses = [(act,) for act in re.findall(r'<button[^>]*data-act="(edit [^"]+)"', html)]
        for act, options in re.findall(r'<select data-act="(edit [^"]+)"(.*?)</select>', html):
            uses += [(act, value) for value in re.findall(r'value="([^"]*)"', options)]
        if uses:
            panel.act(*data.draw(st.sampled_from(uses)))
    assert boardgames.loads(dumps(panel.game)).to_dict() == panel.game.to_dict()
    for _ in range(6):
        panel.act("undo")
    assert panel.game == scenario(name).at(0)


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("game", [rights, rialto])
def test_names_stay_text_on_every_tab(game, language):
    boardgames.set_language(language)
    names = ['<i>&"', "a.b c:d", "=1+1"]
    panel = editor(play_out(game.new_game(names, seed=1), "random").at(20))
    for tab in re.findall(r'"(tab [\w-]+)"', panel.page["html"]):
        panel.act(tab)
        assert "<i>" not in panel.page["html"] and '<i>&"' in words(panel)
    assert "<i>" not in panel._repr_mimebundle_()[0]["text/html"]


# The picker


@pytest.mark.parametrize("name", scenario_names())
def test_the_picker_asks_before_it_tells_and_opens_each_way(name):
    game, panel = scenario(name), picker(start=name)
    answer = " ".join(game.setup.answer.split())
    assert " ".join(game.setup.question.split()) in words(panel) and answer not in words(panel)
    panel.act("last")
    assert answer in words(panel)
    for way in ("step", "play", "edit"):
        panel.act(way)
        assert panel.game.to_dict() == game.at(0).to_dict() and "← Back" in words(panel)
        panel.act("close")


def test_the_picker_goes_round_one_games_scenarios_and_hides_each_new_answer():
    panel, names = picker("rialto"), scenario_names("rialto")
    panel.act("last")
    panel.act("turn -1")
    assert panel.game.title == scenario(names[-1]).title
    assert " ".join(panel.game.setup.answer.split()) not in words(panel)
    still = unescape(panel._repr_mimebundle_()[0]["text/html"])
    assert all(scenario(name).setup.answer in still for name in names)
    with pytest.raises(InputError, match="'forced-take' is not known here"):
        picker("rialto", start="forced-take")
