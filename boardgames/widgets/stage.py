"""What a class sees of a stepper: the board, the caption and the controls that move them."""

from functools import partial

from markupsafe import Markup

from boardgames.core.language import say
from boardgames.core.rulebook import rules
from boardgames.core.table import Step
from boardgames.draw.html import Content, join, tag
from boardgames.draw.reel import Reel, caption
from boardgames.draw.svg import path, text_width
from boardgames.widgets import controls
from boardgames.widgets.panel import Screen

_ICONS = {
    "first": "M2 2h2v12H2zM14 2v12L5 8z",
    "last": "M12 2h2v12h-2zM2 2v12l9-6z",
    "full-screen": "M1 1h5v2H3v3H1zM10 1h5v5h-2V3h-3zM1 10h2v3h3v2H1zM13 10h2v5h-5v-2h3z",
}
_KEYS = {
    "first": "Home",
    "back": "ArrowLeft ArrowUp PageUp",
    "next": "ArrowRight ArrowDown PageDown Space",
    "last": "End",
}
_ROOMY_CAPTION = 210
"""The length in ems that fits the caption's box at full size. Longer ones are set smaller."""


class Stage(Screen):
    """Shows the reel at `index`. Under `hold_back`, each step forward asks before it tells."""

    def __init__(self, reel: Reel, index: int, hold_back: bool = False) -> None:
        self.reel, self.index, self.hold_back = reel, index, hold_back
        self.is_asking = self.is_playing = False

    @property
    def step(self) -> Step:
        return self.reel.step(self.index)

    # Acts

    def _move_to(self, index: int) -> None:
        self.index = min(max(index, self.reel.indexes[0]), self.reel.indexes[-1])
        self.is_asking = self.is_playing = False

    def act_go(self, index: str | int) -> None:
        self._move_to(int(index))

    def act_first(self) -> None:
        self._move_to(self.reel.indexes[0])

    def act_last(self) -> None:
        self._move_to(self.reel.indexes[-1])

    def act_back(self) -> None:
        self._move_to(self.index if self.is_asking else self.index - 1)

    def act_next(self) -> None:
        asks = self.hold_back and not self.is_asking and self.index + 1 in self.reel.indexes
        self._move_to(self.index if asks else self.index + 1)
        self.is_asking = asks

    def act_play(self) -> None:
        self.is_playing = not self.is_playing
        if self.is_playing and self.index == self.reel.indexes[-1]:
            self.index = self.reel.indexes[0]
        else:
            self.act_tick()

    def act_tick(self) -> None:
        if self.is_playing:
            self.act_next()
            self.is_playing = not self.is_asking and self.index + 1 in self.reel.indexes

    def act_hold(self) -> None:
        self.hold_back, self.is_asking = not self.hold_back, False

    def act_eyes(self, player: str) -> None:
        self.reel.look_as(player or None)
        self.panel.slots = {}  # What other eyes were shown must not linger.

    # Showing

    def render(self) -> Content:
        return self.around(self.reel.picture(self.index).svg)

    def around(self, board: Markup) -> Markup:
        """The stage, given the picture of its board."""
        return tag(
            "div",
            tag("div", board, class_="bg-stage-board"),
            self._caption(),
            self._transport(),
            self._settings(),
            class_="bg-stage",
        )

    def question(self) -> str:
        who = self.step.table.to_move if self.reel.awaits_move(self.index) else None
        return say("stepper.ask.move", who=who) if who else say("stepper.ask.outcome")

    def announcement(self) -> str:
        if self.is_asking:
            return self.question()
        step = self.step
        words = (step.text, self.reel.note(self.index), rules[step.rule].cite())
        return " ".join(filter(None, words))

    def reading_time(self) -> int:
        """How many milliseconds Play stays on this step."""
        return round(900 + 70 * text_width(self.step.text + self.reel.note(self.index), 1))

    def _caption(self) -> Markup:
        step = self.step
        if self.is_asking:
            content = join(tag("div", self.question(), class_="bg-question"), step.text)
        else:
            content = caption(step, self.reel.note(self.index))
        scale = max(0.8, min(1, (_ROOMY_CAPTION / text_width(content.striptags(), 1)) ** 0.5))
        sized = tag("div", content, style=f"font-size:{scale:.2f}em")
        return tag("div", sized, class_="bg-caption")

    def _transport(self) -> Markup:
        indexes = self.reel.indexes
        can_go_back = self.index > indexes[0] or self.is_asking
        can_go_on = self.index < indexes[-1]
        count = f"{self.index - indexes[0] + 1} / {len(indexes)}"
        move_number = self.step.move_number
        where = say("stepper.count", move=move_number, count=count) if move_number else count
        forward = say("stepper.reveal" if self.is_asking else "stepper.next")
        # A double click must not give a held-back answer away.
        move = partial(mover, repeats=not self.hold_back)
        return controls.bar(
            move("first", _icon("first"), can_go_back),
            move("back", say("stepper.back"), can_go_back),
            move("next", forward, can_go_on),
            move("last", _icon("last"), can_go_on),
            _toggle("play", self.is_playing, "p"),
            tag(
                "input",
                type="range",
                min=indexes[0],
                max=indexes[-1],
                value=self.index,
                data_act="go",
                data_eager=True,
                aria_label=say("stepper.slider"),
                aria_valuetext=count,
            ),
            tag("span", where, class_="bg-count"),
            self.is_playing
            and tag("span", hidden=True, data_act="tick", data_auto=self.reading_time()),
        )

    def _settings(self) -> Markup:
        jumps = [
            controls.select(
                "", "go", titles, here, aria_label=say("stepper.jump"), title=say("stepper.jump")
            )
            for titles, here in self.reel.jumps(self.index)
        ]
        eyes = {name: say("stepper.eyes.player", who=name) for name in self.reel.game.players}
        return controls.bar(
            tag("div", jumps, class_="bg-jumps"),
            controls.select(
                "",
                "eyes",
                {"": say("stepper.eyes.all"), **eyes},
                self.reel.viewer or "",
                aria_label=say("stepper.eyes.label"),
            ),
            _toggle("hold", self.hold_back, "h"),
            tag(
                "button",
                _icon("full-screen"),
                type="button",
                title=say("stepper.hint.full-screen"),
                data_fullscreen=True,
                data_keys="f",
            ),
        )


def mover(act: str, label: Content, enabled: bool, repeats: bool = True) -> Markup:
    """The button `first`, `back`, `next` or `last`, with its keys."""
    return controls.button(
        label,
        act,
        enabled=enabled,
        class_="bg-primary" if act == "next" else None,
        title=say(f"stepper.hint.{act}"),
        data_keys=_KEYS[act],
        data_repeat=repeats,
    )


def _icon(name: str) -> Markup:
    shape = path(_ICONS[name], fill="currentColor")
    return tag("svg", shape, viewBox="0 0 16 16", role="img", aria_label=say(f"stepper.{name}"))


def _toggle(act: str, is_on: bool, key: str) -> Markup:
    return controls.button(
        say(f"stepper.{act}"),
        act,
        aria_pressed=str(is_on).lower(),
        title=say(f"stepper.hint.{act}"),
        data_keys=key,
        data_repeat=True,
    )
