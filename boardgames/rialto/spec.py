"""Rialto, as shared code reaches it. Playing a game calls none of the loaders."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from boardgames.core.frames import Frame
from boardgames.core.spec import GameSpec
from boardgames.rialto.engine.ruleset import RULESET
from boardgames.rialto.engine.state import State

if TYPE_CHECKING:
    from boardgames.analysis.game_bots import GameBots
    from boardgames.analysis.playtest.measures import Measures
    from boardgames.analysis.teaching.problems import Topics
    from boardgames.draw.art import Art
    from boardgames.draw.charts import StepCharts
    from boardgames.screens.editing.form import EditorParts
    from boardgames.screens.playing.clicks import Clicks
    from boardgames.sheets.result import Layout


def _bots() -> "GameBots[State]":
    from boardgames.rialto.bots.game_bots import BOTS

    return BOTS


def _art() -> "Art[State]":
    from boardgames.rialto.draw.art import ART

    return ART


def _charts() -> "StepCharts":
    from boardgames.rialto.draw.charts import step_charts

    return step_charts


def _clicks() -> "Clicks[State]":
    from boardgames.rialto.screens import clicks

    return clicks


def _editor() -> "EditorParts":
    from boardgames.rialto.screens import editor

    return editor


def _problems() -> "Topics":
    from boardgames.rialto.problems import TOPICS

    return TOPICS


def _sheet() -> "Layout":
    from boardgames.rialto.sheet import LAYOUT

    return LAYOUT


def _frames() -> Mapping[str, Frame[State]]:
    from boardgames.rialto.frames import FRAMES

    return FRAMES


def _measures() -> "Measures":
    from boardgames.rialto.analysis.measures import MEASURES

    return MEASURES


SPEC = GameSpec(
    RULESET, _bots, _art, _charts, _clicks, _editor, _problems, _sheet, _frames, _measures
)
