"""Many games between bots, as a tidy table."""

import pickle
import warnings
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from itertools import islice
from time import perf_counter
from typing import Any

import loky
import pandas as pd

from boardgames.analysis.bots import Bot
from boardgames.analysis.progress import progress_bar
from boardgames.analysis.tournament import COLUMNS, Measure, Row, Tournament, name_bots, read_start
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, quote
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.ruleset import game_names

_TRIAL_SECONDS = 1.0
_LONG_RUN_SECONDS = 4.0
"""Less work than this is not worth starting processes for."""
_BATCHES = 256
_LARGEST_BATCH = 50


def simulate(
    game: str,
    bots: Sequence[Bot | str] | Mapping[str, Bot | str],
    games: int = 900,
    seed: int = 1,
    rules: Mapping[str, Any] | None = None,
    start: Game | Mapping[str, Any] | None = None,
    executor: Executor | None = None,
    *,
    players: Sequence[str] | None = None,
    rotate: bool = True,
    measure: Measure | None = None,
    workers: int | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Play `games` games with a seat for each bot, and give a row for each game and seat.

    Each deal is played once for each rotation of the bots, unless `rotate` is false. `start` is a
    position, whose unplaced cards are dealt afresh, or a game to play on from as it stands.
    `measure(game, player)` gives further columns for a finished game. The rows depend on `seed`,
    never on `executor` or `workers`. An interrupted run returns the games that it finished.
    """
    name, named = Field(game, "game").choice(game_names()), name_bots(bots)
    games = Field(games, "games").integer(1)
    if executor is not None and not hasattr(executor, "submit"):
        raise InputError("bots.bad-executor", value=quote(executor)).at("executor")
    if measure is not None and not callable(measure):
        raise InputError("bots.bad-measure", value=quote(measure), taken=COLUMNS).at("measure")
    if workers is not None:
        workers = Field(workers, "workers").integer(1, 1024)
    tournament = Tournament(
        read_start(name, len(named), players, start, rules),
        named,
        Field(seed, "seed").integer(-(2**63), 2**63 - 1),
        Field(rotate, "rotate").flag(),
        measure,
    )
    rows: list[Row] = []
    with progress_bar(games, progress) as advance:

        def keep(batch: list[Row]) -> None:
            rows.extend(batch)
            advance(len(batch) // len(named))

        try:
            if executor is None:
                _play_here(tournament, range(games), workers, keep)
            else:
                _play_on(executor, tournament, range(games), keep)
        except KeyboardInterrupt:
            finished = len(rows) // len(named)
            warnings.warn(say("bots.interrupted", finished=finished, games=games), stacklevel=2)
    results = _frame(rows)
    results.attrs["interrupted"] = len(rows) < games * len(named)
    return results


def _play_here(
    tournament: Tournament, numbers: range, workers: int | None, keep: Callable[[list[Row]], None]
) -> None:
    """Start in this process, and move to every core if the run turns out to be long."""
    if workers is None:
        began, played = perf_counter(), 0
        while played < len(numbers) and perf_counter() - began < _TRIAL_SECONDS:
            keep(tournament.play(numbers[played : played + 1]))
            played += 1
        numbers = numbers[played:]
        is_long = (perf_counter() - began) * len(numbers) > _LONG_RUN_SECONDS * played
        workers = loky.cpu_count() if is_long and _can_travel(tournament) else 1
    if workers == 1:
        for number in numbers:
            keep(tournament.play(range(number, number + 1)))
        return
    pool = loky.ProcessPoolExecutor(min(workers, len(numbers)))
    try:
        _play_on(pool, tournament, numbers, keep)
    finally:
        pool.shutdown(kill_workers=True)


def _can_travel(tournament: Tournament) -> bool:
    try:
        pickle.dumps(tournament)
    except (pickle.PicklingError, TypeError):
        return False
    return True


def _play_on(
    executor: Executor, tournament: Tournament, numbers: range, keep: Callable[[list[Row]], None]
) -> None:
    """Batches are read in order, so that even the error reported is the same on any executor."""
    size = min(1 + len(numbers) // _BATCHES, _LARGEST_BATCH)
    batches = (numbers[first : first + size] for first in range(0, len(numbers), size))
    waiting = deque(executor.submit(tournament.play, batch) for batch in islice(batches, _BATCHES))
    try:
        while waiting:
            waiting[0].result()
            keep(waiting.popleft().result())
            waiting.extend(executor.submit(tournament.play, batch) for batch in islice(batches, 1))
    finally:
        for future in reversed(waiting):
            future.cancel()
        for future in waiting:
            if future.done() and not future.cancelled() and future.exception() is None:
                keep(future.result())


def _frame(rows: list[Row]) -> pd.DataFrame:
    results = pd.DataFrame(rows, columns=[*COLUMNS, "measured"])
    measured = results.pop("measured")
    return results.join(pd.DataFrame(measured.tolist())) if measured.notna().any() else results
