"""The one object through which shared code reaches a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NoReturn

from boardgames.core import language, paths
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.frames import Frame
from boardgames.core.ruleset import RULESETS, Ruleset, State, game_names

if TYPE_CHECKING:
    from boardgames.analysis.game_bots import GameBots
    from boardgames.analysis.playtest.measures import Measures
    from boardgames.analysis.teaching.problems import Topics
    from boardgames.draw.art import Art
    from boardgames.draw.charts import StepCharts
    from boardgames.screens.editing.form import EditorParts
    from boardgames.screens.playing.clicks import Clicks
    from boardgames.sheets.result import Layout


def _lacking() -> NoReturn:
    raise InputError("input.not-for-this-game")


@dataclass(frozen=True)
class GameSpec(Generic[State]):
    """Each loader imports its part when it is first wanted, so that playing loads none."""

    ruleset: Ruleset[State]
    bots: Callable[[], "GameBots[State]"] = _lacking
    art: Callable[[], "Art[State]"] = _lacking
    charts: Callable[[], "StepCharts"] = lambda: lambda steps: []
    clicks: Callable[[], "Clicks[State]"] = _lacking
    editor: Callable[[], "EditorParts"] = _lacking
    problems: Callable[[], "Topics"] = _lacking
    sheet: Callable[[], "Layout"] = _lacking
    frames: Callable[[], Mapping[str, Frame[State]]] = dict
    measures: Callable[[], "Measures"] = dict
    data: Path = paths.DATA
    """Holds `<name>/rules.toml` and `lang/<language>/<name>.toml`."""


SPECS: dict[str, GameSpec] = {}


def register(spec: GameSpec) -> None:
    SPECS[spec.ruleset.name], RULESETS[spec.ruleset.name] = spec, spec.ruleset
    if spec.data not in paths.DATA_FOLDERS:
        paths.DATA_FOLDERS.append(spec.data)
        language.catalogue.cache_clear()


def find_spec(game: str) -> GameSpec:
    return SPECS[Field(game, "game").choice(game_names())]
