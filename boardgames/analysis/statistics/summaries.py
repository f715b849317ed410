"""What a simulation's rows say. Games on one deal are alike, so intervals count deals."""

from collections.abc import Iterable, Sequence

import pandas as pd

from boardgames.analysis.statistics.intervals import Estimate, mean, share
from boardgames.analysis.statistics.rows import (
    deal_keys,
    deal_numbers,
    label_column,
    number_column,
    read_rows,
    repeats,
)
from boardgames.core.errors import InputError
from boardgames.core.fields import Field


def summarize(
    results: pd.DataFrame,
    by: str | Sequence[str] = "bot",
    of: str | Sequence[str] = ("win", "score"),
) -> pd.DataFrame:
    """A row for each value of `by`, with each column of `of` averaged and its 95% interval."""
    results = read_rows(Field(results, "results"), "simulate", ("game", "deal"))
    keys = [label_column(results, name) for name in _names(by, "by")]
    measures = [number_column(results, name) for name in _names(of, "of")]
    deals = deal_numbers(results)
    games = results.groupby([deals, "game", repeats(results)], dropna=False).ngroup()
    rows = []
    for values, group in results.groupby(keys, sort=False, observed=True, dropna=False):
        row = [*values, games[group.index].nunique(), deals[group.index].nunique()]
        for measure in measures:
            found = _estimate(group[measure], deals)
            row += [found.value, found.low, found.high]
        rows.append(row)
    bounds = [measure + end for measure in measures for end in ("", "_low", "_high")]
    return pd.DataFrame(rows, columns=[*keys, "games", "deals", *bounds])


def estimate(rows: pd.DataFrame, of: str = "win") -> Estimate:
    """The average of one column over these rows, leaving out blanks."""
    rows = read_rows(Field(rows, "rows"), "simulate", ["deal"])
    return _estimate(rows[number_column(rows, Field(of, "of"))], deal_numbers(rows))


def difference(first: pd.DataFrame, second: pd.DataFrame, of: str = "win") -> Estimate:
    """How far `first` is above `second`, deal by deal, so that the luck of the deal cancels."""
    one, other = _by_deal(Field(first, "first"), of), _by_deal(Field(second, "second"), of)
    if one.index.names != other.index.names or (gaps := (one - other).dropna()).empty:
        raise InputError("bots.no-shared-deals")
    is_share = one.between(0, 1).all() and other.between(0, 1).all()
    return mean(gaps.tolist(), bounds=(-1, 1) if is_share else None)


def _estimate(column: pd.Series, deals: "pd.Series[int]") -> Estimate:
    values = column.dropna().infer_objects()
    interval = share if column.name == "win" or pd.api.types.is_bool_dtype(values) else mean
    return interval(values.tolist(), deals[values.index].tolist())


def _by_deal(given: Field, of: str) -> "pd.Series[float]":
    rows = read_rows(given, "simulate", ["deal"])
    values = rows[number_column(rows, Field(of, "of"))].astype(float)
    return values.groupby([column for _, column in deal_keys(rows).items()], dropna=False).mean()


def _names(names: object, place: str) -> list[Field]:
    listed = list(names) if isinstance(names, Iterable) and not isinstance(names, str) else [names]
    return [Field(name, place) for name in listed or [None]]
