"""What an experiment's rows say: an estimate for each kind of bot and each case."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from boardgames.analysis.intervals import Estimate, mean, share
from boardgames.analysis.summaries import difference
from boardgames.core.fields import Field


class Finding(dict[str, dict[Any, Estimate]]):
    """`finding[bot][case]` is an estimate. Shares, such as of wins, are shown as percentages."""

    def __init__(self, is_share: bool) -> None:
        self.is_share = is_share

    @property
    def deals(self) -> int:
        """The fewest deals behind any estimate."""
        return min(found.n for found in self._picked((), None))

    def within(self, low: float, high: float, *cases: Any, bot: str | None = None) -> bool:
        """Whether these cases' intervals, or all, lie between the bounds: for one bot, or each."""
        return all(low < found.low and found.high < high for found in self._picked(cases, bot))

    def about(self, value: float, *cases: Any, bot: str | None = None) -> bool:
        """Whether these cases' intervals, or all, include the value: for one bot, or each."""
        return not any(found.excludes(value) for found in self._picked(cases, bot))

    def _picked(self, cases: tuple[Any, ...], bot: str | None) -> list[Estimate]:
        own = [self[bot]] if bot else self.values()
        return [estimates[case] for estimates in own for case in cases or estimates]


def averages(rows: pd.DataFrame, of: str, by: str = "arm") -> Finding:
    """The average of the column `of`, for each value of the column `by`."""
    of, by = _column(rows, of, "of"), _column(rows, by, "by")
    finding = Finding(is_share=bool(rows[of].between(0, 1).all()))
    interval = share if finding.is_share else mean
    for bot, case, group in _groups(rows, by):
        found = interval(group[of].tolist(), group["deal"].tolist())
        finding.setdefault(bot, {})[case] = found
    return finding


def effects(rows: pd.DataFrame, of: str, versus: str, by: str = "arm") -> Finding:
    """How far the other arms are above the arm `versus`, deal by deal, for each value of `by`."""
    of, by = _column(rows, of, "of"), _column(rows, by, "by")
    is_control = rows["arm"] == Field(versus, "versus").choice(rows["arm"].unique().tolist())
    finding = Finding(is_share=bool(rows[of].between(0, 1).all()))
    for bot, case, group in _groups(rows[~is_control], by):
        control = rows[is_control & (rows["bot"] == bot)]
        if by != "arm":
            control = control[control[by] == case]
        finding.setdefault(bot, {})[case] = difference(group, control, of)
    return finding


def _column(rows: pd.DataFrame, name: str, place: str) -> str:
    return Field(name, place).choice(rows.columns.tolist())


def _groups(rows: pd.DataFrame, by: str) -> Iterator[tuple[str, Any, pd.DataFrame]]:
    """Numbers in their order; words in the order that the trial gave them."""
    is_number = pd.api.types.is_numeric_dtype(rows[by])
    for bot, own in rows.groupby("bot", sort=False):
        for case, group in own.groupby(by, sort=is_number):
            yield str(bot), case, group
