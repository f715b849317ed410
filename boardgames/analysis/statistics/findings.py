"""What an experiment's rows say: an estimate for each kind of bot and each case."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

import pandas as pd

from boardgames.analysis.statistics.intervals import Estimate, mean, share
from boardgames.analysis.statistics.rows import deal_numbers, label_column, number_column, read_rows
from boardgames.analysis.statistics.summaries import difference
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, quote
from boardgames.core.frames import Rows


class Finding(dict[str, dict[Any, Estimate]]):
    """`finding[bot][case]` is an estimate. Shares, such as of wins, are shown as percentages."""

    def __init__(self, is_share: bool) -> None:
        self.is_share = is_share

    @property
    def deals(self) -> int:
        """The fewest deals behind any estimate."""
        return min(found.n for found in self._picked((), None))

    def rows(self) -> Rows:
        return [
            {"bot": bot, "case": case}
            | {"value": found.value, "low": found.low, "high": found.high, "n": found.n}
            for bot, cases in self.items()
            for case, found in cases.items()
        ]

    def to_frame(self) -> pd.DataFrame:
        """A row for each bot and case: the `value`, its `low` and `high`, and `n` deals."""
        return pd.DataFrame(self.rows(), columns=["bot", "case", "value", "low", "high", "n"])

    def within(self, low: float, high: float, *cases: Any, bot: str | None = None) -> bool:
        """Whether these cases' intervals, or all, lie between the bounds: for one bot, or each."""
        low, high = Field(low, "low").number(), Field(high, "high").number()
        return all(low < found.low and found.high < high for found in self._picked(cases, bot))

    def about(self, value: float, *cases: Any, bot: str | None = None) -> bool:
        """Whether these cases' intervals, or all, include the value: for one bot, or each."""
        value = Field(value, "value").number()
        return not any(found.excludes(value) for found in self._picked(cases, bot))

    def _picked(self, cases: tuple[Any, ...], bot: str | None) -> list[Estimate]:
        own = self.values() if bot is None else [self[Field(bot, "bot").choice(tuple(self))]]
        return [_case(estimates, case) for estimates in own for case in cases or estimates]


def _case(estimates: dict[Any, Estimate], case: Any) -> Estimate:
    if not isinstance(case, Hashable) or case not in estimates:
        options = [quote(known) for known in estimates]
        raise InputError("input.unknown", value=quote(case), options=options).at("case")
    return estimates[case]


def averages(rows: pd.DataFrame, of: str, by: str = "arm") -> Finding:
    """The average of the column `of`, for each value of the column `by`."""
    rows, of, by = _read(rows, of, by, ("bot", "deal"))
    finding, deals = Finding(is_share=bool(rows[of].between(0, 1).all())), deal_numbers(rows)
    interval = share if finding.is_share else mean
    for bot, case, group in _groups(rows, by):
        found = interval(group[of].tolist(), deals[group.index].tolist())
        finding.setdefault(bot, {})[case] = found
    return finding


def effects(rows: pd.DataFrame, of: str, versus: str, by: str = "arm") -> Finding:
    """How far the other arms are above the arm `versus`, deal by deal, for each value of `by`."""
    rows, of, by = _read(rows, of, by, ("bot", "deal", "arm"))
    arms = rows["arm"].astype(str)
    is_control = arms == Field(versus, "versus").choice(arms.dropna().unique().tolist())
    if is_control.all():
        raise InputError("bots.no-other-arm", name=quote(versus)).at("rows")
    finding = Finding(is_share=bool(rows[of].between(0, 1).all()))
    for bot, case, group in _groups(rows[~is_control], by):
        control = rows[is_control & (rows["bot"].astype(str) == bot)]
        if by != "arm":
            control = control[control[by] == case]
        if control.empty:
            raise InputError("bots.no-shared-deals")
        finding.setdefault(bot, {})[case] = difference(group, control, of)
    return finding


def _read(
    rows: pd.DataFrame, of: str, by: str, needed: Sequence[str]
) -> tuple[pd.DataFrame, str, str]:
    """The rows that have a value to average, and the two columns as they are spelled there."""
    rows = read_rows(Field(rows, "rows"), "experiments.load", needed)
    of, by = number_column(rows, Field(of, "of")), label_column(rows, Field(by, "by"))
    return read_rows(Field(rows.dropna(subset=[of, by]), "rows"), "", ()), of, by


def _groups(rows: pd.DataFrame, by: str) -> Iterator[tuple[str, Any, pd.DataFrame]]:
    """Numbers in their order; words in the order that the trial gave them."""
    is_number = pd.api.types.is_numeric_dtype(rows[by])
    for bot, own in rows.groupby("bot", sort=False):
        for case, group in own.groupby(by, sort=is_number):
            yield str(bot), case, group
