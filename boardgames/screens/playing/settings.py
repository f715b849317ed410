"""The table's settings: who holds each seat, the house rules, and a new deal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from random import SystemRandom
from typing import Any

from msgspec.structs import replace

from boardgames.analysis.bots import BOTS
from boardgames.core.ask import ANSWERS
from boardgames.core.branching import replay_on
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.game import Game, new_game, replay
from boardgames.core.language import say
from boardgames.core.setup import NAMES
from boardgames.draw.html import Content, tag
from boardgames.screens.parts import controls, house_rules
from boardgames.screens.parts.control_group import ControlGroup
from boardgames.screens.playing.live_game import OWN_BOT, LiveGame, Seating

PERSON = "person"


class Settings(ControlGroup):
    verb = "deal"

    def __init__(self, live: LiveGame, begin: Callable[[Game], None]) -> None:
        """`begin` puts a new deal on the table."""
        super().__init__(lambda: (live.game, live.line, live.seating))
        self.live, self._begin = live, begin
        self.follow(self.live.game)

    def follow(self, game: Game) -> None:
        """Show this game's deal in the fields."""
        self.seed, self.count = str(game.seed), len(game.players)

    def render(self) -> Content:
        game = self.live.game
        counts = {count: str(count) for count in game.ruleset.player_counts}
        variant = game.variant
        return [
            controls.bar(
                (self._seat(*seat) for seat in enumerate(game.players)),
                controls.switch(say("table.open-hands"), "deal hands", self.live.open_hands),
            ),
            controls.bar(
                controls.select(say("table.players"), "deal count", counts, self.count),
                controls.entry(say("table.seed"), "deal seed", self.seed, size=11),
                controls.button(say("table.deal"), "deal again"),
                controls.button(say("table.shuffle"), "deal random"),
            ),
            self.notice(),
            controls.bar(
                tag("b", say("editor.house-rules")),
                controls.button(say("house.reset"), "deal printed", enabled=bool(variant.changes)),
            ),
            house_rules.form(
                game.ruleset.parameters,
                variant.values,
                len(game.players),
                lambda parameter: f"deal rule {parameter.key}",
            ),
        ]

    def _seat(self, seat: int, name: str) -> Content:
        kinds = (PERSON, *BOTS, *([OWN_BOT] if name in self.live.own_bots else []))
        options = {kind: say(f"table.seat.{kind}") for kind in kinds}
        chosen = self.live.seating.bots.get(name, PERSON)
        return controls.select(tag("b", name), f"deal seat {seat}", options, chosen)

    def act_seat(self, seat: str, kind: str) -> None:
        seating = self.live.seating
        for name in self.live.game.players[int(seat) :][:1]:  # The seat may have gone.
            bots = seating.bots | {name: Field(kind, "bot").choice((PERSON, OWN_BOT, *BOTS))}
            self._reseat(replace(seating, bots={n: b for n, b in bots.items() if b != PERSON}))

    def act_hands(self, are_open: bool) -> None:
        self._reseat(replace(self.live.seating, open_hands=are_open))

    def _reseat(self, seating: Seating) -> None:
        game = self.live.game
        if self.live.seating.hides_hands(game) and not seating.hides_hands(game):
            self.confirm(say("table.shows-hands"), lambda: self.live.seat(seating))
        else:
            self.live.seat(seating)

    def act_rule(self, key: str, *sent: Any) -> None:
        variant = self.live.game.variant
        for parameter in variant.ruleset.parameters:
            if parameter.key == key:  # Another game may have been loaded since the click.
                self._play_by({key: house_rules.chosen(parameter, variant.values[key], *sent)})

    def act_printed(self) -> None:
        self._play_by({each.parameter.key: each.printed for each in self.live.game.variant.changes})

    def _play_by(self, changes: dict[str, Any]) -> None:
        """Replay the game under changed rules, asking first if a move would be lost."""
        game = self.live.game
        with _in_plain_words():
            rules = game.ruleset.read_rules(Field(game.rules | changes, "rules"), game.players)
            start = replay(replace(game.setup, rules=rules, **ANSWERS))
        line = replay_on(start, self.live.line.annotated_moves)

        def switch() -> None:
            self.live.line = line.game
            self.live.made = min(self.live.made, line.kept)
            self.live.go_to(line.game.at(min(game.move_count, line.game.move_count)))
            self.news = say("table.rule-changed")

        self._confirm(len(line.dropped), switch, "" if self.live.has_secrets else line.text)

    def act_seed(self, seed: str) -> None:
        self.seed = seed.strip()

    def act_count(self, count: str) -> None:
        self.count = int(count)

    def act_random(self) -> None:
        self._deal(SystemRandom().randrange(1_000_000))

    def act_again(self) -> None:
        seed: str | int = self.seed
        with suppress(ValueError):
            seed = int(seed)
        self._deal(Field(seed, say("table.seed")).integer(-(2**63), 2**63 - 1))

    def _deal(self, seed: int) -> None:
        game = self.live.game
        players = list(dict.fromkeys((*game.players, *NAMES)))[: self.count]
        with _in_plain_words():
            dealt = new_game(game.name, players, seed, rules=game.rules)

        def begin() -> None:
            self._begin(dealt)
            self.news = say("table.dealt", seed=seed)

        self._confirm(self.live.line.move_count, begin, loses_position=bool(game.setup.position))

    def _confirm(
        self, lost: int, change: Callable[[], None], why: str = "", loses_position: bool = False
    ) -> None:
        """`lost` counts moves from the end of the line. The bots' own are not worth a question."""
        live = self.live
        if lost and live.line.move_count - lost < max(live.made, live.first.move_count):
            self.confirm(f"{why} {say('table.loses-moves', count=lost)}".strip(), change)
        elif loses_position:
            self.confirm(say("table.loses-position"), change)
        else:
            change()


@contextmanager
def _in_plain_words() -> Iterator[None]:
    """An objection names a key of a scenario file, which means nothing beside a switch."""
    try:
        yield
    except InputError as error:
        raise error.at("") from None


def first_game(game: Game | str, seed: int | None = None) -> Game:
    """The game itself, or a three-player deal of the game so named."""
    return game if isinstance(game, Game) else new_game(game, NAMES[:3], seed)


def against_bots(game: Game) -> dict[str, str]:
    """A bot in every seat but the first."""
    return dict.fromkeys(game.players[1:], "heuristic")
