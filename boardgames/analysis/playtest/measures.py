"""What a playtest reads from a finished game. A game's spec adds measures of its own."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from boardgames.core.game import Game

Measures: TypeAlias = Mapping[str, Callable[[Game], float]]
"""The label of one called "lead changes" is the sentence `playtest.measure.lead-changes`."""
