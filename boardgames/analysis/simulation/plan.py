"""The plan of a simulation. Any game of it can be played alone, in any process, to the same end."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeAlias

from msgspec.structs import replace

from boardgames.analysis.bots import Bot, bot_name, derive_seed, find_bot, play_seats
from boardgames.analysis.user_code.watch import Watch
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, fold, quote, read_names
from boardgames.core.game import Game, new_game, replay
from boardgames.core.language import get_language, speaking
from boardgames.core.ruleset import find_ruleset
from boardgames.core.setup import NAMES, Setup

COLUMNS = ("game", "deal", "seat", "player", "bot", "score", "win", "moves", "seed")

Measure: TypeAlias = Callable[[Game, str], Mapping[str, Any]]
Row: TypeAlias = tuple[Any, ...]
"""A value for each of `COLUMNS`, then what `measure` gave, or None."""


class Games(Protocol):
    """Numbered games, each of which gives a row for each seat."""

    @property
    def seats(self) -> int: ...

    @property
    def functions(self) -> list[Callable[..., Any]]: ...

    def play(self, numbers: range, watch: Watch | None = None) -> list[Row]: ...


@dataclass(frozen=True)
class Plan:
    start: Setup | Game
    """A set-up is dealt afresh; a game is played on as it stands."""
    bots: tuple[tuple[str, Bot], ...]
    seed: int
    rotate: bool
    measure: Measure | None
    language: str = field(default_factory=get_language)

    @property
    def seats(self) -> int:
        return len(self.bots)

    @property
    def functions(self) -> list[Callable[..., Any]]:
        return [*(bot for _, bot in self.bots), *filter(None, [self.measure])]

    def play(self, numbers: range, watch: Watch | None = None) -> list[Row]:
        with speaking(self.language):
            return [row for number in numbers for row in self._play_one(number, watch)]

    def _play_one(self, number: int, watch: Watch | None) -> list[Row]:
        deal, shift = divmod(number, len(self.bots) if self.rotate else 1)
        bots, measure = self.bots[-shift:] + self.bots[:-shift], self.measure
        if watch:
            bots = tuple((name, watch.over(bot, name, number)) for name, bot in bots)
            measure = measure and watch.over(measure, "measure", number)
        game = play_seats(
            dealt(self.start, self.seed, deal), bots, derive_seed("game", self.seed, number)
        )
        scores, winners = game.scores, game.winners
        return [
            (
                *(number, deal, seat, player, bots[seat][0], scores[player]),
                (player in winners) / len(winners),
                *(game.move_count, game.seed),
                measure and _columns(measure(game, player)),
            )
            for seat, player in enumerate(game.players)
        ]


def dealt(start: Setup | Game, seed: int, deal: int) -> Game:
    """A run's deal of that number."""
    if isinstance(start, Game):
        return start
    return replay(replace(start, seed=derive_seed("deal", seed, deal)))


def _columns(found: object) -> dict[str, Any]:
    if not isinstance(found, Mapping) or any(column in COLUMNS for column in found):
        raise InputError("bots.bad-measure", value=quote(found), taken=COLUMNS).at("measure")
    return dict(found)


def name_bots(bots: Sequence[Bot | str] | Mapping[str, Bot | str]) -> tuple[tuple[str, Bot], ...]:
    """Copies of one bot share a name. Different bots never do."""
    if isinstance(bots, Mapping):
        names = read_names(Field(name, "bots") for name in bots)
        return tuple(zip(names, map(find_bot, bots.values()), strict=True))
    named: list[tuple[str, Bot]] = []
    for bot in (find_bot(each.value) for each in Field(bots, "bots").items()):
        name, copies = bot_name(bot), 1
        while any(name == taken and bot != other for taken, other in named):
            copies += 1
            name = f"{bot_name(bot)} {copies}"
        named.append((name, bot))
    return tuple(named)


def read_start(
    name: str,
    seats: int,
    players: Sequence[str] | None,
    start: Game | Mapping[str, Any] | None,
    rules: Mapping[str, Any] | None,
) -> Setup | Game:
    """Check what every game will start from, before any is played."""
    counts = find_ruleset(name).player_counts
    if seats not in counts:
        raise Field(seats, "bots").error(
            "input.player-count", game=name, low=counts[0], high=counts[-1], n=seats
        )
    if isinstance(start, Game):
        if start.name != name:
            raise InputError("bots.other-game", found=start.name, wanted=name).at("start")
        if players is not None and (
            not isinstance(players, Iterable) or tuple(players) != start.players
        ):
            raise InputError("bots.other-players", names=start.players).at("players")
        changes = Field(rules, "rules").table(tuple(start.rules | start.variant.values))
        rules = start.rules | {key: new.value for key, new in changes.items() if new.given}
        first = new_game(name, start.players, start.seed, start.setup.position, rules)
        first = first.play(*start.moves)
    elif start is None or isinstance(start, Mapping):
        names = _names(start or {}, seats) if players is None else players
        first = new_game(name, names, 0, start, rules)
    else:
        raise InputError("bots.bad-start", value=quote(start)).at("start")
    if len(first.players) != seats:
        raise InputError("bots.one-each", bots=seats, players=len(first.players)).at("bots")
    return first if isinstance(start, Game) else first.setup


def _names(position: Mapping[str, Any], seats: int) -> Sequence[str]:
    """The usual names, unless the position has its own: those then sit first, in its order."""
    listed = position.get("players")
    named = [str(name) for name in listed] if isinstance(listed, Mapping) else []
    named = [name for name in named if fold(name) != "neutral"]
    if set(named) <= set(NAMES[:seats]):
        return NAMES[:seats]
    return [*named, *(name for name in NAMES if name not in named)][: max(seats, len(named))]
