"""After a game: everyone's chance of winning as it went, and the moves where that turned."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import cycle, islice, pairwise
from math import hypot
from random import Random
from statistics import fmean
from threading import Event
from typing import TYPE_CHECKING, Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from boardgames.analysis.bots import derive_seed, read_seed
from boardgames.analysis.coach import pauser, win_share
from boardgames.analysis.intervals import Estimate, share
from boardgames.analysis.search import CLEAR_LEAD, dealer, finish, look_ahead, standing
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.game import Game, check_game
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.ruleset import describe_move

if TYPE_CHECKING:
    import pandas as pd

Chances: TypeAlias = dict[str, Estimate]

_CHECKPOINTS = 24
_TURNING_POINTS = 3
_LEAST_RISE = 0.1
_PLAYOUTS = range(50, 300)
_PLAYOUT_MOVES = 12_000
"""The default number of playouts is this over the game's length, so long games take no longer."""


class TurningPoint(Struct, frozen=True):
    """A move, with any cards that it brought to light, after which `player` stood far better."""

    game_name: str
    move_number: int
    mover: str
    move: Move
    player: str
    before: Estimate
    after: Estimate
    ends_game: bool

    @property
    def is_clear(self) -> bool:
        """Whether the rise is more than the two estimates' errors could make."""
        errors = hypot(self.before.high - self.before.value, self.after.value - self.after.low)
        return self.after.value - self.before.value > errors

    @property
    def text(self) -> str:
        kind = "ended" if self.ends_game else "turned" if self.is_clear else "maybe-turned"
        return say(
            f"coach.review.{kind}",
            number=self.move_number,
            mover=self.mover,
            move=describe_move(self.game_name, self.move),
            who=self.player,
            before=self.before.value,
            after=self.after.value,
        )


@dataclass(frozen=True, repr=False)
class Review:
    game: Game
    player: str | None
    """Whose view the chances rest on. With None, each player's view has an equal part."""
    playouts: int
    by_move: dict[int, Chances]
    turning_points: tuple[TurningPoint, ...]

    @property
    def chances(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [
            (number, player, chance.value, chance.low, chance.high)
            for number, chances in self.by_move.items()
            for player, chance in chances.items()
        ]
        return pd.DataFrame(rows, columns=["move", "player", "win", "low", "high"])

    @property
    def method(self) -> str:
        key = "coach.review.method-all" if self.player is None else "coach.review.method-one"
        return say(key, playouts=self.playouts, who=self.player)

    def __repr__(self) -> str:
        return "\n".join(point.text for point in self.turning_points) or say("coach.review.steady")


def review(
    game: Game,
    player: str | None = None,
    *,
    playouts: int | None = None,
    seed: int = 0,
    stop: Event | None = None,
) -> Review:
    """The chances at each moment, from what could be seen then. Setting `stop` cancels."""
    if not check_game(game).is_over:
        raise InputError("coach.review.not-over")
    if player is not None:
        player = Field(player, "player").choice(game.players)
    length = game.move_count
    usual = min(max(_PLAYOUT_MOVES // (length + 1), _PLAYOUTS.start), _PLAYOUTS.stop)
    count = Field(playouts, "playouts").default(usual).integer(2)
    eyes = game.players if player is None else (player,)
    judge = _Judge(game, eyes, Random(derive_seed("review", read_seed(seed))), pauser(stop))
    # Quick, rough playouts suggest where to look. The largest of many rough swings is partly
    # noise, so each is measured afresh before it is reported.
    standings = [judge.standings(number, 1 + count // 5) for number in range(length + 1)]
    rises = [
        max((after[name] - before[name], number, name) for name in game.players)
        for number, (before, after) in enumerate(pairwise(standings), 1)
    ]
    suspects = sorted((number, name) for _, number, name in nlargest(_TURNING_POINTS, rises))
    effort = {length * step // _CHECKPOINTS: count for step in range(_CHECKPOINTS + 1)}
    effort |= {number - back: 3 * count for number, _ in suspects for back in (0, 1)}
    by_move = {number: judge.chances(number, effort[number]) for number in sorted(effort)}
    points = []
    for number, name in suspects:
        before, after = by_move[number - 1][name], by_move[number][name]
        if after.value - before.value >= _LEAST_RISE and (mover := game.at(number - 1).to_move):
            move, is_last = game.moves[number - 1], number == length
            points.append(
                TurningPoint(game.name, number, mover, move, name, before, after, is_last)
            )
    return Review(game, player, count, by_move, tuple(points))


@dataclass
class _Judge:
    """Weighs any moment of a game, from the views that `eyes` had then."""

    game: Game
    eyes: Sequence[str]
    rng: Random
    pause: Callable[[], None]

    def _deals(self, number: int, count: int) -> Iterator[Any]:
        moment = self.game.at(number)
        if moment.is_over:
            yield moment.table.state
            return
        for deal in islice(cycle([dealer(moment.view(name)) for name in self.eyes]), count):
            self.pause()
            yield deal(self.rng)

    def standings(self, number: int, count: int) -> dict[str, float]:
        ruleset, players = self.game.ruleset, self.game.players
        ends = [look_ahead(ruleset, state, self.rng) for state in self._deals(number, count)]
        # A narrow lead counts for more as the end nears.
        lead = 1 + CLEAR_LEAD * (1 - number / (self.game.move_count + 1))
        return {name: fmean(standing(scores, name, lead) for scores in ends) for name in players}

    def chances(self, number: int, count: int) -> Chances:
        ruleset, states = self.game.ruleset, self._deals(number, count)
        ends = [win_share(ruleset, finish(ruleset, state, self.rng)) for state in states]
        found = {name: share(won.get(name, 0.0) for won in ends) for name in self.game.players}
        if number < self.game.move_count:
            return found
        return {name: replace(won, low=won.value, high=won.value) for name, won in found.items()}
