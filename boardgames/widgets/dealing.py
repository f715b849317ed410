"""The table's settings: who holds each seat, the house rules, and a new deal."""

from collections.abc import Callable
from contextlib import suppress
from random import SystemRandom
from typing import TYPE_CHECKING

from msgspec.structs import replace

from boardgames.analysis.bots import BOTS
from boardgames.core.branching import replay_on
from boardgames.core.fields import Field
from boardgames.core.game import Game, new_game, replay
from boardgames.core.language import say
from boardgames.core.rulebook import rules
from boardgames.core.setup import NAMES
from boardgames.draw.html import Content, tag
from boardgames.widgets import controls
from boardgames.widgets.clicks import clicks_for
from boardgames.widgets.part import Part

if TYPE_CHECKING:
    from boardgames.widgets.playing import TableScreen

PERSON, OWN_BOT = "person", "own"


class Dealer(Part):
    verb = "deal"
    screen: "TableScreen"

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self.sitting = screen.sitting
        self._own_bots = {name: bot for name, bot in self.sitting.bots.items() if callable(bot)}
        self.follow(self.sitting.game)

    def follow(self, game: Game) -> None:
        """Show this game's deal in the fields."""
        self.seed, self.count = str(game.seed), len(game.players)

    def render(self) -> Content:
        game = self.sitting.game
        counts = {count: str(count) for count in game.ruleset.player_counts}
        switches = (
            controls.switch(
                rules[rule].title, f"deal rule {key}", game.rules[key] == on, title=rules[rule].text
            )
            for key, (_, on, rule) in clicks_for(game.name).HOUSE_RULES.items()
        )
        return [
            controls.bar(
                (self._seat(*seat) for seat in enumerate(game.players)),
                controls.switch(say("table.open-hands"), "deal hands", self.sitting.open_hands),
            ),
            controls.bar(switches),
            controls.bar(
                controls.select(say("table.players"), "deal count", counts, self.count),
                controls.entry(say("table.seed"), "deal seed", self.seed, size=11),
                controls.button(say("table.deal"), "deal again"),
                controls.button(say("table.shuffle"), "deal random"),
            ),
            self.notice(),
        ]

    def _seat(self, seat: int, name: str) -> Content:
        bot = self.sitting.bots.get(name, PERSON)
        has_own = callable(bot) or name in self._own_bots
        kinds = (PERSON, *BOTS, *([OWN_BOT] if has_own else []))
        options = {kind: say(f"table.seat.{kind}") for kind in kinds}
        chosen = OWN_BOT if callable(bot) else bot
        return controls.select(tag("b", name), f"deal seat {seat}", options, chosen)

    def do_seat(self, seat: str, kind: str) -> None:
        bots = self.sitting.bots
        for name in self.sitting.game.players[int(seat) :][:1]:  # The seat may have gone.
            if kind == PERSON:
                bots.pop(name, None)
            elif kind != OWN_BOT:
                bots[name] = Field(kind, "bot").choice(tuple(BOTS))
            elif name in self._own_bots:
                bots[name] = self._own_bots[name]
        self.screen.picked = ()

    def do_hands(self, are_open: bool) -> None:
        self.sitting.open_hands = are_open

    def do_rule(self, key: str, is_on: bool) -> None:
        """Replay the game under the changed rule, asking first if a move would be lost."""
        game = self.sitting.game
        off, on, _ = clicks_for(game.name).HOUSE_RULES[key]
        changed = Field(game.rules | {key: on if is_on else off}, "rules")
        start = replay(replace(game.setup, rules=game.ruleset.read_rules(changed, game.players)))
        line = replay_on(start, self.sitting.line.annotated_moves)

        def switch() -> None:
            self.sitting.line, self.screen.picked = line.game, ()
            self.sitting.go_to(line.game.at(min(game.move_count, line.game.move_count)))
            self.news = say("table.rule-changed")

        self._confirm(len(line.dropped), switch, line.text)

    def do_seed(self, seed: str) -> None:
        self.seed = seed.strip()

    def do_count(self, count: str) -> None:
        self.count = int(count)

    def do_random(self) -> None:
        self._deal(SystemRandom().randrange(1_000_000))

    def do_again(self) -> None:
        seed: str | int = self.seed
        with suppress(ValueError):
            seed = int(seed)
        self._deal(Field(seed, say("table.seed")).integer(-(2**63), 2**63 - 1))

    def _deal(self, seed: int) -> None:
        game = self.sitting.game
        players = list(dict.fromkeys((*game.players, *NAMES)))[: self.count]
        dealt = new_game(game.name, players, seed, rules=game.rules)

        def begin() -> None:
            self.screen.begin(dealt)
            self.news = say("table.dealt", seed=seed)

        self._confirm(self.sitting.line.move_count, begin, loses_position=bool(game.setup.position))

    def _confirm(
        self, lost: int, change: Callable[[], None], why: str = "", loses_position: bool = False
    ) -> None:
        if lost:
            self.ask(f"{why} {say('table.loses-moves', count=lost)}".strip(), change)
        elif loses_position:
            self.ask(say("table.loses-position"), change)
        else:
            change()


def first_game(game: Game | str, seed: int | None = None) -> Game:
    """The game itself, or a three-player deal of the game so named."""
    return game if isinstance(game, Game) else new_game(game, NAMES[:3], seed)


def against_bots(game: Game) -> dict[str, str]:
    """A bot in every seat but the first."""
    return dict.fromkeys(game.players[1:], "heuristic")
