"""The engine beside its peers, in one run: `python -m tests.benchmarks.speed --help`.

Needs the `peers` dependency group. Each pair takes turns for several rounds, so that both meet the
same machine. Times are the process's CPU time, and the table gives the median of the rounds.
"""

import os
import subprocess
import sys
from functools import partial
from random import Random
from statistics import fmean, median
from time import process_time

import click
import numpy as np
import pyspiel
from catanatron.game import TURNS_LIMIT
from catanatron.game import Game as Catan
from catanatron.models.player import Color, RandomPlayer
from open_spiel.python.algorithms import ismcts, mcts

from boardgames import play_out, rialto, rights
from boardgames.analysis import search
from boardgames.analysis.game_bots import bots_of

NAMES = ["Ann", "Bo", "Cy"]
ROUNDS, SECONDS, GAMES = 15, 0.4, 100_000
PEER_BUDGET = 100
PARTS = ("scale", "peers", "experts", "coach")

HEARTS = pyspiel.load_game("hearts")
# With passing, OpenSpiel's resampling makes deals that cannot be played, and its search raises.
HEARTS_TO_SEARCH = pyspiel.load_game("hearts(pass_cards=False)")


def random_game(module, rng):
    """Like each function below, it plays one whole game, deal included, and counts its work."""
    game = module.new_game(NAMES, seed=rng.getrandbits(32))
    while not game.is_over:
        game = game.play(rng.choice(game.legal_moves))
    return game.move_count


def uniformly(outcomes, rng):
    """The quickest way to deal `hearts`, and right because its cards are equally likely."""
    return rng.choice(outcomes)[0]


def by_chances(outcomes, rng):
    """The way that suits any OpenSpiel game."""
    actions, chances = zip(*outcomes, strict=True)
    return rng.choices(actions, chances)[0]


def random_hearts(deal, rng):
    state, decisions = HEARTS.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(deal(state.chance_outcomes(), rng))
        else:
            state.apply_action(rng.choice(state.legal_actions()))
            decisions += 1
    return decisions


def bot_game(module, bot, rng):
    return play_out(module.new_game(NAMES, seed=rng.getrandbits(32)), bot).move_count


def random_catan(rng):
    players = [RandomPlayer(colour) for colour in list(Color)]
    game, decisions = Catan(players, seed=1 + rng.getrandbits(32)), 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        game.execute(rng.choice(game.state.playable_actions))
        decisions += 1
    return decisions


def search_rights(rng):
    """Searches at every choice of one game, at the default budget."""
    game = play_out(rights.new_game(NAMES, seed=rng.getrandbits(32)))
    bots, playouts = bots_of(game.name), 0
    for moment in map(game.at, range(game.move_count)):
        view = moment.view(moment.to_move)
        work = search.shortlisting(view, bots, moment.legal_moves, rng, bots.search_budget, 1)
        playouts += sum(1 for _ in work)
    return playouts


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


def race(ours, theirs, rounds):
    rng = Random(1)
    return medians([(rate(ours, rng), rate(theirs, rng)) for _ in range(rounds)])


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


def show(what, ours, against, theirs, ratio):
    click.echo(f"| {what} | {ours:,.0f} | {against} | {theirs:,.0f} | {ratio:.2f} |")


def scale():
    (few, _), (many, megabytes) = simulation(GAMES // 10), simulation(GAMES)
    what = f"{GAMES:,} simulated games in {megabytes:.0f} MB, s"
    show(what, many, f"{GAMES // 10:,} games", few, many / few)
    ours, theirs, ratio = medians([first_move_and_pandas() for _ in range(ROUNDS)])
    show("Import and a first move, ms", ours, "`import pandas`", theirs, ratio)


def peers():
    play_rights, play_rialto = partial(random_game, rights), partial(random_game, rialto)
    for what, play, peer, peer_play in [
        (
            "Rights, decisions/s",
            play_rights,
            "`hearts`, dealt uniformly",
            partial(random_hearts, uniformly),
        ),
        (
            "Rights, decisions/s",
            play_rights,
            "`hearts`, dealt by chances",
            partial(random_hearts, by_chances),
        ),
        ("Rialto, decisions/s", play_rialto, "Catanatron", random_catan),
        ("Rights search, playouts/s", search_rights, "OpenSpiel ISMCTS", search_hearts),
    ]:
        ours, theirs, ratio = race(play, peer_play, 7 if play is search_rights else ROUNDS)
        show(what, ours, peer, theirs, ratio)


def experts():
    for name, module in (("Rights", rights), ("Rialto", rialto)):
        bots = (partial(bot_game, module, bot) for bot in ("expert", "heuristic"))
        ours, theirs, ratio = race(*bots, ROUNDS)
        show(f"{name} `expert`, decisions/s", ours, "`heuristic`", theirs, ratio)


COACH = """
import sys, time, boardgames
from statistics import fmean
from boardgames.analysis.coach import advise
from boardgames.analysis.review import review

for line in sys.stdin:
    name, part = line.split()
    game = boardgames.scenario(f"{name}-worked-game")
    began = time.process_time()
    if part == "review":
        wins = scores = [win for each in review(game).by_move.values() for win in each.values()]
    else:
        moment = game.at(int(float(part) * game.move_count))
        options = advise(moment.view(moment.to_move)).options
        wins, scores = [each.win for each in options], [each.score for each in options]
    widths = (fmean(each.high - each.low for each in found) for found in (wins, scores))
    print(time.process_time() - began, *widths, flush=True)
"""


def coach(checkouts):
    """Each checkout has a process, and they take turns at each position of the worked games."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8", "bufsize": 1}
    workers = [subprocess.Popen([sys.executable, "-c", COACH], cwd=at, **pipes) for at in checkouts]

    def ask(worker, question):
        print(question, file=worker.stdin)
        return [float(word) for word in worker.stdout.readline().split()]

    click.echo("| Coach | Checkout | Mean s | Longest s | Win interval | Score interval |")
    for name in ("rialto", "rights"):
        for what, parts in (("advice", [n / 20 for n in range(20)]), ("review", ["review"] * 2)):
            answers = [[ask(worker, f"{name} {part}") for worker in workers] for part in parts]
            for checkout, own in zip(checkouts, zip(*answers, strict=True), strict=True):
                seconds, win, score = zip(*own, strict=True)
                times = f"{fmean(seconds):.2f} | {max(seconds):.2f}"
                widths = f"{fmean(win):.1%} | " + f"{fmean(score):.2f}" * (what == "advice")
                click.echo(f"| {name} {what} | {checkout} | {times} | {widths} |")
    for worker in workers:
        worker.communicate()


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--against", type=click.Path(exists=True), help="A checkout whose coach to time too.")
def main(parts, against):
    """Run the named parts, or all of them."""
    parts = parts or PARTS
    if set(parts) != {"coach"}:
        click.echo("| Measure | Here | Yardstick | There | Ratio |")
    if "scale" in parts:  # First: a new process starts with the peak memory of its maker.
        scale()
    if "peers" in parts:
        peers()
    if "experts" in parts:
        experts()
    if "coach" in parts:
        coach([".", against] if against else ["."])


if __name__ == "__main__":
    main()
