import pickle
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from random import Random

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import boardgames
from boardgames import BotError, InputError, play_out, rights, simulate
from boardgames.analysis.bots import bot_move
from boardgames.analysis.simulation import batches

NAMES = ["Ann", "Bo", "Cy"]
RANDOM = ["random"] * 3


def from_a_cell(source, name):
    """A function as a notebook makes it: in a `__main__` that no other process can import."""
    cell = {"__name__": "__main__"}
    exec(source, cell)
    return cell[name]


CELL_BOT = from_a_cell(
    "FIRST = 2\ndef mine(view, moves, rng): return rng.choice(moves[:FIRST])", "mine"
)
CLUMSY = from_a_cell("def clumsy(view, moves, rng): return 'keep 11'", "clumsy")


def run(**how):
    return simulate("rights", [CELL_BOT, "heuristic", "random"], games=9, seed=5, **how)


@pytest.mark.parametrize("game", ["rights", "rialto"])
def test_each_bot_has_each_seat_on_each_deal(game):
    results = simulate(game, [CELL_BOT, "heuristic", "random"], games=6)
    assert len(results) == 18
    assert results.groupby("game").win.sum().tolist() == [1] * 6
    assert results.groupby(["deal", "bot"]).seat.agg(sorted).tolist() == [[0, 1, 2]] * 6
    assert results.groupby("deal").seed.nunique().tolist() == [1, 1]
    assert results.seed.nunique() == 2


def test_a_row_is_the_game_that_its_seed_deals():
    results = simulate("rights", ["heuristic"] * 3, games=1, rules={"debt": True})
    game = play_out(rights.new_game(NAMES, seed=results.seed[0], debt=True))
    assert dict(zip(results.player, results.score, strict=True)) == game.scores


def test_without_rotation_bots_keep_their_seats_and_every_game_is_a_new_deal():
    results = simulate("rights", ["heuristic", "random", "random"], games=4, rotate=False)
    assert set(results[results.bot == "heuristic"].seat) == {0}
    assert results.seed.nunique() == 4


def test_a_shorter_run_is_the_start_of_a_longer_and_another_seed_differs():
    longer = simulate("rights", RANDOM, games=7)
    assert_frame_equal(simulate("rights", RANDOM, games=4), longer[:12])
    assert not set(simulate("rights", RANDOM, games=7, seed=2).seed) & set(longer.seed)


def test_a_shared_win_is_a_fraction():
    alike = {"hand": [8, 9, 10], "table": [], "coins": 30}
    start = {"players": {"Ann": alike, "Bo": alike, "Cy": {"table": [5] * 5 + [6] * 5}}}
    start["players"]["Cy"]["hand"] = [7, 7, 7]
    assert simulate("rights", RANDOM, games=1, start=start).win.tolist() == [0.5, 0.5, 0]


def test_a_position_keeps_its_cards_and_the_rest_are_dealt_afresh():
    def opening(game, player):
        return {"hand": tuple(game.at(0).position()["players"][player]["hand"])}

    start = {"players": {"Mei": {"hand": [5, 5, 5]}}}
    results = simulate("rights", RANDOM, games=12, start=start, measure=opening)
    assert set(results[results.player == "Mei"].hand) == {(5, 5, 5)}
    assert results[results.player == "Ann"].hand.nunique() > 1


def test_a_game_is_played_on_as_it_stands_under_any_changed_rule():
    start = play_out(rights.new_game(["X", "Y", "Z"], seed=3, debt=True)).at(9)

    def follows(game, player):
        return {"follows": game.moves[:9] == start.moves, **game.rules}

    rules = {"tied_majority": "pay-each"}
    results = simulate("rights", RANDOM, games=3, start=start, rules=rules, measure=follows)
    assert results.follows.all() and results.debt.all()
    assert set(results.tied_majority) == {"pay-each"}


def test_neutral_has_no_row():
    results = simulate("rialto", RANDOM[:2], games=2, rules={"neutral": True})
    assert results.player.tolist() == ["Ann", "Bo"] * 2


def test_different_bots_never_share_a_name():
    bots = [lambda view, moves, rng: moves[0], lambda view, moves, rng: moves[0], "Random"]
    assert simulate("rights", bots, games=1).bot.tolist() == ["<lambda>", "<lambda> 2", "random"]
    assert set(simulate("rights", dict.fromkeys("abc", "random"), games=1).bot) == set("abc")


def test_a_bots_generator_is_not_the_shuffles():
    draws = []

    def spy(view, moves, rng):
        draws.append(rng.random())
        return moves[0]

    play_out(rights.new_game(NAMES, seed=0), spy, seed=0)
    seed = int(simulate("rights", RANDOM, games=1, seed=0).seed[0])
    shuffles = [Random(start) for start in (0, seed, seed << 32)]
    assert len(set(draws)) == len(draws)
    assert not set(draws) & {shuffle.random() for shuffle in shuffles for _ in range(50)}


