"""After a game: everyone's chance of winning as it went, and the moves where that turned."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import hypot
from random import Random
from threading import Event
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from boardgames.analysis.bots import derive_seed
from boardgames.analysis.coach import pauser, win_share
from boardgames.analysis.intervals import Estimate, share
from boardgames.analysis.search import dealer, finish
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.wording import describe_move

if TYPE_CHECKING:
    import pandas as pd

Chances: TypeAlias = dict[str, Estimate]

_CHECKPOINTS = 40
_TURNING_POINTS = 3
_PLAYOUTS = range(60, 300)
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
    if not game.is_over:
        raise InputError("coach.review.not-over")
    if player is not None:
        player = Field(player, "player").choice(game.players)
    length, pause = game.move_count, pauser(stop)
    usual = min(max(_PLAYOUT_MOVES // (length + 1), _PLAYOUTS.start), _PLAYOUTS.stop)
    count = Field(playouts, "playouts").default(usual).integer(2)
    eyes = game.players if player is None else (player,)

    @cache
    def chances(number: int, afresh: bool = False) -> Chances:
        rng = Random(derive_seed("review", seed, afresh, number))
        return _chances(game.at(number), eyes, count * (3 if afresh else 1), rng, pause)

    numbers = sorted({length * step // _CHECKPOINTS for step in range(_CHECKPOINTS + 1)})
    by_move = {number: chances(number) for number in numbers}
    spans = sorted(pairwise(numbers), key=lambda span: -_rise(*map(chances, span))[0])
    points = []
    for first, last in sorted(spans[:_TURNING_POINTS]):
        _, riser = _rise(chances(first), chances(last))
        number = _steepest(first, last, riser, chances)
        # The largest of many noisy swings is partly noise, so it is measured again.
        before, after = chances(number - 1, True), chances(number, True)
        mover = game.at(number - 1).to_move
        if mover is not None and after[riser].value > before[riser].value:
            move, rise = game.moves[number - 1], (before[riser], after[riser])
            points.append(
                TurningPoint(game.name, number, mover, move, riser, *rise, number == length)
            )
            by_move |= {number - 1: before, number: after}
    return Review(game, player, count, dict(sorted(by_move.items())), tuple(points))


def _chances(
    game: Game, eyes: Sequence[str], playouts: int, rng: Random, pause: Callable[[], None]
) -> Chances:
    ruleset = game.ruleset
    if game.is_over:
        won = [win_share(ruleset, game.table.state).get(name, 0.0) for name in game.players]
        return {name: Estimate(w, w, w, 1) for name, w in zip(game.players, won, strict=True)}
    dealers = [dealer(game.view(name)) for name in eyes]
    outcomes = []
    for number in range(playouts):
        pause()
        state = dealers[number % len(dealers)](rng)
        outcomes.append(win_share(ruleset, finish(ruleset, state, rng)))
    return {name: share(won.get(name, 0.0) for won in outcomes) for name in game.players}


def _rise(before: Chances, after: Chances) -> tuple[float, str]:
    """The greatest gain in anyone's chance, and whose it is."""
    return max((after[name].value - before[name].value, name) for name in before)


def _steepest(first: int, last: int, player: str, chances: Callable[[int], Chances]) -> int:
    """Halve a span of moves, keeping the half in which the player gained more, down to one."""
    while last - first > 1:
        middle = (first + last) // 2
        start, between, end = (chances(number)[player].value for number in (first, middle, last))
        first, last = (first, middle) if between - start > end - between else (middle, last)
    return last
