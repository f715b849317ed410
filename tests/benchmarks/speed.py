"""The engine beside its peers, in one run: `python -m tests.benchmarks.speed [--quick]`.

Needs the `peers` dependency group. Each pair takes turns for several rounds, so that both meet the
same machine. Times are the process's CPU time, and the table gives the median of the rounds.
"""

import os
import subprocess
import sys
from functools import partial
from itertools import count
from random import Random
from statistics import median
from time import process_time

import numpy as np
import pyspiel
from catanatron.game import TURNS_LIMIT
from catanatron.game import Game as Catan
from catanatron.models.player import Color, RandomPlayer
from open_spiel.python.algorithms import ismcts, mcts

from boardgames import play_out, rialto, rights
from boardgames.analysis import search

NAMES = ["Ann", "Bo", "Cy"]
QUICK = "--quick" in sys.argv
ROUNDS, SECONDS, GAMES = (3, 0.5, 10_000) if QUICK else (7, 1.0, 100_000)
PEER_BUDGET = 100

HEARTS = pyspiel.load_game("hearts")
# With passing, OpenSpiel's resampling makes deals that cannot be played, and its search raises.
HEARTS_TO_SEARCH = pyspiel.load_game("hearts(pass_cards=False)")


def random_game(module, rng):
    """Like each function below, it plays one whole game, deal included, and counts its work."""
    game = module.new_game(NAMES, seed=rng.getrandbits(32))
    while not game.is_over:
        game = game.play(rng.choice(game.legal_moves))
    return game.move_count


def random_hearts(rng):
    state, decisions = HEARTS.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(rng.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


def random_catan(rng):
    players = [RandomPlayer(colour) for colour in list(Color)]
    game, decisions = Catan(players, seed=1 + rng.getrandbits(32)), 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        game.execute(rng.choice(game.state.playable_actions))
        decisions += 1
    return decisions


def search_rights(rng):
    """Searches at every choice of one game, at the default budget."""
    playouts = count()
    game = play_out(rights.new_game(NAMES, seed=rng.getrandbits(32)))
    budget = game.ruleset.search_budget
    for moment in map(game.at, range(game.move_count)):
        view = moment.view(moment.to_move)
        search.shortlist(view, moment.legal_moves, rng, budget, 1, partial(next, playouts))
    return next(playouts)


def search_hearts(rng):
    numbers = np.random.RandomState(rng.getrandbits(32))
    evaluator = mcts.RandomRolloutEvaluator(1, numbers)
    bot = ismcts.ISMCTSBot(HEARTS_TO_SEARCH, evaluator, 2.0, PEER_BUDGET, random_state=numbers)
    state, playouts = HEARTS_TO_SEARCH.new_initial_state(), 0
    while not state.is_terminal():
        actions = state.legal_actions()
        if state.is_chance_node() or len(actions) == 1:
            state.apply_action(rng.choice(actions))
        else:
            state.apply_action(bot.step(state))
            playouts += PEER_BUDGET
    return playouts


def rate(play, rng):
    began, done = process_time(), 0
    while process_time() - began < SECONDS:
        done += play(rng)
    return done / (process_time() - began)


def race(ours, theirs):
    rng = Random(1)
    return medians([(rate(ours, rng), rate(theirs, rng)) for _ in range(ROUNDS)])


def medians(rounds):
    return *map(median, zip(*rounds, strict=True)), median(a / b for a, b in rounds)


def in_new_process(code):
    """The CPU seconds that `code` takes after Python has started, and the peak megabytes."""
    script = (
        f"import time; began = time.process_time()\n{code}\n"
        "import resource; usage = resource.getrusage(resource.RUSAGE_SELF)\n"
        "print(time.process_time() - began, usage.ru_maxrss)"
    )
    one_thread = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}  # Idle threads would count as CPU.
    seconds, peak = subprocess.check_output([sys.executable, "-c", script], env=one_thread).split()
    return float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def simulation(games):
    return in_new_process(
        "from boardgames import simulate; began = time.process_time()\n"
        f"simulate('rights', ['random'] * 3, games={games}, workers=1, progress=False)"
    )


def first_move_and_pandas():
    first_move = (
        f"import boardgames; game = boardgames.rights.new_game({NAMES}, seed=1)\n"
        "game.play(game.legal_moves[0])"
    )
    return tuple(1000 * in_new_process(code)[0] for code in (first_move, "import pandas"))


def show(what, ours, against, theirs, ratio, aim):
    print(f"| {what} | {ours:,.0f} | {against} | {theirs:,.0f} | {ratio:.2f} | {aim} |", flush=True)


def main():
    print("| Measure | Here | Yardstick | There | Ratio | Aim |\n|---|--:|---|--:|--:|---|")
    # First, because a new process starts with the peak memory of the one that made it.
    (few, _), (many, megabytes) = simulation(GAMES // 10), simulation(GAMES)
    show(f"{GAMES:,} simulated games, peak MB", megabytes, "the limit", 500, megabytes / 500, "< 1")
    what = f"{GAMES:,} simulated games, ms"
    show(what, 1000 * many, f"{GAMES // 10:,} games", 1000 * few, many / few, "10")
    ours, theirs, ratio = medians([first_move_and_pandas() for _ in range(ROUNDS)])
    show("Import and a first move, ms", ours, "`import pandas`", theirs, ratio, "< 0.5")
    for what, play, peer, peer_play, aim in [
        (
            "Rights, decisions/s",
            partial(random_game, rights),
            "OpenSpiel `hearts`",
            random_hearts,
            1,
        ),
        ("Rialto, decisions/s", partial(random_game, rialto), "Catanatron", random_catan, 3),
        ("Rights search, playouts/s", search_rights, "OpenSpiel ISMCTS", search_hearts, 3),
    ]:
        ours, theirs, ratio = race(play, peer_play)
        show(what, ours, peer, theirs, ratio, f"≥ {aim}")


if __name__ == "__main__":
    main()
