"""Every legal move can be made by clicks and by keyboard, and no other."""

from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from boardgames import rialto, rights, rules
from boardgames.core.spec import find_spec
from boardgames.rialto.engine.components import BUILDINGS, KINDS, STAGES
from boardgames.widgets import table
from tests.screens.clicking import Page, do, refused, routes

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
seeded = settings(
    derandomize=True, deadline=None, database=None, max_examples=8, phases=[Phase.generate]
)


def open_table(game):
    return table(game, {}, open_hands=True)


def check_decision(game, rng, on_page):
    """All moves have a route; one of them is followed on a real page, by keyboard stops alone."""
    found = routes(game)
    assert set(found) == set(game.legal_moves)
    assert all(
        rule in rules for rule in find_spec(game.name).clicks().rules_needed(game.table.state)
    )
    move = rng.choice(game.legal_moves)
    if on_page:
        panel = open_table(game)
        do(panel, *found[move])
        assert panel.game == game.play(move)
    return move


def check_game(game, seed):
    """Random play to the end, with each form of move tried on a page."""
    rng, tried = Random(seed), set()
    while not game.is_over:
        forms = frozenset((move.verb, min(len(move.args), 3)) for move in game.legal_moves)
        game = game.play(check_decision(game, rng, on_page=forms not in tried))
        tried.add(forms)


@pytest.mark.parametrize("rules", [{"refusal": 3, "coins": 4}, {"taker_plays_next": False}])
def test_every_move_of_a_changed_rights_is_reachable(rules):
    check_game(rights.new_game(NAMES[:3], 1, **rules), 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [{"row": 3, "hidden_draw": 0}, {"row": 8, "hidden_draw": 4, "hand_limit": 4}]
)
def test_every_move_of_a_changed_rialto_is_reachable(rules):
    check_game(rialto.new_game(NAMES[:3], 1, **rules), 1)


@seeded
@given(st.integers(3, 5), st.integers(0, 10**6))
def test_every_rights_move_is_reachable(count, seed):
    check_game(rights.new_game(NAMES[:count], seed), seed)


def test_every_move_of_one_rialto_game_is_reachable():
    check_game(rialto.new_game(NAMES[:2], 1, neutral=True), 1)


@pytest.mark.slow
@settings(seeded, max_examples=4)
@given(st.integers(2, 5), st.integers(0, 10**6))
def test_every_rialto_move_is_reachable(count, seed):
    check_game(rialto.new_game(NAMES[:count], seed, neutral=count == 2), seed)


def stage(name, ann, bo=None, **position):
    players = {"Ann": ann, "Bo": bo or {}}
    position = {"round": 2, "stage": name, "players": players, **position}
    return rialto.new_game(NAMES[:3], 1, position=position)


@settings(seeded, max_examples=40)
@given(
    st.sampled_from(STAGES),
    st.lists(st.sampled_from([*KINDS, "joker"]), max_size=4),
    st.lists(st.sampled_from([name for name in BUILDINGS if "yellow" in name]), max_size=4),
    st.integers(0, 3),
    st.integers(0, 1),
)
def test_every_bid_is_reachable(kind, hand, yellows, gold, used):
    ann = {"hand": hand, "buildings": yellows, "used": yellows[:used], "gold": gold}
    check_decision(stage(kind, ann), Random(gold), on_page=True)


SEVEN = ["green1", "green1", "green2", "green4", "blue1", "blue1", "blue4"]
RARE = {
    "green": stage("draft", {"buildings": SEVEN, "used": ["green1"], "gold": 3}).play(
        "row 1", "row 2", "row 3"
    ),
    "hand back": stage("building", {"hand": ["building"], "buildings": SEVEN}).play(
        "bid building", "pass", "pass"
    ),
    "blue": stage("blue", {"buildings": SEVEN, "used": ["blue1"], "gold": 2}),
    "send": stage(
        "gondola", {"hand": ["gondola"], "reserve": 16, "councilmen": {"san-polo": 2}}
    ).play("bid gondola", "pass", "pass", "gondola castello cannaregio"),
    "bridge": stage("bridge", {"hand": ["bridge"]}).play("bid bridge", "pass", "pass"),
}


