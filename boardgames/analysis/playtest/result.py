"""What a playtest found."""

from dataclasses import dataclass
from functools import cached_property
from math import inf, nan
from typing import TYPE_CHECKING

import pandas as pd
from msgspec.structs import astuple, replace

from boardgames.analysis.playtest.measures import SHARES
from boardgames.analysis.statistics.intervals import Estimate, mean, share
from boardgames.analysis.statistics.summaries import difference
from boardgames.core.fields import Field
from boardgames.core.variant import Variant

if TYPE_CHECKING:
    from boardgames.draw.charts import ChartPicture

_UNPLAYED = Estimate(nan, -inf, inf, 0)


@dataclass(frozen=True, eq=False, repr=False)
class Playtest:
    """`found.values[variant][measure]` is an estimate. It draws itself in a notebook."""

    games: pd.DataFrame
    """A row for each game: its `variant` and `deal`, and either its skill or the other measures."""
    variants: dict[str, Variant]
    bots: tuple[str, ...]
    interrupted: bool

    @property
    def first(self) -> Variant:
        return next(iter(self.variants.values()))

    @property
    def measures(self) -> list[str]:
        return list(self.games.columns.drop(["variant", "deal"]))

    @cached_property
    def values(self) -> dict[str, dict[str, Estimate]]:
        return {v: {m: self._value(v, m) for m in self.measures} for v in self.variants}

    @cached_property
    def changes(self) -> dict[str, dict[str, Estimate]]:
        """How far each later variant is above the first, deal by deal."""
        first, *later = self.variants
        return {v: {m: self._change(v, first, m) for m in self.measures} for v in later}

    def to_frame(self, *, changes: bool = False) -> pd.DataFrame:
        """The values or the changes, with a row for each variant and measure. `n` counts deals."""
        found = self.changes if Field(changes, "changes").flag() else self.values
        rows = [(v, m, *astuple(each)) for v, own in found.items() for m, each in own.items()]
        return pd.DataFrame(rows, columns=["variant", "measure", "value", "low", "high", "n"])

    def picture(self, *measures: str) -> "ChartPicture":
        """Of these measures, or of all."""
        from boardgames.draw.playtest import draw_playtest

        chosen = [Field(measure, "measure").choice(self.measures) for measure in measures]
        return draw_playtest(self, chosen or self.measures)

    def __repr__(self) -> str:
        from boardgames.draw.playtest import describe_playtest

        return describe_playtest(self, self.measures)

    def _repr_html_(self) -> str:
        return self.picture()._repr_html_()

    def _rows(self, variant: str, measure: str) -> pd.DataFrame:
        return self.games[self.games["variant"] == variant].dropna(subset=[measure])

    def _value(self, variant: str, measure: str) -> Estimate:
        rows = self._rows(variant, measure)
        if rows.empty:
            return _UNPLAYED
        found = (share if measure in SHARES else mean)(rows[measure], rows["deal"])
        return replace(found, low=max(found.low, 0.0)) if rows[measure].min() >= 0 else found

    def _change(self, variant: str, first: str, measure: str) -> Estimate:
        own, usual = self._rows(variant, measure), self._rows(first, measure)
        is_paired = own["deal"].isin(usual["deal"]).any()
        return difference(own, usual, measure) if is_paired else _UNPLAYED
