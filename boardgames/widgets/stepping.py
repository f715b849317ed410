"""The stepper: a stage, and below it drawers for charts, what-ifs, the coach and files."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from boardgames.core import scenario
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.language import get_language, say
from boardgames.draw.html import Content, tag
from boardgames.draw.reel import Reel
from boardgames.draw.strip import SHORT, pick_key_steps, strip
from boardgames.widgets import controls
from boardgames.widgets.charting import charts_aside, charts_at
from boardgames.widgets.coaching import Coach
from boardgames.widgets.filebar import FileBar
from boardgames.widgets.panel import Panel
from boardgames.widgets.stage import Stage
from boardgames.widgets.whatif import WhatIf


def stepper(game: Game, **options: Any) -> Panel:
    """Step through a game, with every step drawn and explained.

    A step is an index into `game.steps`, a rule's id (the first step that cites it), "move 3" or
    "before move 3". A negative index counts back from the last step kept. The options:

        first, last   the steps to keep to; `first="before move 1"` skips the set-up
        start         the step to open at
        viewer        the player whose eyes to look through; by default all hands are open
        public_notes  show the author's notes to a viewer too, though they may name hidden cards
        hold_back     ask "What will happen?" before each step
        charts        True opens them and adds them to the saved form; False leaves them out
        key_steps     the steps that the saved form pictures
    """
    return Panel(Stepper(game, **options))


class Stepper(Stage):
    def __init__(
        self,
        game: Game,
        *,
        first: int | str = 0,
        last: int | str = -1,
        start: int | str | None = None,
        viewer: str | None = None,
        public_notes: bool = False,
        hold_back: bool = False,
        charts: bool | None = None,
        key_steps: Sequence[int | str] | None = None,
    ) -> None:
        reel = Reel(game, first, last, viewer, public_notes)
        index = reel.indexes[0] if start is None else reel.find(start, "start")
        super().__init__(reel, index, hold_back)
        wanted = Field(key_steps, "key_steps").default([]).items()
        self.key_steps = [reel.find(step.value, step.place) for step in wanted]
        self.charts = charts
        is_long = len(reel.indexes) > 2 * SHORT
        self.drawer = "charts" if charts or (charts is None and is_long) else ""
        self.whatif, self.coach = WhatIf(self), Coach(self)
        self.files = FileBar(self, current=lambda: self.reel.game, load=self._load)
        self.act_whatif, self.act_file = self.whatif.act, self.files.act

    @property
    def game(self) -> Game:
        """The game up to the move that is shown."""
        return self.reel.game.at(self.step.move_number)

    def _load(self, game: Game) -> None:
        viewer = self.reel.viewer if self.reel.viewer in game.players else None
        self.reel, self.key_steps = Reel(game, viewer=viewer), []
        self.act_first()
        self.panel.slots = {}

    def act_drawer(self, name: str) -> None:
        self.drawer = "" if name == self.drawer else name
        self.coach.do_show(self.drawer in ("coach", "review"))

    def on_idle(self) -> None:
        if self.index + 1 in self.reel.indexes:
            self.reel.picture(self.index + 1)
        if self.drawer == "charts":
            draw = partial(charts_aside, self.reel.game, self.index, self.reel.viewer)
            self.panel.fill("charts", draw)
        elif self.drawer == "coach":
            self.coach.on_idle(self._advised(self.game))
        elif self.drawer == "review":
            self.coach.on_idle(self._advised(self.reel.game))

    def _advised(self, game: Game) -> Game | None:
        """Advice would give away the mover's hand, and a held-back answer."""
        is_open = self.reel.viewer in (None, game.to_move) and not self.is_asking
        return game if is_open else None

    def render(self) -> Content:
        drawers: dict[str, Callable[[], Content]] = {
            "charts": partial(controls.slot, "charts", data_waiting=say("stepper.drawing-charts")),
            "whatif": self.whatif.render,
            "coach": self.coach.slot,
            "review": self.coach.slot,
            "file": self.files.render,
        }
        offered = {"charts": self.charts is not False, "review": self.reel.game.is_over}
        handles = (
            controls.button(
                say(f"stepper.drawer.{name}"),
                f"drawer {name}",
                aria_expanded=str(name == self.drawer).lower(),
            )
            for name in drawers
            if offered.get(name, True)
        )
        return [
            super().render(),
            tag(
                "div",
                controls.bar(handles),
                controls.slot("idle"),  # The browser reports idle time only to a page with a slot.
                bool(self.error) and controls.message(self.error),
                self.drawer in drawers and drawers[self.drawer](),
                class_="bg-drawers",
            ),
        ]

    def still(self) -> Content:
        reel = self.reel
        pictured = strip(reel, self.key_steps or pick_key_steps(reel))
        if self.hold_back:
            question = reel.picture(self.index).img("width:68%;height:auto")
            answer = controls.folded(
                tag("b", self.question(), " ", say("stepper.unfold")), pictured
            )
            pictured = tag("div", question, tag("p", self.step.text), answer)
        return [
            tag(
                "div",
                pictured,
                tag("p", tag("i", say("stepper.still")), class_="bg-live-only"),
                class_="bg-strip",
                data_stepper=self._recipe(),
            ),
            bool(self.charts)
            and [
                tag("p", tag("i", say("stepper.still-charts"))),
                charts_at(reel, reel.indexes[-1]),
            ],
        ]

    def _recipe(self) -> str | None:
        """All that an exported page needs to step this game again, with no kernel."""
        reel = self.reel
        options = {
            "first": reel.indexes[0],
            "last": reel.indexes[-1],
            "start": self.index,
            "viewer": reel.viewer,
            "public_notes": reel.public_notes,
            "hold_back": self.hold_back,
        }
        with suppress(InputError):  # A game too long to be saved keeps its strip.
            recipe = {"game": scenario.dumps(reel.game), "language": get_language(), **options}
            return json.dumps(recipe, ensure_ascii=False)
        return None

    def summary(self) -> str:
        indexes = self.reel.indexes
        return say(
            "stepper.summary",
            game=self.reel.game.name,
            count=len(indexes),
            number=self.index - indexes[0] + 1,
            text=self.step.text,
        )
