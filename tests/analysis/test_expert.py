"""The expert of each game: fair, legal, and the same for the same table."""

import dataclasses
from random import Random

import pytest

import boardgames
from boardgames import rialto
from boardgames.analysis.experiments.trials import deal, positions
from boardgames.analysis.game_bots import GameBots, bots_of
from boardgames.core.paths import read_data
from boardgames.rialto.bots.expert import Expert
from boardgames.rialto.bots.expert_weights import Weights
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
