"""A sampled deal keeps to all that its player has seen, and to nothing more."""

from collections import Counter
from random import Random

from boardgames.analysis.game_bots import bots_of
from tests.rialto.positions import KINDS, at, holding

BO = 1


def samples(game, count=60):
    view, rng = game.view("Ann"), Random(1)
    deal = bots_of(game.name).sampler(view.state, "Ann", view.events)
    return [deal(rng) for _ in range(count)]


def drafted(**position):
    """Ann takes six Doges and Bo six Golds, and six Bridges are left."""
    deck = ["doge", "gold", "bridge"] * 6 + ["gondola"] * 4
    return at("draft", 2, deck=deck, **position).play("row 1", "row 2")


def test_a_rival_holds_the_row_that_they_took():
    hands = [state.boards[BO].hand for state in samples(drafted())]
    assert min(hand.count("gold") for hand in hands) == 6
    assert set().union(*hands) == set(KINDS)


def test_less_what_they_bid_and_might_have_discarded():
    game = drafted().play(
        "discard doge", "discard gondola", "pass", "pass", "pass", "bid gold gold"
    )
    states = samples(game)
    assert min(state.boards[BO].hand.count("gold") for state in states) == 6 - 2 - 1
    for state in states:
        assert (state.boards[BO].hand + state.discards).count("gold") >= 6
        assert Counter(state.discards) >= Counter(doge=1, bridge=6, gold=2)


def test_a_joker_pair_proves_that_there_is_no_card_of_the_kind():
    game = at("gold", 2, Bo=holding("joker joker doge doge doge doge"))
    assert any("gold" in state.boards[BO].hand for state in samples(game))
    states = samples(game.play("pass", "bid joker joker"))
    assert not any("gold" in state.boards[BO].hand for state in states)


def test_a_joker_pair_shows_that_a_seen_card_was_discarded():
    deck = ["doge", "gold", "bridge"] + ["doge", "joker", "bridge"] * 5 + ["gondola"] * 4
    game = at("draft", 2, deck=deck).play("row 1", "row 2", "discard doge", "discard gold")
    for state in samples(game.play("pass", "pass", "pass", "bid joker joker")):
        assert "gold" in state.discards and "gold" not in state.boards[BO].hand


def test_a_reshuffle_puts_seen_discards_in_the_deck_and_not_in_an_old_hand():
    others = [kind for kind in KINDS if kind != "councilman"] * 11
    game = at(
        "councilman",
        2,
        Ann={"hand": ["councilman"] * 11, "reserve": 18},
        Bo={"hand": others[:6]},
        discards=others[6:],
    ).play("bid" + " councilman" * 11, "pass")
    states = samples(game)
    assert all(not state.discards and "councilman" in state.deck for state in states)
    assert not any("councilman" in state.boards[BO].hand for state in states)


def test_the_lower_bridges_are_the_unseen_tiles_in_any_order():
    game = at("doge", links=[{"castello": 6, "san-marco": 3}])
    stacks = {state.bridges for state in samples(game)}
    assert {(stack[0], *sorted(stack)) for stack in stacks} == {
        (tuple(game.to_dict()["bridges"][0]), (3, 4), (4, 5), (4, 6), (5, 5), (5, 6))
    }
    assert len(stacks) > 12
