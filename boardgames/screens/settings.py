"""The table's settings: who holds each seat, the house rules, and a new deal."""

from collections.abc import Callable
from contextlib import suppress
from random import SystemRandom

from msgspec.structs import replace

from boardgames.analysis.bots import BOTS
from boardgames.core.branching import replay_on
from boardgames.core.fields import Field
from boardgames.core.game import Game, new_game, replay
from boardgames.core.language import say
from boardgames.core.rulebook import rules
from boardgames.core.setup import NAMES
from boardgames.core.spec import find_spec
from boardgames.draw.html import Content, tag
from boardgames.screens import controls
from boardgames.screens.live_game import LiveGame
from boardgames.screens.part import Part

PERSON, OWN_BOT = "person", "own"


class Settings(Part):
    verb = "deal"

    def __init__(self, live: LiveGame, begin: Callable[[Game], None]) -> None:
        """`begin` puts a new deal on the table."""
        super().__init__()
        self.live, self._begin = live, begin
        self._own_bots = {name: bot for name, bot in self.live.bots.items() if callable(bot)}
        self.follow(self.live.game)

    def follow(self, game: Game) -> None:
        """Show this game's deal in the fields."""
        self.seed, self.count = str(game.seed), len(game.players)

    def render(self) -> Content:
        game = self.live.game
        counts = {count: str(count) for count in game.ruleset.player_counts}
        switches = (
            controls.switch(
                rules[rule].title, f"deal rule {key}", game.rules[key] == on, title=rules[rule].text
            )
            for key, (_, on, rule) in find_spec(game.name).clicks().HOUSE_RULES.items()
        )
        return [
            controls.bar(
                (self._seat(*seat) for seat in enumerate(game.players)),
                controls.switch(say("table.open-hands"), "deal hands", self.live.open_hands),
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
        bot = self.live.bots.get(name, PERSON)
        has_own = callable(bot) or name in self._own_bots
        kinds = (PERSON, *BOTS, *([OWN_BOT] if has_own else []))
        options = {kind: say(f"table.seat.{kind}") for kind in kinds}
        chosen = OWN_BOT if callable(bot) else bot
        return controls.select(tag("b", name), f"deal seat {seat}", options, chosen)

    def do_seat(self, seat: str, kind: str) -> None:
        bots = self.live.bots
        for name in self.live.game.players[int(seat) :][:1]:  # The seat may have gone.
            if kind == PERSON:
                bots.pop(name, None)
            elif kind != OWN_BOT:
                bots[name] = Field(kind, "bot").choice(tuple(BOTS))
            elif name in self._own_bots:
                bots[name] = self._own_bots[name]
        self.live.picked = ()

    def do_hands(self, are_open: bool) -> None:
        self.live.open_hands = are_open

    def do_rule(self, key: str, is_on: bool) -> None:
        """Replay the game under the changed rule, asking first if a move would be lost."""
        game = self.live.game
        off, on, _ = find_spec(game.name).clicks().HOUSE_RULES[key]
        changed = Field(game.rules | {key: on if is_on else off}, "rules")
        start = replay(replace(game.setup, rules=game.ruleset.read_rules(changed, game.players)))
        line = replay_on(start, self.live.line.annotated_moves)

        def switch() -> None:
            self.live.line = line.game
            self.live.go_to(line.game.at(min(game.move_count, line.game.move_count)))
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
        game = self.live.game
        players = list(dict.fromkeys((*game.players, *NAMES)))[: self.count]
        dealt = new_game(game.name, players, seed, rules=game.rules)

        def begin() -> None:
            self._begin(dealt)
            self.news = say("table.dealt", seed=seed)

        self._confirm(self.live.line.move_count, begin, loses_position=bool(game.setup.position))

    def _confirm(
        self, lost: int, change: Callable[[], None], why: str = "", loses_position: bool = False
    ) -> None:
        if lost:
            self.confirm(f"{why} {say('table.loses-moves', count=lost)}".strip(), change)
        elif loses_position:
            self.confirm(say("table.loses-position"), change)
        else:
            change()


def first_game(game: Game | str, seed: int | None = None) -> Game:
    """The game itself, or a three-player deal of the game so named."""
    return game if isinstance(game, Game) else new_game(game, NAMES[:3], seed)


def against_bots(game: Game) -> dict[str, str]:
    """A bot in every seat but the first."""
    return dict.fromkeys(game.players[1:], "heuristic")
