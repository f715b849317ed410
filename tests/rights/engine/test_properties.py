"""What holds in every game of Rights."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import boardgames
from boardgames import IllegalMove, rights
from boardgames.analysis.bots import play_out
from boardgames.analysis.game_bots import bots_of
from boardgames.core.scenario import dumps
from boardgames.draw.art import draw_table

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
NOTATION = ["take", "pay", "pass"] + [f"{v} {n}" for v in ("keep", "offer") for n in range(4, 12)]

quick = settings(max_examples=25, derandomize=True, deadline=None, database=None)


@st.composite
def games(draw):
    seed = draw(st.integers(0, 2**40))
    rules = {
        "debt": draw(st.booleans()),
        "tied_majority": draw(st.sampled_from(["nobody-pays", "pay-each"])),
    }
    start = rights.new_game(NAMES[: draw(st.integers(3, 5))], seed, **rules)
    return play_out(start, draw(st.sampled_from(["random", "heuristic"])), seed)


@st.composite
def changed_games(draw):
    """Any mix of house rules that can be dealt, played to its end at random."""
    players, seed = NAMES[: draw(st.integers(3, 5))], draw(st.integers(0, 2**40))
    counts = st.fixed_dictionaries({str(n): st.integers(0, 15) for n in range(5, 11)})
    optional = {
        "coins": st.integers(0, 50),
        "refusal": st.integers(1, 5),
        "fee": st.integers(0, 10),
        "cards": counts.filter(lambda cards: sum(cards.values()) > 3 * len(players)),
        "cards_to_end": st.integers(2, 15),
        "taker_plays_next": st.booleans(),
        "debt": st.booleans(),
        "tied_majority": st.just("pay-each"),
    }
    rules = draw(st.fixed_dictionaries({}, optional=optional))
    return play_out(rights.new_game(players, seed, **rules), "random", seed)


any_games = games() | changed_games()


@settings(quick, max_examples=120)
@given(any_games)
def test_cards_and_money_are_conserved(game):
    box = Counter({n: game.rules.get("cards", {}).get(str(n), n) for n in range(5, 11)})
    money = game.rules.get("coins", 10) * len(game.players)
    for step in game.steps:
        table = step.table.to_dict()
        seats, offers = table["players"].values(), [table["offer"]] if "offer" in table else []
        cards = [card for seat in seats for card in seat["hand"] + seat["table"]]
        cards += table["deck"] + [offer["card"] for offer in offers]
        assert Counter(cards) == box
        assert sum(pile["coins"] for pile in [*seats, *offers]) == money
        assert min(seat["coins"] for seat in seats) >= 0
    from_the_box = sum(event.facts.get("box", 0) for event in game.events)
    assert sum(game.scores.values()) == money + from_the_box


@settings(quick, max_examples=50)
@given(any_games)
def test_a_move_is_accepted_exactly_when_it_is_listed(game):
    for now in map(game.at, range(len(game.moves) + 1)):
        accepted = []
        for move in NOTATION:
            try:
                now.play(move)
                accepted.append(move)
            except IllegalMove as refusal:
                assert refusal.rule in boardgames.rules
        assert sorted(accepted) == sorted(now.legal_moves)


@settings(quick, max_examples=50)
@given(any_games)
def test_a_saved_game_replays_the_same(game):
    again = boardgames.loads(dumps(game))
    assert (again.events, again.to_dict()) == (game.events, game.to_dict())


@settings(quick, max_examples=50)
@given(any_games)
def test_every_event_cites_a_rule_in_each_language(game):
    for event in game.events + game.view("Bo").events:
        assert event.rule in boardgames.rules
        assert event.render("en") != event.render("zh-TW")


@quick
@given(games(), st.integers(0, 6))
def test_a_view_ignores_the_cards_hidden_from_it(game, number):
    position = game.at(number).position()
    position["to_move"] = "Bo"
    one = rights.new_game(game.players, 1, position=position)
    bo, deck = position["players"]["Bo"], position["deck"]
    bo["hand"], position["deck"] = deck[:3], (bo["hand"] + deck[3:])[::-1]
    other = rights.new_game(game.players, 2, position=position)
    assert one.to_dict() != other.to_dict()
    assert one.view("Ann") == other.view("Ann")
    assert draw_table(one.view("Ann")) == draw_table(other.view("Ann"))


@quick
@given(games(), st.integers(0, 6))
def test_a_sampled_deal_looks_the_same_to_its_player(game, number):
    view = game.at(number).view("Cy")
    dealt = bots_of(game.name).sampler(view.state, "Cy", view.events)(Random(number))
    assert game.ruleset.mask(dealt, "Cy") == view.state
    assert Counter(dealt.deck + sum(dealt.hands + dealt.tables, ())).total() >= 44


@pytest.mark.parametrize("path", sorted(Path(__file__).with_name("games").glob("*.toml")))
def test_a_stored_game_still_ends_as_it_did(path):
    game = boardgames.load(path)
    assert (game.is_over, game.title) == (True, str(game.scores))
