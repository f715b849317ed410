"""Each built-in bot against two copies of the one below it. The games are stored experiments."""

from collections.abc import Iterator, Sequence
from typing import Any

import pandas as pd

from boardgames.analysis import experiments
from boardgames.analysis.simulation.plan import COLUMNS, Plan, name_bots, read_start
from boardgames.core.language import say


def rung(number: int, game: str, bots: Sequence[str], run: int) -> Iterator[dict[str, Any]]:
    """The rows of that game of `simulate(game, bots, seed=run)`."""
    start = read_start(game, len(bots), None, None, None)
    for row in Plan(start, name_bots(bots), run, True, None).play(range(number, number + 1)):
        yield dict(zip(COLUMNS[:-1], row, strict=False))  # The deals' seeds follow from `run`.


def ladder_games() -> pd.DataFrame:
    """The upper bot's row of every stored game, with its game's `title`."""
    rungs: list[pd.DataFrame] = []
    for name, entry in experiments.index().items():
        if entry["trial"] == "ladder.rung":
            results = experiments.load(name).assign(title=say(f"{entry['game']}.about.title", "en"))
            rungs.append(results[results.bot == entry["bots"][0]])
    return pd.concat(rungs, ignore_index=True)
