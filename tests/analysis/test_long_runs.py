"""A run's rows do not depend on where it is played, and however it ends its games are kept."""

import os
import random
import signal
import subprocess
import sys
import time
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np
import pytest
from pandas.testing import assert_frame_equal

from boardgames import BotError, play_out, rights, simulate
from boardgames.analysis.coach.advice import advise, what_if
from boardgames.analysis.coach.review import review
from boardgames.analysis.simulation.batches import result_of
from boardgames.core.language import speaking
from tests.analysis.test_simulation import NAMES, RANDOM, from_a_cell

GAME = rights.new_game(NAMES, seed=7)
CALLS = 0


def counting_in_its_module(view, moves, rng):
    global CALLS
    CALLS += 1
    return moves[CALLS % len(moves)]


COUNTING_IN_ITS_CLASS = from_a_cell(
    """
class Counter:
    calls = 0
    def __call__(self, view, moves, rng):
        Counter.calls += len(view.events) == 2 and "keep 5" in moves  # In only a few games.
        return moves[Counter.calls % len(moves)]
bot = Counter()
""",
    "bot",
)
CACHED = from_a_cell(
    """
from functools import cache, lru_cache
@lru_cache(maxsize=9)
def triangle(n): return n and n + triangle(n - 1)
@cache
def bot(view, moves, rng): return moves[triangle(len(view.events) % 9) % len(moves)]
""",
    "bot",
)


@pytest.mark.parametrize("seed", [np.int64(3), np.uint8(3), 3.0])
def test_equal_seeds_give_equal_games(seed):
    end = play_out(GAME, "random", seed=3)
    assert play_out(GAME, "random", seed=seed) == end
    for call in (
        lambda seed: advise(GAME.view("Ann"), playouts=4, seed=seed),
        lambda seed: what_if(GAME, ["keep 5"], playouts=4, seed=seed),
        lambda seed: review(end, playouts=2, seed=seed).by_move,
        lambda seed: simulate("rights", RANDOM, games=1, seed=seed).score.tolist(),
    ):
        assert call(seed) == call(3)


def test_memories_caches_and_the_language_reach_the_workers():
    def last_words(game, player):
        return {"words": game.events[-1].text}

    def run(workers):
        bots = [counting_in_its_module, CACHED, "random"]
        with speaking("zh-TW"), pytest.warns(UserWarning, match="從一場記到下一場"):
            return simulate("rights", bots, games=9, measure=last_words, workers=workers)

    here = run(1)
    assert not here.words[0].isascii() and CALLS == 0
    assert_frame_equal(run(2), here)


def test_a_bot_that_seldom_changes_gives_the_same_rows_on_an_executor():
    def run(**how):
        with pytest.warns(UserWarning, match="remembers"):
            return simulate("rights", [COUNTING_IN_ITS_CLASS, *RANDOM[1:]], games=30, **how)

    method = type(COUNTING_IN_ITS_CLASS).__call__
    with ThreadPoolExecutor(3) as threads:
        assert_frame_equal(run(executor=threads), run())
    assert COUNTING_IN_ITS_CLASS.calls == 0 and type(COUNTING_IN_ITS_CLASS).__call__ is method


@pytest.mark.parametrize(
    "bot",
    [
        lambda view, moves, rng: random.choice(moves),
        lambda view, moves, rng: moves[np.random.randint(len(moves))],
    ],
)
def test_a_bot_that_draws_on_a_global_generator_is_told_to_use_rng(bot):
    with pytest.warns(UserWarning, match=r"cannot be repeated.*rng\.choice"):
        simulate("rights", [bot] * 3, games=1)


@pytest.mark.filterwarnings("error")
def test_an_ordinary_run_warns_of_nothing():
    assert len(simulate("rights", [CACHED, "heuristic", "random"], games=3)) == 9


def from_game_3(action):
    """A bot that acts so at the opening of the second deal, when it has the first seat."""
    seed = simulate("rights", RANDOM, games=4).seed.iloc[-1]
    opening = rights.new_game(NAMES, seed).view("Ann").to_dict()

    def trouble(view, moves, rng):
        if view.to_dict() == opening:
            action()
        return moves[0]

    return [trouble, *RANDOM[1:]]


def test_a_bot_that_kills_its_worker_is_named_and_the_earlier_games_are_kept():
    bots = from_game_3(lambda: os._exit(1))
    with pytest.warns(UserWarning, match=r"died: keeping the \d of 6.*'trouble', in game 3"):
        results = simulate("rights", bots, games=6, workers=2)
    assert results.attrs["interrupted"] and results.game.unique()[:3].tolist() == [0, 1, 2]
    assert not results.duplicated(["game", "seat"]).any()


def test_a_worker_that_dies_once_costs_no_game(tmp_path):
    def die_once():
        if not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os._exit(1)

    with pytest.warns(UserWarning, match="none is missing"):
        results = simulate("rights", from_game_3(die_once), games=4, workers=2)
    assert_frame_equal(results, simulate("rights", from_game_3(lambda: None), games=4))


@pytest.mark.parametrize("action", [sys.exit, lambda: 1 / 0])
def test_an_error_brings_the_finished_games_with_it(action):
    with pytest.raises(BotError, match="'trouble' raised") as caught:
        simulate("rights", from_game_3(action), games=9)
    assert caught.value.results.game.unique().tolist() == [0, 1, 2]


def test_an_interrupt_names_the_bot():
    def interrupt():
        raise KeyboardInterrupt

    with pytest.warns(UserWarning, match=r"3 of 9 games.*'trouble'.*in game 3"):
        simulate("rights", from_game_3(interrupt), games=9)
    with pytest.raises(KeyboardInterrupt, match="'<lambda>' was choosing move 1"):
        play_out(GAME, lambda view, moves, rng: interrupt())


def test_no_wait_for_a_worker_is_without_a_limit_since_windows_could_not_interrupt_it():
    class Slow(Future):
        def exception(self, timeout=None):
            assert timeout is not None
            self.set_result("rows")
            raise TimeoutError

        def result(self):
            return super().result(timeout=0)

    assert result_of(Slow()) == "rows"


@pytest.mark.skipif(sys.platform == "win32", reason="Signals a process group")
def test_ctrl_c_names_the_bot_that_is_stuck_in_a_worker_and_prints_no_traceback(tmp_path):
    script = (
        "import pathlib, signal, time, boardgames\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "def sleeper(view, moves, rng):\n"
        "    pathlib.Path('stuck').touch()\n"
        "    time.sleep(600)\n"
        "boardgames.simulate('rights', [sleeper] * 3, games=900, workers=2)"
    )
    how = {"cwd": tmp_path, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-c", script], encoding="utf-8", **how) as run:
        while not (tmp_path / "stuck").exists() and run.poll() is None:
            time.sleep(0.02)
        os.killpg(run.pid, signal.SIGINT)
        said = run.communicate()[1]
    assert "'sleeper' had been at work" in said and "Traceback" not in said
