"""A first game: the table, stopping to tell each rule just before it matters."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from boardgames.analysis.bots import Bot
from boardgames.analysis.coach.advice import suggest
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.rulebook import rules
from boardgames.core.spec import find_spec
from boardgames.core.table import Step
from boardgames.draw.art import draw_table
from boardgames.draw.html import Content, tag
from boardgames.draw.rules import rule_card, rule_line
from boardgames.screens.coaching.advice import suggested
from boardgames.screens.parts import controls, house_rules
from boardgames.screens.parts.work import convert
from boardgames.screens.playing.clicks import Prompt
from boardgames.screens.playing.live_game import LiveGame
from boardgames.screens.playing.played import WELCOME, Played
from boardgames.screens.playing.prompt_box import box, choice
from boardgames.screens.playing.table import TableScreen

FIRST_SEED = 7


class Guide(TableScreen):
    def __init__(self, game: Game, bots: Mapping[str, Bot | str]) -> None:
        super().__init__(game, bots)
        self.live.cursor.act_first()
        self.told: list[str] = []

    def arguments(self) -> dict[str, Any] | None:
        given = super().arguments()
        return given and {"game": given["game"], "bots": given["bots"]}

    @property
    def work(self) -> Played | None:
        played = super().work
        return played and replace(played, told=tuple(self.told))

    def resume(self, work: Any) -> None:
        super().resume(work)
        self.told = [*convert(work, Played).told]

    @property
    def lesson(self) -> str | None:
        return next(iter(self._due), None)

    @property
    def _due(self) -> list[str]:
        """The rules that must be told before play goes on, and first the welcome."""
        due = [WELCOME, self.live.step.rule]
        if self.live.can_move:
            due += _rules_needed(self.live)
        return [rule for rule in dict.fromkeys(due) if rule not in self.told]

    @property
    def is_running(self) -> bool:
        return super().is_running and not self.lesson

    def prompt(self) -> Prompt | None:
        return None if self.lesson else super().prompt()

    def act_learn(self) -> None:
        if self.lesson:
            self.told.append(self.lesson)

    def act_known(self) -> None:
        self.told += self._due

    def act_suggest(self) -> None:
        if self.prompt():
            self.tell(suggested(self.game))

    def act_accept(self) -> None:
        if self.news:
            self.act_play(suggest(self.game.view(str(self.game.to_move)))[0])

    def caption(self, step: Step) -> Content:
        accept = controls.button(say("guide.accept"), "accept", data_keys="p")
        return [super().caption(step), self.news and [" ", accept]]

    def heading(self, prompt: Prompt | None) -> str:
        return say("guide.read-first") if self.lesson else super().heading(prompt)

    def prompt_box(self, prompt: Prompt | None) -> Markup:
        if self.lesson is None:
            return super().prompt_box(prompt)
        if self.lesson == WELCOME:
            goal = controls.folded(say("guide.goal"), self._goal)
            return box(
                None, [self._welcome(), goal], choice(say("guide.begin"), "learn"), "bg-lesson"
            )
        told = [tag("mark", say("guide.new")), " ", rule_line(self.game.variant.rule(self.lesson))]
        skip = len(self._due) > 1 and choice(
            say("guide.known", count=len(self._due)), "known", 2, False
        )
        return box(None, told, [choice(say("guide.got-it"), "learn"), skip], "bg-lesson")

    @property
    def _goal(self) -> str:
        return say(f"{self.game.name}.about.goal")

    def _welcome(self) -> Content:
        you = self.live.people and say("guide.you", who=self.live.people)
        return [tag("b", you), " ", say("guide.welcome")]

    def help_button(self) -> Content:
        return controls.button(
            say("guide.suggest"), "suggest", enabled=bool(self.prompt()), data_keys="h"
        )

    def extras(self) -> Content:
        learned = [self.game.variant.rule(rule) for rule in self.told if rule in rules]
        title = say("guide.learned", count=len(learned))
        return [super().extras(), controls.folded(title, rule_card(*learned))]

    def announcement(self) -> str:
        if self.lesson is None:
            return super().announcement()
        if self.lesson == WELCOME:
            return f"{self._goal} {say('guide.welcome')}"
        return f"{self.live.step.text} {self.game.variant.rule(self.lesson)!r}"

    def still(self) -> Content:
        return [
            house_rules.mark(self.game.variant),
            draw_table(self.live.seen(self.live.steps[-1]).table).still(),
            tag("p", self._goal, " ", self._welcome()),
            controls.live_only(say("table.still")),
        ]

    def summary(self) -> str:
        return f"{self.game!r} {say('guide.you', who=self.live.people)}"


def _rules_needed(live: LiveGame) -> list[str]:
    return list(find_spec(live.game.name).clicks().rules_needed(live.mover_view.state))
