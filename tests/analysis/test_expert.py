"""The expert of each game: fair, legal, and the same for the same table."""

import dataclasses
from random import Random

import pytest

import boardgames
from boardgames import rialto
from boardgames.analysis.experiments.trials import deal, positions
from boardgames.analysis.game_bots import GameBots, bots_of
from boardgames.analysis.search import search
from boardgames.core.parameters import Number
from boardgames.core.paths import read_data
from boardgames.core.ruleset import find_ruleset
from boardgames.rialto.bots.expert import Expert
from boardgames.rialto.bots.expert_weights import Weights
from boardgames.rialto.bots.terms import expected_paid, expected_share
from training.evolution import train
from training.plans import PLANS

TABLES = [
    *[("rights", players, {}) for players in (3, 4, 5)],
    *[("rialto", players, {}) for players in (2, 3, 5)],
    ("rialto", 2, {"neutral": True}),
    ("rialto", 4, {"blue3": "rank"}),
]


@pytest.mark.parametrize(("name", "players", "rules"), TABLES)
@pytest.mark.parametrize("before", ["expert", "random"])
def test_it_reads_only_its_view_and_picks_among_the_moves_given(name, players, rules, before):
    rng = Random(0)
    for game in positions(deal(name, 1, players, rules), before):
        expert, moves = bots_of(game.name).expert, game.legal_moves
        move = expert(game.view(game.to_move).state, moves, rng)
        assert move in moves
        assert move == expert(game.table.state, moves, rng)
        if others := [other for other in moves if other != move]:
            assert expert(game.table.state, others, rng) in others


@pytest.mark.parametrize("name", ["rights", "rialto"])
def test_every_weight_is_trained(name):
    assert list(read_data(name, "expert.toml")) == list(read_data(name, "expert-start.toml"))


def test_rialtos_typed_weights_are_those_that_are_trained():
    named = read_data("rialto", "expert.toml")
    typed = {}
    for name, value in vars(Weights(named)).items():
        each = value if isinstance(value, dict) else {"": value}
        typed |= {f"{name}-{key}".replace("_", "-").strip("-"): w for key, w in each.items()}
    assert typed == named


def test_a_game_without_an_expert_gets_its_heuristic():
    rights = bots_of("rights")
    parts = {field.name: getattr(rights, field.name) for field in dataclasses.fields(rights)}
    del parts["expert"]
    assert GameBots(**parts).expert is rights.heuristic


def test_a_built_in_bot_can_be_wrapped():
    expert, game = boardgames.bot("expert"), deal("rights", 3)
    wrapped = boardgames.play_out(game, lambda view, moves, rng: expert(view, moves, rng))
    assert wrapped.moves == boardgames.play_out(game, "expert").moves
    with pytest.raises(boardgames.InputError, match="expert"):
        boardgames.bot("expret")


def test_everyone_recalls_the_rows_taken_this_round():
    for game in positions(deal("rialto", 2), "expert"):
        state = game.table.state
        if state.stage == "doge":
            took = [event.facts for event in game.events if event.key == "rialto.row.took"][-3:]
            recalled = dict(zip(game.players, game.view("Ann").state.recall.rows, strict=True))
            assert recalled == {facts["who"]: tuple(facts["cards"]) for facts in took}


def test_it_bids_from_a_position_with_no_rows_to_recall():
    """In the last round a kept card is worth nothing, and each Bridge card is a point."""
    players = {"Ann": {"hand": ["bridge"] * 2}, "Bo": {"hand": []}, "Cy": {"hand": []}}
    position = {"round": 6, "stage": "bridge", "lead": "Ann", "players": players}
    game = rialto.new_game(list(players), seed=1, position=position)
    assert (
        bots_of(game.name).expert(game.table.state, game.legal_moves, Random(0))
        == "bid bridge bridge"
    )


@pytest.mark.parametrize("name", PLANS)
def test_training_follows_from_its_seed(name):
    plan = dataclasses.replace(PLANS[name], generations=1, population=6, deals=2)
    weights = train(plan, seed=1)
    assert weights == train(plan, seed=1) != train(plan, seed=2)
    assert list(weights) == list(read_data(name, "expert.toml"))


@pytest.mark.parametrize("players", [2, 3, 5])
def test_what_the_rialto_expert_remembers_of_a_draft_changes_no_move(players):
    weights, rng = read_data("rialto", "expert.toml"), Random(0)
    for game in positions(deal("rialto", 2, players), "expert"):
        state, moves = game.table.state, game.legal_moves
        if state.decision in ("green", "discard"):
            assert bots_of(game.name).expert(state, moves, rng) == Expert(weights)(
                state, moves, rng
            )


def moves_of(name, bot, seed, **rules):
    return boardgames.play_out(deal(name, seed, 3, rules), bot).moves


@pytest.mark.parametrize("bot", ["heuristic", "expert"])
@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("rights", {"coins": 5}),
        ("rights", {"refusal": 2}),
        ("rights", {"fee": 4, "coins": 20}),
        ("rialto", {"payout": [100]}),
        ("rialto", {"side_bonus": 15}),
        ("rialto", {"pass_penalty": 4}),
    ],
    ids=str,
)
def test_a_rule_that_leaves_the_moves_legal_still_changes_which_are_played(name, rules, bot):
    assert any(moves_of(name, bot, n) != moves_of(name, bot, n, **rules) for n in range(200))


@pytest.mark.parametrize("bot", ["heuristic", "expert"])
def test_rights_in_another_currency_is_played_alike(bot):
    for seed in range(10):
        doubled = moves_of("rights", bot, seed, coins=20, refusal=2, fee=4)
        assert doubled == moves_of("rights", bot, seed)


@pytest.mark.parametrize("bot", ["heuristic", "expert"])
def test_nobody_pays_to_refuse_a_card_that_costs_no_fee(bot):
    assert not any("pay" in moves_of("rights", bot, seed, fee=0) for seed in range(20))


def test_a_districts_expected_shares_follow_its_payout():
    """Against two rivals who are each ahead half the time: first 1/4, second 1/2, third 1/4."""
    assert expected_share([1.0, 0.3], [0.5, 0.5]) == pytest.approx(1 / 4 + 0.3 / 2)
    assert expected_paid([1.0, 0.3], [1.0, 0.5, 0.5]) == pytest.approx(1 + 0.3 * 3 / 4)


def random_rules(name, rng):
    """Most often the ends of each range, where a price would divide by nothing."""
    rules = {}
    for each in find_ruleset(name).parameters:
        if isinstance(each, Number):
            rules[each.key] = rng.choice([each.low, each.high, rng.randint(each.low, each.high)])
    if name == "rialto":
        return rules | {"payout": rng.choice(["halves", [0], [100], [10, 100, 50]])}
    cards = {pattern: rng.choice([0, 1, 5, 15]) for pattern in range(5, 10)} | {10: 15}
    return rules | {"cards": cards | {9: 1}, "taker_plays_next": rng.random() < 0.5}


@pytest.mark.parametrize(("name", "mixes"), [("rights", 30), ("rialto", 8)])
def test_every_bot_plays_any_mix_of_rules_to_the_end(name, mixes):
    rng = Random(0)
    for seed in range(mixes):
        game = deal(name, seed, rng.choice([3, 4, 5]), random_rules(name, rng))
        bots = ["expert", "heuristic", "random", "expert", "heuristic"][: len(game.players)]
        end = boardgames.play_out(game, bots)
        moment = end.at(rng.randrange(end.move_count))
        view, moves = moment.view(moment.to_move), moment.legal_moves
        assert search(view, moves, rng, budget=4) in moves
