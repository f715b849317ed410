"""The table: play a game by clicking its picture."""

from collections.abc import Mapping
from itertools import islice

from markupsafe import Markup

from boardgames.analysis.bots import Bot
from boardgames.core.branching import replay_on
from boardgames.core.errors import InputError
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.rulebook import rules
from boardgames.core.table import Step
from boardgames.draw.html import Content, join, tag
from boardgames.draw.pictures import draw_table
from boardgames.draw.rules import rule_line
from boardgames.draw.svg import Spots
from boardgames.widgets import controls
from boardgames.widgets.clicks import Picked, Prompt, clicks_for
from boardgames.widgets.coaching import Coach
from boardgames.widgets.controls import button
from boardgames.widgets.dealing import Dealer, against_bots, first_game
from boardgames.widgets.filebar import FileBar
from boardgames.widgets.panel import Panel, Screen
from boardgames.widgets.prompt_box import asking, box, caption_box, choice
from boardgames.widgets.sitting import Sitting

PACES = {"manual": None, "slow": 4500, "normal": 2000, "fast": 500}
"""How many milliseconds a step stays up."""
LOG_LENGTH = 40


def table(
    game: Game | str, bots: Mapping[str, Bot | str] | None = None, *, open_hands: bool = False
) -> Panel:
    """Play on from `game`, or deal the game so named.

    `bots` gives seats to bots, as in `{"Bo": "search"}`, and the rest are people. Left out, you
    take the first seat against `heuristic` bots.
    """
    game = first_game(game)
    seats = against_bots(game) if bots is None else bots
    return Panel(TableScreen(game, seats, open_hands=open_hands))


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
        self.sitting = Sitting(game, bots or {}, open_hands or bots is None)
        self.main_line = main_line
        self.picked: Picked = ()
        self.pace = "normal"
        self._news = (game, "")
        self._opened = game
        self.coach, self.dealer = Coach(self), Dealer(self)
        self.files = FileBar(
            self, lambda: self.game, self.begin, unsaved=lambda: self.sitting.line != self._opened
        )
        self.act_coach, self.act_deal = self.coach.act, self.dealer.act
        self.act_file = self.files.act

    @property
    def game(self) -> Game:
        return self.sitting.game

    def begin(self, game: Game) -> None:
        """Put another game on the table."""
        self.sitting.start(game)
        self.dealer.follow(game)
        self.picked, self._opened, self.main_line = (), game, None

    def tell(self, news: str) -> None:
        """Show a line in the caption's place, until the game moves on."""
        self._news = (self.game, news)

    @property
    def news(self) -> str:
        game, news = self._news
        return news if game is self.game else ""

    def prompt(self) -> Prompt | None:
        """What a person is being asked, if anything."""
        if not self.sitting.can_move:
            return None
        return clicks_for(self.game.name).prompt(self.sitting.mover_view.state, self.picked)

    # Acts

    def act_spot(self, *words: str) -> None:
        prompt = self.prompt()
        if prompt is None:
            raise InputError("table.not-now", awaited=self.heading(None))
        state = self.sitting.mover_view.state
        meant = clicks_for(self.game.name).click(state, self.picked, " ".join(words))
        if meant is None:
            rule = rules[prompt.rule]
            raise InputError("table.no-move", rule=rule.cite(), text=rule.text)
        if isinstance(meant, Move):
            self.act_play(meant)
        else:
            self.picked = meant

    def act_play(self, *words: str) -> None:
        if self.prompt():
            self.sitting.play(" ".join(words))
            self.picked = ()

    def act_clear(self) -> None:
        self.picked = ()

    def act_uncover(self) -> None:
        if self.sitting.is_covered:
            self.sitting.uncovered = self.game.to_move

    def act_next(self) -> None:
        try:
            if self.is_running:
                self.sitting.advance()
        except Exception as fault:  # A user's bot can fail in any way.
            self.pace = "manual"
            raise InputError("table.bot-failed", who=self.game.to_move, fault=fault) from fault

    def act_skip(self) -> None:
        while self.is_running:
            self.act_next()

    def act_pace(self, pace: str) -> None:
        self.pace = pace

    def act_undo(self) -> None:
        self._go_to(self.sitting.undone())

    def act_redo(self) -> None:
        self._go_to(self.sitting.redone())

    def _go_to(self, game: Game | None) -> None:
        if game:
            self.sitting.go_to(game)
            self.picked = ()
            self.tell("")
            if not self.sitting.people:
                self.pace = "manual"  # The bots would at once play the move again.

    def act_follow(self) -> None:
        """Play the main line's later moves on this branch, as far as they are legal."""
        if self.main_line:
            line = replay_on(self.game, self.main_line.annotated_moves[self.game.move_count :])
            if line.kept:
                self.sitting.line = line.game
                self._go_to(line.game)
            self.tell(line.text)

    def act_compare(self) -> None:
        from boardgames.widgets.comparing import Comparison

        if self.main_line:
            self.open(Comparison(self.main_line, self.game))

    def act_steps(self) -> None:
        from boardgames.widgets.stepping import Stepper  # The stepper opens tables in its turn.

        if self._can_look_back:
            is_open = self.sitting.shows_all or self.game.is_over
            self.open(Stepper(self.game, start=-1, viewer=None if is_open else self.sitting.viewer))

    def on_idle(self) -> None:
        is_wanted = self.sitting.can_move or (self.game.is_over and not self.sitting.is_running)
        self.coach.on_idle(self.game if is_wanted else None, what_if=self.main_line is not None)

    # Showing

    @property
    def is_running(self) -> bool:
        return self.sitting.is_running

    @property
    def _can_look_back(self) -> bool:
        return self.sitting.shows_all or self.sitting.viewer is not None or self.game.is_over

    def render(self) -> Content:
        prompt = self.prompt()
        step, *earlier = islice(self.sitting.history(), LOG_LENGTH)
        spots = Spots(prompt.open if prompt else frozenset(), set(self.picked))
        picture = draw_table(step.table, earlier[0].table if earlier else None, spots)
        log = tag("ol", (tag("li", _captioned(each)) for each in (step, *earlier)), tabindex=0)
        return tag(
            "div",
            tag("div", picture.svg, class_="bg-board"),
            caption_box(self.error, self.caption(step)),
            self.prompt_box(prompt),
            self._controls(),
            self.extras(),
            self.coach.render(),
            controls.folded(say("table.log"), log, class_="bg-log"),
            controls.folded(say("table.settings"), self.dealer.render()),
            controls.folded(say("filebar.title"), self.files.render()),
            controls.folded(say("table.keys"), tag("p", say("table.keys-help"))),
            class_="bg-play",
        )

    def caption(self, step: Step) -> Content:
        note = self.sitting.shows_all and self.game.notes.get(step.move_number)
        return self.news or [_captioned(step), note and [" ", tag("i", note)]]

    def heading(self, prompt: Prompt | None) -> str:
        game, sitting = self.game, self.sitting
        if prompt:
            return prompt.text
        if sitting.is_covered:
            return say("table.covered", who=game.to_move)
        if not sitting.is_running:
            return say("table.over", winners=game.winners)
        who = sitting.step.table.to_move
        bot = say("table.bot-to-move", who=who) if who in sitting.bots else ""
        return f"{bot} {say('table.running' if PACES[self.pace] else 'table.paused')}".strip()

    def prompt_box(self, prompt: Prompt | None) -> Markup:
        heading = self.heading(prompt)
        if prompt:
            return asking(self.game.name, prompt)
        if self.sitting.is_covered:
            uncover = choice(say("table.uncover"), "uncover")
            return box(heading, say("table.look-away"), uncover)
        if self.sitting.is_running:
            return box(heading, rule_line(rules[self.sitting.step.rule]), None, "bg-running")
        scores = [say("table.score", who=who, score=n) for who, n in self.game.scores.items()]
        return box(heading, say("table.after", scores=scores), None)

    def _controls(self) -> Markup:
        is_running = self.is_running
        paces = {pace: say(f"table.pace.{pace}") for pace in PACES}
        return controls.bar(
            button(say("table.undo"), "undo", enabled=bool(self.sitting.undone()), data_keys="u"),
            button(say("table.redo"), "redo", enabled=bool(self.sitting.redone()), data_keys="r"),
            button(say("table.clear"), "clear", enabled=bool(self.picked), data_keys="Escape"),
            tag("span", self.help_button(), class_="bg-gap"),
            controls.select(say("table.pace.title"), "pace", paces, self.pace),
            button(
                say("table.next"),
                "next",
                enabled=is_running,
                data_keys="ArrowRight n",
                data_repeat=True,
                data_auto=is_running and PACES[self.pace],
            ),
            button(say("table.skip"), "skip", enabled=is_running, data_keys="s"),
        )

    def help_button(self) -> Content:
        return self.main_line is not None and button(say("table.compare"), "compare")

    def extras(self) -> Content:
        main = self.main_line
        return controls.bar(
            main is not None
            and button(
                say("table.follow"), "follow", enabled=self.game.move_count < main.move_count
            ),
            button(say("table.steps"), "steps", enabled=self._can_look_back),
        )

    def announcement(self) -> str:
        prompt = self.prompt()
        if prompt and self.picked:
            return f"{prompt.text} {prompt.detail}"
        return self.news or f"{self.sitting.step.text} {self.heading(prompt)}"

    def still(self) -> Content:
        return [
            draw_table(self.sitting.step.table).img(),
            tag("p", tag("b", self.heading(self.prompt())), " ", say("table.still")),
        ]

    def summary(self) -> str:
        return f"{self.game!r} {self.heading(self.prompt())}"


def _captioned(step: Step) -> Markup:
    return join(step.text, " ", tag("span", rules[step.rule].cite(), class_="bg-cited"))
