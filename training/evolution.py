"""An evolution strategy over an expert's weights, scored by games against a mixed pool.

One game says little, so the strategy takes many small steps of a set size, and the result is the
average of its last half. Candidates share tables, so that one game scores several of them.
"""

import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import tanh
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from boardgames.analysis.bots import derive_seed
from boardgames.analysis.experiments.trials import deal
from boardgames.analysis.game_bots import bots_of
from boardgames.core.events import ignore
from boardgames.core.game import Game
from boardgames.core.moves import Move
from boardgames.core.paths import read_data

with warnings.catch_warnings(action="ignore"):  # It would ask for Matplotlib, to plot.
    import cma

Policy: TypeAlias = Callable[[Any, Sequence[Move], Random], Move]
Habit: TypeAlias = Callable[[Any, Move], bool]
Vector: TypeAlias = NDArray[np.float64]

_HEURISTIC_SHARE = 0.8
"""Of the pool. The rest are earlier experts, each with a habit."""


@dataclass(frozen=True)
class Plan:
    game: str
    expert: Callable[[Mapping[str, float]], Policy]
    habits: Mapping[str, Habit]
    tables: Sequence[tuple[int, Mapping[str, Any]]]
    """The numbers of players and the house rules, which the deals take in turn."""
    generations: int
    cooling: int
    """Steps start at each weight's own size, and would shrink to nothing in so many generations."""
    population: int
    deals: int
    """That each candidate plays in a generation."""
    pool_share: float
    """Of the seats beside one candidate's, those for the pool. Candidates fill the rest."""
    clear_lead: float
    """A lead of about this many points is nearly as good as any greater one."""


def train(plan: Plan, seed: int) -> dict[str, float]:
    start = read_data(plan.game, "expert-start.toml")
    guesses, steps = np.array(list(start.values())).T

    def weights(point: Vector) -> dict[str, float]:
        return dict(zip(start, (guesses + steps * point).round(3).tolist(), strict=True))

    rng, normal = Random(derive_seed("training", seed)), np.random.default_rng(abs(seed))
    options = {
        "popsize": plan.population,
        "CMA_diagonal": True,
        "CMA_mirrors": 1,
        "CMA_mirrormethod": 0,
        "AdaptSigma": False,
        "randn": lambda *shape: normal.standard_normal(shape),
        "seed": np.nan,
        "verbose": -9,
    }
    strategy = cma.CMAEvolutionStrategy(np.zeros(len(start)), 1.0, options)
    means = [strategy.mean.copy()]
    for generation in trange(plan.generations, desc=plan.game, disable=None):
        strategy.sigma = 1 - generation / plan.cooling
        points = strategy.ask()
        candidates = [plan.expert(weights(point)) for point in points]
        earlier = plan.expert(weights(rng.choice(means[len(means) // 2 :])))
        fitness = np.zeros(len(points))
        for number in range(plan.deals):
            players, rules = plan.tables[(generation * plan.deals + number) % len(plan.tables)]
            # Seeds of 63 bits: no experiment's deal is among them.
            game = deal(plan.game, rng.getrandbits(63), players, rules)
            fitness += _score(plan, game, _seating(plan, players, earlier, rng), candidates, rng)
        strategy.tell(points, (-fitness).tolist())
        means.append(strategy.mean.copy())
    return weights(np.mean(means[len(means) // 2 :], axis=0))


def _seating(plan: Plan, players: int, earlier: Policy, rng: Random) -> list[Policy | None]:
    """A rival from the pool in some seats. The rest, at least one, are left for candidates."""
    seats: list[Policy | None] = [None] * players
    for seat in rng.sample(range(players), players - 1):
        if rng.random() >= plan.pool_share:
            continue
        if rng.random() < _HEURISTIC_SHARE:
            seats[seat] = bots_of(plan.game).heuristic
        else:
            seats[seat] = _with_habit(earlier, rng.choice(list(plan.habits.values())))
    return seats


def _with_habit(policy: Policy, allows: Habit) -> Policy:
    return lambda state, moves, rng: policy(
        state, [move for move in moves if allows(state, move)] or moves, rng
    )


def _score(
    plan: Plan, game: Game, seating: list[Policy | None], candidates: list[Policy], rng: Random
) -> Vector:
    """Each candidate plays the deal from each free seat, against the same luck as the others."""
    free = [seat for seat, rival in enumerate(seating) if rival is None]
    order, fitness = rng.sample(range(len(candidates)), len(candidates)), np.zeros(len(candidates))
    for first in range(len(order)):
        table = {seat: order[first - place] for place, seat in enumerate(free)}
        policies = [rival or candidates[table[seat]] for seat, rival in enumerate(seating)]
        scores = _play(game, policies, rng)
        for seat, candidate in table.items():
            fitness[candidate] += tanh(_lead(scores, seat) / plan.clear_lead)
    return fitness


def _lead(scores: list[int], seat: int) -> float:
    return scores[seat] - max(scores[:seat] + scores[seat + 1 :])


def _play(game: Game, policies: list[Policy], rng: Random) -> list[int]:
    """On bare states, for speed. A policy reads only what its seat can see."""
    ruleset, state = game.ruleset, game.table.state
    by_name = dict(zip(game.players, policies, strict=True))
    while player := ruleset.to_move(state):
        move = by_name[player](state, ruleset.legal_moves(state), rng)
        state = ruleset.apply(state, move, ignore)
    return list(ruleset.scores(state).values())
