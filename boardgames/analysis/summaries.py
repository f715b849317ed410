"""What a simulation's rows say. Games on one deal are alike, so intervals count deals."""

from collections.abc import Sequence

import pandas as pd

from boardgames.analysis.intervals import Estimate, mean, share
from boardgames.core.errors import InputError
from boardgames.core.fields import Field


def summarize(
    results: pd.DataFrame,
    by: str | Sequence[str] = "bot",
    of: str | Sequence[str] = ("win", "score"),
) -> pd.DataFrame:
    """A row for each value of `by`, with each column of `of` averaged and its 95% interval."""
    keys, measures = _columns(results, by, "by"), _columns(results, of, "of")
    rows = []
    for values, group in results.groupby(keys, sort=False, observed=True):
        row = [*values, group["game"].nunique(), group["deal"].nunique()]
        for measure in measures:
            found = estimate(group, measure)
            row += [found.value, found.low, found.high]
        rows.append(row)
    bounds = [measure + end for measure in measures for end in ("", "_low", "_high")]
    return pd.DataFrame(rows, columns=[*keys, "games", "deals", *bounds])


def estimate(rows: pd.DataFrame, of: str = "win") -> Estimate:
    """The average of one column over these rows, leaving out blanks."""
    (of,) = _columns(rows, of, "of")
    rows = rows.dropna(subset=of)
    interval = share if of == "win" or pd.api.types.is_bool_dtype(rows[of]) else mean
    return interval(rows[of].tolist(), rows["deal"].tolist())


def difference(first: pd.DataFrame, second: pd.DataFrame, of: str = "win") -> Estimate:
    """How far `first` is above `second`, deal by deal, so that the luck of the deal cancels."""
    one, other = (_by_deal(rows, of) for rows in (first, second))
    gaps = (one - other).dropna()
    if gaps.empty:
        raise InputError("bots.no-shared-deals")
    return mean(gaps.tolist())


def _by_deal(rows: pd.DataFrame, of: str) -> "pd.Series[float]":
    (of,) = _columns(rows, of, "of")
    deal = [column for column in ("deal", "seed") if column in rows]
    return rows.groupby(deal)[of].mean()


def _columns(rows: pd.DataFrame, names: str | Sequence[str], place: str) -> list[str]:
    known = [str(column) for column in rows.columns]
    listed = [names] if isinstance(names, str) else names
    return [Field(name, place).choice(known) for name in listed]