@pytest.mark.parametrize("name", RARE)
def test_each_rare_move_is_made_on_the_page(name):
    game = RARE[name]
    found = routes(game)
    assert set(found) == set(game.legal_moves)
    for move, acts in found.items():
        panel = open_table(game)
        do(panel, *acts)
        assert panel.game.moves[-1] == move


@pytest.mark.parametrize("game", [*RARE.values(), rights.new_game(NAMES, 1)])
def test_any_click_makes_a_legal_move_or_a_pick_or_cites_a_rule(game):
    rng, panel = Random(0), open_table(game)
    for _ in range(40):
        spots = [act for act in Page(panel).controls if act.startswith("spot")]
        panel.act(rng.choice(spots))
        assert panel.screen.error == "" or "(Rule " in panel.screen.error
        if panel.game != game:
            panel.act("undo")


def test_a_bid_shows_its_strength_and_whether_it_leads():
    ann = {"hand": ["gold", "gold", "joker"]}
    game = stage("gold", ann, {"hand": ["gold", "gold"]}, lead="Bo").play("bid gold gold", "pass")
    panel = open_table(game)
    assert "Strength 1: Bo is still ahead, with 2." in do(panel, "spot hand 0 0").text
    assert "level with Bo, and you are ahead by Doge order" in do(panel, "spot hand 0 1").text
    assert "Strength 3: you are ahead." in do(panel, "spot hand 0 2").text
    page = do(panel, "spot hand 0 0", "spot hand 0 1")
    assert "cannot be bid alone" in page.text
    assert [act for act in page.controls if act.startswith("play")] == ["play pass"]


def test_a_tied_bid_trails_a_rival_who_is_ahead_in_doge_order():
    game = stage("gold", {"hand": ["gold"]}, {"hand": ["gold"]}).play("bid gold")
    assert (
        "level with Ann, who is ahead by Doge order" in do(open_table(game), "spot hand 1 0").text
    )


def test_yellow_4_turns_the_next_card_and_is_put_back_with_it():
    panel = open_table(stage("gold", {"hand": ["bridge"], "buildings": ["yellow4"], "gold": 1}))
    assert "cannot be bid in the Gold stage" in refused(panel, "spot hand 0 0")
    page = do(panel, "spot building 0 0", "spot hand 0 0")
    assert "Strength 2: you are ahead. Bo and Cy have yet to bid." in page.text
    do(panel, "spot building 0 0")
    assert panel.screen.live.picked == ()


def test_a_card_already_picked_can_be_turned():
    ann = {"hand": ["gold", "bridge"], "buildings": ["yellow4"], "gold": 1}
    panel = open_table(stage("gold", ann))
    do(panel, "spot hand 0 0", "spot building 0 0", "spot hand 0 0", "play bid yellow4:gold")


@pytest.mark.parametrize(
    ("game", "act", "meant"),
    [
        (rights.new_game(NAMES, 1), "spot coins 0", "pay"),
        (rialto.new_game(NAMES, 1), "spot stock blue3", "build blue3"),
        (RARE["green"], "spot building 0 6", "use blue4"),
        (RARE["send"], "spot district dorsoduro", "send dorsoduro"),
        (
            stage("gold", {"hand": ["doge"], "buildings": ["yellow2"], "gold": 0}),
            "spot building 0 0",
            "bid yellow2:doge",
        ),
    ],
)
def test_a_refusal_is_the_engines_own(game, act, meant):
    with pytest.raises(ValueError, match="Rule") as refusal:
        game.play(meant)
    assert refused(open_table(game), act) == str(refusal.value)


def test_moves_in_words():
    describe = RARE["send"].variant.describe
    assert rights.new_game(NAMES, 1).variant.describe("offer 9") == "Offer the 9"
    assert describe("bid doge doge yellow4:gold joker") == (
        "Bid 2 × Doge, 1 × Gold through Yellow 4 and 1 × Joker"
    )
    for game in RARE.values():
        assert len({describe(m) for m in game.legal_moves}) == len(game.legal_moves)
