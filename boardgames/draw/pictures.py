"""Any game's pictures, from the subpackage that bears its name."""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from boardgames.core.table import Step, Table
from boardgames.draw.svg import Picture, Spots

if TYPE_CHECKING:
    from boardgames.draw.charts import Chart


def draw_table(table: Table, before: Table | None = None, spots: Spots | None = None) -> Picture:
    """The table, with what differs from `before` highlighted."""
    drawing = import_module(f"boardgames.draw.{table.ruleset.name}.table")
    picture: Picture = drawing.draw_table(table, before, spots)
    return picture


def step_charts(steps: Sequence[Step]) -> list[tuple[str, "Chart"]]:
    """The charts for the last of `steps`, each after its alt text."""
    drawing = import_module(f"boardgames.draw.{steps[-1].table.ruleset.name}.charts")
    charts: list[tuple[str, Chart]] = drawing.step_charts(steps)
    return charts