def spawned():
    return ProcessPoolExecutor(2, get_context("spawn"))


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, spawned])
def test_any_executor_gives_the_same_rows_and_the_same_error(pool):
    with pool() as executor:
        assert_frame_equal(run(executor=executor), run(workers=1))
        with pytest.raises(BotError, match=r"'clumsy' played 'keep 11' at move 1") as caught:
            simulate("rights", [CLUMSY] * 3, games=6, executor=executor)
    assert caught.value.game.seed == simulate("rights", RANDOM, games=1).seed[0]


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_rows():
    from distributed import Client, LocalCluster

    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "processes": True}
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, **loopback)
    with cluster, Client(cluster) as client:
        assert_frame_equal(run(executor=client.get_executor(pure=False)), run(workers=1))


@pytest.fixture
def every_run_is_long(monkeypatch):
    monkeypatch.setattr(batches, "_TRIAL_SECONDS", 1e-3)
    monkeypatch.setattr(batches, "_LONG_RUN_SECONDS", 0)
    monkeypatch.setattr(batches.loky, "cpu_count", lambda: 2)


def test_a_long_run_moves_to_other_processes_with_the_same_rows(every_run_is_long):
    where = from_a_cell("import os\ndef where(game, player): return {'pid': os.getpid()}", "where")
    results = run(measure=where)
    assert results.pop("pid").nunique() > 1
    assert_frame_equal(results, run(workers=1))


def test_a_bot_that_cannot_be_pickled_stays_in_this_process(every_run_is_long):
    lock = threading.Lock()

    def locked(view, moves, rng):
        with lock:
            return moves[0]

    assert len(simulate("rights", [locked] * 3, games=9)) == 27
    with pytest.warns(UserWarning, match="cannot be sent to another process"):
        assert len(simulate("rights", [locked] * 3, games=9, workers=2)) == 27


def test_a_bot_that_raises_is_named_with_the_game_that_reproduces_it():
    def fragile(view, moves, rng):
        return moves[2]  # An offer has only two answers.

    with pytest.raises(BotError, match=r"'fragile' raised IndexError") as caught:
        simulate("rights", ["random", fragile, "random"], games=30)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.bot == "fragile" and str(error.game.seed) in str(error)
    with pytest.raises(IndexError):
        bot_move(error.game, fragile, Random(0))


def test_a_bot_that_returns_nothing_is_named():
    with pytest.raises(BotError, match="returned None, not a move"):
        play_out(rights.new_game(NAMES, seed=1), lambda view, moves, rng: None)


@pytest.mark.filterwarnings("ignore:A bot or the measure remembers")
@pytest.mark.parametrize("threads", [False, True])
def test_an_interrupted_run_keeps_its_finished_games(threads):
    def impatient(game, player):
        measured.append(player)
        if len(measured) > 4 * 3:
            raise KeyboardInterrupt
        return {}

    measured = []
    with ThreadPoolExecutor(1) as pool, pytest.warns(UserWarning, match="4 of 50 games"):
        executor = pool if threads else None
        results = simulate("rights", RANDOM, games=50, measure=impatient, executor=executor)
    assert results.attrs["interrupted"]
    assert_frame_equal(pd.DataFrame(results), simulate("rights", RANDOM, games=4))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"game": "right"}, "Did you mean 'rights'"),
        ({"bots": ["serch"] * 3}, "Did you mean 'search'"),
        ({"bots": "random"}, "bots: Expected a list"),
        ({"bots": RANDOM[:2]}, "bots: Rights takes 3 to 5 players, not 2"),
        ({"games": 0}, "games: 0 is too low"),
        ({"seed": "x"}, "seed: Expected a whole number"),
        ({"rules": {"dept": True}}, "Did you mean 'debt'"),
        ({"start": "ours.toml"}, "start: Expected a game or a position"),
        ({"start": {"deck": [5] * 6}}, "position"),
        ({"start": boardgames.rialto.new_game(NAMES, 1)}, "a game of Rialto, not of Rights"),
        ({"start": rights.new_game([*NAMES, "Di"], 1)}, "4 players and 3 bots"),
        ({"executor": 4}, "Executor"),
        ({"measure": lambda game, player: {"win": 1}}, "new columns"),
    ],
)
def test_bad_arguments_are_named(changes, message):
    with pytest.raises(InputError, match=message):
        simulate(**{"game": "rights", "bots": RANDOM, "games": 1, **changes})


def test_bots_play_without_pandas():
    script = (
        "import sys, boardgames\n"
        "boardgames.play_out(boardgames.rights.new_game(['A', 'B', 'C']))\n"
        "print([name for name in ('pandas', 'numpy', 'altair', 'loky') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"[]"
