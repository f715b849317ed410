"""The table: play a game by clicking its picture."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from time import monotonic
from typing import Any

from markupsafe import Markup

from boardgames.analysis.bots import Bot
from boardgames.core.branching import replay_on
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.spec import find_spec
from boardgames.core.table import Step
from boardgames.draw.art import draw_table
from boardgames.draw.html import Content, tag
from boardgames.draw.prose import mark_up
from boardgames.draw.rules import rule_line
from boardgames.draw.svg import Spots
from boardgames.screens.coaching.coach import coach_job, coach_slot
from boardgames.screens.parts import controls, house_rules
from boardgames.screens.parts.control_group import ControlGroup
from boardgames.screens.parts.controls import button
from boardgames.screens.parts.exhibit import page_button
from boardgames.screens.parts.requests import Compare, StepThrough
from boardgames.screens.parts.screen import Job, Screen
from boardgames.screens.parts.work import convert
from boardgames.screens.playing.clicks import Prompt
from boardgames.screens.playing.live_game import LiveGame
from boardgames.screens.playing.log import LOG_LENGTH, Log, cited
from boardgames.screens.playing.played import Played, hides_hands, leads_to
from boardgames.screens.playing.prompt_box import asking, box, caption_box, choice
from boardgames.screens.playing.seating import SeatedFileBar
from boardgames.screens.playing.settings import Settings

PACES = {"manual": None, "slow": 4500, "normal": 2000, "fast": 500}
"""How many milliseconds a step stays up."""
LONGEST_SKIP = 1_000
"""In moves: far more than a real game has. Bots can keep some games going for ever."""
THINKING_SECONDS = 0.08
"""How long a bot may think before a click gets its turn."""


class TableScreen(Screen):
    """With no `bots` given, one person plays every hand, face up. `main_line` makes a what-if."""

    def __init__(
        self,
        game: Game,
        bots: Mapping[str, Bot | str] | None = None,
        *,
        main_line: Game | None = None,
        open_hands: bool = False,
    ) -> None:
        self.live = LiveGame(game, {} if bots is None else bots, open_hands or bots is None)
        self.main_line = main_line
        self.pace = "normal"
        self._news = (game, "")
        self._given = game
        self._log = Log()
        self._paused_act: tuple[object, Iterator[None]] | None = None
        self.is_coached = False
        self.settings = Settings(self.live, self.begin)
        self.files = SeatedFileBar(self.live, self.begin, self._unsaved)

    @property
    def game(self) -> Game:
        return self.live.game

    def begin(self, game: Game) -> None:
        """Put another game on the table."""
        self.live.start(game)
        self.settings.follow(game)
        self.main_line = None

    def _unsaved(self) -> Game | None:
        """A person's moves that no file holds. Those that were undone count too."""
        made, saved = self.live.line.at(self.live.made), self.files.saved
        is_safe = leads_to(made, self.live.first) or (saved and leads_to(made, saved))
        return None if is_safe or not made.move_count else made

    @property
    def has_strayed(self) -> bool:
        return self.live.first != self._given or self.live.line.setup != self._given.setup

    def arguments(self) -> dict[str, Any] | None:
        live = self.live
        if any(map(callable, live.bots.values())):
            return None
        seats = {"bots": live.bots, "open_hands": live.open_hands}
        return {"game": self.game, "main_line": self.main_line, **seats}

    @property
    def has_secrets(self) -> bool:
        return self.live.has_secrets

    @property
    def work(self) -> Played | None:
        """What the bots do by themselves is not work."""
        live = self.live
        if not self.has_strayed and leads_to(live.line.at(live.made), self._given):
            return None
        return Played(live.line, live.game.move_count, live.seating, self.main_line)

    def resume(self, work: Any) -> None:
        played, live = convert(work, Played), self.live
        line, shown = played.line, played.line.at(played.move_count)
        goes_on = leads_to(self._given, line) and line != self._given
        self.begin(self._given if goes_on else line.at(0))
        live.line, live.made = line, line.move_count
        live.is_paused, self.main_line = True, played.main_line
        live.go_to(shown)
        live.seat(played.seating)

    def heed_offers(self, works: Sequence[Any]) -> None:
        """This deal may be the very one whose hands are being kept secret."""
        self.live.is_veiled = any(map(hides_hands, works))

    def tell(self, news: str) -> None:
        """Show a line in the caption's place, until the game moves on."""
        self._news = (self.game, news)

    @property
    def news(self) -> str:
        game, news = self._news
        return news if game is self.game and not self.live.is_covered else ""

    def prompt(self) -> Prompt | None:
        """What a person is being asked, if anything."""
        if not self.live.can_move:
            return None
        clicks = find_spec(self.game.name).clicks()
        try:
            return clicks.prompt(self.live.mover_view.state, self.live.picked)
        except InputError as too_many_moves:
            self.error = str(too_many_moves)
            return None

    # Acts

    def parts(self) -> list[ControlGroup]:
        return [self.settings, self.files]

    def act_spot(self, *words: str) -> None:
        prompt = self.prompt()
        if prompt is None:
            raise InputError("table.not-now", awaited=self.heading(None))
        state = self.live.mover_view.state
        meant = find_spec(self.game.name).clicks().click(state, self.live.picked, " ".join(words))
        if meant is None:
            rule = self.game.variant.rule(prompt.rule)
            raise InputError("table.no-move", rule=rule.cite(), text=rule.text)
        if isinstance(meant, Move):
            self.act_play(meant)
        else:
            self.live.picked = meant

    def act_play(self, *words: str) -> None:
        if self.prompt():
            self.live.play(" ".join(words))

    def act_clear(self) -> None:
        self.live.picked = ()

    def act_uncover(self) -> None:
        if self.live.is_covered:
            self.live.uncovered = self.game.to_move

    def act_next(self) -> None:
        self._run(self._thought or self._stepping())

    def act_skip(self) -> None:
        self._run(chain(self._thought or (), self._skipping()))

    @property
    def _thought(self) -> Iterator[None] | None:
        """What a bot is in the middle of. An impatient click must not make it start again."""
        situation, act = self._paused_act or (None, None)
        return act if situation == self._situation else None

    @property
    def is_busy(self) -> bool:
        return self._thought is not None

    @property
    def _situation(self) -> object:
        """When this changes, what a bot was thinking about is void."""
        live, is_asking = self.live, self.settings.is_asking or self.files.is_asking
        return live.game, live.seating, self.is_running, self.pace, is_asking

    def _run(self, act: Iterator[None]) -> None:
        self._paused_act, deadline = None, monotonic() + THINKING_SECONDS
        for _ in act:
            if monotonic() > deadline:
                self._paused_act = self._situation, act
                break

    def _stepping(self) -> Iterator[None]:
        try:
            if self.is_running:
                yield from self.live.advancing()
        except Exception as fault:  # A user's bot can fail in any way.
            self.pace = "manual"
            raise InputError("table.bot-failed", who=self.game.to_move, fault=fault) from fault

    def _skipping(self) -> Iterator[None]:
        limit = self.game.move_count + LONGEST_SKIP
        while self.is_running:
            if self.game.move_count >= limit:
                self.live.is_paused = True
                raise InputError("table.endless", count=LONGEST_SKIP)
            yield from self._stepping()

    def act_pace(self, pace: str) -> None:
        self.pace, self.live.is_paused = Field(pace, "pace").choice(tuple(PACES)), False

    def act_undo(self) -> None:
        self._go_to(self.live.undone())

    def act_redo(self) -> None:
        self._go_to(self.live.redone())

    def _go_to(self, game: Game | None) -> None:
        if game:
            self.live.go_to(game)
            self.tell("")
            if not self.live.people:
                self.pace = "manual"  # The bots would at once play the move again.

    def act_follow(self) -> None:
        """Play the main line's later moves on this branch, as far as they are legal."""
        if self.main_line:
            line = replay_on(self.game, self.main_line.annotated_moves[self.game.move_count :])
            if line.kept:
                self.live.line, self.live.made = line.game, line.game.move_count
                self._go_to(line.game)
            self.tell(line.text)

    def act_compare(self) -> Compare | None:
        return Compare(self.main_line, self.game, level=True) if self.main_line else None

    def act_moment(self, number: str) -> StepThrough | None:
        return self._look_back(f"move {number}")

    def act_steps(self) -> StepThrough | None:
        return self._look_back(-1)

    def _look_back(self, start: int | str) -> StepThrough | None:
        if not self._can_look_back:
            return None
        is_open = self.live.shows_all or self.game.is_over
        viewer = None if is_open else self.live.viewer
        return StepThrough(self.game, start=start, viewer=viewer, is_private=self.has_secrets)

    def act_coach(self, is_on: bool) -> None:
        self.is_coached = is_on

    def jobs(self) -> dict[str, Job]:
        if not self.is_coached:
            return {}
        is_wanted = self.live.can_move or (self.game.is_over and not self.live.is_running)
        game = self.game if is_wanted else None
        return coach_job(game, self.main_line is not None, self.live.people)

    # Showing

    @property
    def is_running(self) -> bool:
        return self.live.is_running

    @property
    def _delay(self) -> int | None:
        """Until the next step shows by itself. A bot's move would withdraw an open question."""
        is_held = self.live.is_paused or self.settings.is_asking or self.files.is_asking
        return None if is_held else 1 if self.is_busy else PACES[self.pace]

    @property
    def _can_look_back(self) -> bool:
        return self.live.shows_all or self.live.viewer is not None or self.game.is_over

    def render(self) -> Content:
        prompt = self.prompt()
        step, *earlier = islice(self.live.history(), LOG_LENGTH)
        spots = Spots(prompt.open if prompt else frozenset(), set(self.live.picked))
        picture = draw_table(step.table, earlier[0].table if earlier else None, spots)
        dock = [
            caption_box(self.error, self.caption(step)),
            self.prompt_box(prompt),
            self._controls(),
        ]
        return tag(
            "div",
            tag("div", house_rules.mark(self.game.variant)),
            tag("div", picture.live(), class_="bg-board"),
            tag("div", dock, class_="bg-dock"),
            self.extras(),
            tag("div", self.is_coached and coach_slot()),
            self._log.render([step, *earlier]),
            controls.folded(say("table.settings"), self.settings.render()),
            self.files.tucked_away(),
            controls.folded(say("table.keys"), tag("p", say("table.keys-help")), class_="bg-keys"),
            class_="bg-play",
        )

    def caption(self, step: Step) -> Content:
        note = self.live.shows_all and self.game.notes.get(step.move_number)
        return self.news or [
            mark_up(step.text, step.table),
            cited(step.event),
            note and [" ", tag("i", note)],
        ]

    def heading(self, prompt: Prompt | None) -> str:
        game, live = self.game, self.live
        if prompt:
            return prompt.text
        if live.is_covered:
            return say("table.covered", who=game.to_move)
        if not live.is_running:
            return say("table.over", winners=game.winners)
        who = live.step.table.to_move
        bot = say("table.bot-to-move", who=who) if who in live.bots else ""
        return f"{bot} {say('table.running' if self._delay else 'table.paused')}".strip()

    def prompt_box(self, prompt: Prompt | None) -> Markup:
        heading = self.heading(prompt)
        if prompt:
            return asking(self.game.variant, prompt)
        if self.live.is_covered:
            uncover = choice(say("table.uncover"), "uncover")
            return box(
                heading, say("table.veiled" if self.live.is_veiled else "table.look-away"), uncover
            )
        if self.live.is_running:
            return box(
                heading, rule_line(self.game.variant.rule(self.live.step.rule)), None, "bg-running"
            )
        scores = [say("table.score", who=who, score=n) for who, n in self.game.scores.items()]
        return box(heading, say("table.after", scores=scores), None)

    def _controls(self) -> Markup:
        is_running = self.is_running
        return controls.bar(
            button(say("table.undo"), "undo", enabled=bool(self.live.undone()), data_keys="u"),
            button(say("table.redo"), "redo", enabled=bool(self.live.redone()), data_keys="r"),
            button(say("table.clear"), "clear", enabled=bool(self.live.picked), data_keys="Escape"),
            tag("span", self.help_button(), class_="bg-gap"),
            button(
                say("table.next"),
                "next",
                enabled=is_running,
                data_keys="ArrowRight n",
                data_repeat=True,
                data_auto=is_running and self._delay,
            ),
            button(say("table.skip"), "skip", enabled=is_running, data_keys="s"),
        )

    def help_button(self) -> Content:
        return self.main_line is not None and button(say("table.compare"), "compare")

    def extras(self) -> Content:
        main, paces = self.main_line, {pace: say(f"table.pace.{pace}") for pace in PACES}
        return controls.bar(
            controls.select(say("table.pace.title"), "pace", paces, self.pace),
            main is not None
            and button(
                say("table.follow"), "follow", enabled=self.game.move_count < main.move_count
            ),
            button(say("table.steps"), "steps", enabled=self._can_look_back),
            controls.switch(say("advice.switch"), "coach", self.is_coached),
            page_button("full-screen", "f", data_fullscreen=True),
        )

    def announcement(self) -> str:
        prompt = self.prompt()
        if prompt and self.live.picked:
            return f"{prompt.text} {prompt.detail}"
        return self.news or f"{self.live.step.text} {self.heading(prompt)}"

    def still(self) -> Content:
        return [
            house_rules.mark(self.game.variant),
            draw_table(self.live.step.table).still(),
            controls.live_only(tag("b", self.heading(self.prompt())), " ", say("table.still")),
        ]

    def summary(self) -> str:
        return f"{self.game!r} {self.heading(self.prompt())}"
