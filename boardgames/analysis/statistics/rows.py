"""Checking the DataFrames that users hand back, and telling which rows are of one deal."""

from collections.abc import Sequence

import pandas as pd
from pandas.api.types import infer_dtype, is_hashable

from boardgames.core.fields import Field, quote

_NUMBERS = ("integer", "floating", "mixed-integer-float", "boolean", "empty")


def read_rows(rows: Field, source: str, columns: Sequence[str]) -> pd.DataFrame:
    """Rows that have these columns, as those from the function `source` do."""
    frame = rows.made_by(source, pd.DataFrame)
    if missing := [quote(column) for column in columns if column not in frame.columns]:
        raise rows.error("bots.lacks-columns", names=missing, source=source)
    if frame.empty:
        raise rows.error("bots.no-rows")
    if frame.columns.has_duplicates:
        raise rows.error("input.twice", value=quote(frame.columns[frame.columns.duplicated()][0]))
    return frame.reset_index(drop=True)  # Runs put one under the other repeat their row numbers.


def number_column(rows: pd.DataFrame, name: Field) -> str:
    column = _column(rows, name)
    if infer_dtype(rows[column]) not in _NUMBERS:
        raise name.error("bots.not-numbers", name=quote(column))
    return column


def label_column(rows: pd.DataFrame, name: Field) -> str:
    column = _column(rows, name)
    if rows[column].dtype == object and not all(map(is_hashable, rows[column])):
        raise name.error("bots.not-labels", name=quote(column))
    return column


def _column(rows: pd.DataFrame, name: Field) -> str:
    return name.choice([column for column in rows.columns if isinstance(column, str)])


def deal_keys(rows: pd.DataFrame) -> pd.DataFrame:
    """Columns that agree just for the rows of one deal, though each run numbers its own from 0."""
    keys = rows[[column for column in ("deal", "seed") if column in rows]]
    if "seed" not in rows:
        return keys
    # Runs that play on from one game all have that game's seed, so they are told apart by order.
    plays_on = rows.groupby("seed", dropna=False)["deal"].transform("nunique") > 1
    return keys.assign(run=repeats(rows).where(plays_on, 0))


def deal_numbers(rows: pd.DataFrame) -> "pd.Series[int]":
    keys = deal_keys(rows)
    return keys.groupby(list(keys.columns), dropna=False, sort=False).ngroup()


def repeats(rows: pd.DataFrame) -> "pd.Series[int]":
    """For each row, how many earlier runs had the same seat of the same game."""
    if "game" not in rows or "seat" not in rows:
        return pd.Series(0, rows.index)
    same = [column for column in ("seed", "game", "seat") if column in rows]
    return rows.groupby(same, dropna=False).cumcount()
