"""Experiments too long for a lesson to run, as listed in `data/experiments/index.toml`.

A trial is a function `(seed, **settings)` that yields the rows of one deal, and an experiment runs
it on many seeds. `python -m boardgames.analysis.experiments` stores their rows afresh.
"""

import gzip
import io
from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from functools import partial
from itertools import product
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import click
import pandas as pd
from loky import get_reusable_executor
from tqdm import tqdm

from boardgames.analysis.simulation.batches import result_of
from boardgames.core.fields import Field
from boardgames.core.files import write_bytes
from boardgames.core.paths import DATA, read_data

__all__ = ["index", "load", "run"]

Row = dict[str, Any]


def index() -> dict[str, dict[str, Any]]:
    """Each experiment's trial, first seed, number of deals and settings, by its name."""
    return read_data("experiments", "index.toml")


def load(*names: str) -> pd.DataFrame:
    """The stored rows of one experiment, or of several one under the other."""
    return pd.concat([pd.read_csv(_path(name)) for name in names], ignore_index=True)


def run(name: str, **changes: Any) -> pd.DataFrame:
    """Run an experiment now, with any of its entries changed: `deals=20, bot=[my_bot]`."""
    entry = index()[_known(name)]
    each = entry.setdefault("each", {})
    keys = [key for key in (*entry, *each) if key not in ("trial", "each")]
    for key, field in Field(changes, name).table(keys).items():
        if field.given and key in each:
            each[key] = field.value if isinstance(field.value, list | tuple) else [field.value]
        elif field.given:
            entry[key] = field.value
    return pd.read_csv(io.StringIO(_as_csv(_deals(entry))))


def store(name: str, executor: Executor | None = None) -> None:
    entry = index()[_known(name)]
    text = _as_csv(tqdm(_deals(entry, executor), name, total=entry["deals"], disable=None))
    write_bytes(_path(name), gzip.compress(text.encode("utf-8"), mtime=0))


def _known(name: str) -> str:
    return Field(name, "experiment").choice(tuple(index()))


def _path(name: str) -> Path:
    return DATA / "experiments" / f"{_known(name)}.csv.gz"


def _deals(entry: Mapping[str, Any], executor: Executor | None = None) -> Iterable[list[Row]]:
    settings = dict(entry)
    first = Field(settings.pop("seed"), "seed").integer(0, 2**62)
    seeds = range(first, first + Field(settings.pop("deals"), "deals").integer(1))
    deal = partial(_deal, settings.pop("trial"), settings.pop("each", {}), settings)
    if executor is None:
        return map(deal, seeds)
    return map(result_of, [executor.submit(deal, seed) for seed in seeds])


def _deal(place: str, each: Row, settings: Row, seed: int) -> list[Row]:
    """One seed's rows, for every combination of the values under `each`."""
    trial = resolve_name(
        place if place.startswith("boardgames.") else f"boardgames.analysis.{place}"
    )
    rows = []
    for values in product(*each.values()):
        case = dict(zip(each, values, strict=True))
        labels = {key: getattr(value, "__name__", value) for key, value in case.items()}
        rows += [{"deal": seed, **labels, **row} for row in trial(seed, **settings, **case)]
    return rows


def _as_csv(deals: Iterable[list[Row]]) -> str:
    rows = pd.DataFrame([row for rows in deals for row in rows])
    return rows.round(4).to_csv(index=False, lineterminator="\n")


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(tuple(index())), metavar="[NAME]...")
@click.option("--workers", default=1, type=click.IntRange(1), help="How many processes to use.")
def main(names: tuple[str, ...], workers: int) -> None:
    """Store the named experiments afresh, or all of them."""
    executor = get_reusable_executor(workers) if workers > 1 else None
    try:
        for name in names or index():
            store(name, executor)
    finally:
        if executor:
            executor.shutdown(kill_workers=True)
