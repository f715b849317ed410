"""Many games between bots, as a tidy table."""

import time
import warnings
from collections.abc import Mapping, Sequence
from concurrent.futures import BrokenExecutor, Executor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pandas as pd

from boardgames.analysis.bots import Bot, read_seed
from boardgames.analysis.simulation.batches import Run
from boardgames.analysis.simulation.plan import (
    COLUMNS,
    Games,
    Measure,
    Plan,
    Row,
    name_bots,
    read_start,
)
from boardgames.analysis.simulation.progress import progress_bar
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, quote
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.ruleset import game_names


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
    never on `executor` or `workers`. A run that is cut short returns the games that it finished.
    """
    name, named = Field(game, "game").choice(game_names()), name_bots(bots)
    games = Field(games, "games").integer(1)
    if measure is not None and not callable(measure):
        raise InputError("bots.bad-measure", value=quote(measure), taken=COLUMNS).at("measure")
    first = read_start(name, len(named), players, start, rules)
    plan = Plan(first, named, read_seed(seed), Field(rotate, "rotate").flag(), measure)
    return play_all(plan, games, executor, workers, progress)


def play_all(
    plan: Games, games: int, executor: Executor | None, workers: int | None, progress: bool
) -> pd.DataFrame:
    """For a public function to call: its caller is the one who is warned."""
    if executor is not None and not hasattr(executor, "submit"):
        raise InputError("bots.bad-executor", value=quote(executor)).at("executor")
    if workers is not None:
        workers = Field(workers, "workers").integer(1, 1024)
    with (
        progress_bar(games, Field(progress, "progress").flag()) as advance,
        TemporaryDirectory(ignore_cleanup_errors=True) as notes,
    ):
        run, remarks = Run(plan, games, Path(notes), advance), []
        try:
            run.play(executor, workers)
        except KeyboardInterrupt:
            remarks.append(_cut_short("interrupted", "stuck", run, games))
        except BrokenExecutor:
            remarks.append(_cut_short("worker-died", "fatal", run, games))
        except Exception as error:
            vars(error)["results"] = as_frame(run.rows)
            if run.finished:
                error.add_note(say("bots.results-kept", finished=run.finished))
            raise
    for remark in [*remarks, *(say(f"bots.{key}") for key in sorted(run.remarks))]:
        warnings.warn(remark, stacklevel=3)
    results = as_frame(run.rows)
    results.attrs["interrupted"] = run.finished < games
    return results


def _cut_short(cause: str, blame: str, run: Run, games: int) -> str:
    words = say(f"bots.{cause}", finished=run.finished, games=games)
    if call := run.unanswered:
        seconds = time.time() - call.began
        words += " " + say(f"bots.{blame}", bot=quote(call.name), game=call.game, seconds=seconds)
    return words


def as_frame(rows: list[Row]) -> pd.DataFrame:
    results = pd.DataFrame(rows, columns=[*COLUMNS, "measured"])
    measured = results.pop("measured")
    return results.join(pd.DataFrame(measured.tolist())) if measured.notna().any() else results
