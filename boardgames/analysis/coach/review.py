"""After a game: everyone's chance of winning as it went, where that turned, and what cost most."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle, pairwise
from math import hypot
from random import Random
from threading import Event
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from msgspec import Struct

from boardgames.analysis.bots import derive_seed, read_seed
from boardgames.analysis.coach.advice import caveats
from boardgames.analysis.coach.mistakes import Mistake, costliest
from boardgames.analysis.coach.playouts import Effort, QuickRandom, chance, play_on
from boardgames.analysis.game_bots import Ending
from boardgames.analysis.search import Slow, complete, dealer
from boardgames.analysis.statistics.intervals import Estimate
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.game import Game, check_game
from boardgames.core.language import say
from boardgames.core.moves import Move

if TYPE_CHECKING:
    import pandas as pd

Chances: TypeAlias = dict[str, Estimate]

_CHECKPOINTS = 24
_TURNING_POINTS = 3
_LEAST_RISE = 0.1
_LONGEST_SWING = 4
"""In checkpoints."""
_PRICE_OF_LENGTH = 0.03
"""A swing takes in one more checkpoint only if that adds so much to it."""
_MOST_OF_A_RISE = 0.75
_IDLE = 0.02
_MOVES_NAMED = 4
_KEY_MOVES = 3
_LEAST_KEY_SHARE = 0.2
"""Of a swing's rise, for a move to be named beside the one that made most of it."""
_PLAYOUTS = range(50, 300)
_PLAYOUT_MOVES = 12_000
"""The default number of playouts is this over the game's length, so long games take no longer."""


def _is_clear(before: Estimate, after: Estimate) -> bool:
    return after.value - before.value > hypot(before.high - before.value, after.value - after.low)


class TurningPoint(Struct, frozen=True):
    """Moves in a row, with any cards that they brought to light, that left `player` far better off.

    `move_number`, `mover` and `move` are those of the last.
    """

    game: Game
    """As it stood after them."""
    first_move: int
    player: str
    before: Estimate
    after: Estimate
    key_moves: tuple[int, ...]
    """The numbers of the few moves at which the chance rose most. Of a short run, all."""

    @property
    def move_number(self) -> int:
        return self.game.move_count

    @property
    def mover(self) -> str:
        return str(self.game.at(-1).to_move)

    @property
    def move(self) -> Move:
        return self.game.moves[-1]

    @property
    def ends_game(self) -> bool:
        return self.game.is_over

    @property
    def is_clear(self) -> bool:
        """Whether the rise is more than the two estimates' errors could make."""
        return _is_clear(self.before, self.after)

    @property
    def text(self) -> str:
        kind = "ended" if self.ends_game else "turned" if self.is_clear else "maybe-turned"
        before, after = self.before.value, self.after.value
        first, last = self.first_move, self.move_number
        is_long = last - first >= _MOVES_NAMED
        moves = [self._name(number, is_long) for number in self.key_moves]
        span = "stretch" if is_long else "one-move" if first == last else "few-moves"
        when = say(f"coach.review.{span}", first=first, last=last, moves=moves)
        told = say(f"coach.review.{kind}", when=when, who=self.player, before=before, after=after)
        return say("coach.review.above-all", told=told, moves=moves) if is_long else told

    def _name(self, number: int, with_place: bool) -> str:
        moment = self.game.at(number - 1)
        move, headings = moment.variant.describe(self.game.moves[number - 1]), moment.table.headings
        place = say("common.list.comma").join(dict.fromkeys([headings[0], headings[-1]]))
        key = "coach.review.key-move" if with_place else "coach.review.play"
        return say(key, mover=moment.to_move, move=move, number=number, place=place)

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True, repr=False)
class Review:
    game: Game
    player: str | None
    """Whose view the chances rest on. With None, each player's view has an equal part."""
    playouts: int
    """The fewest behind any point."""
    by_move: dict[int, Chances]
    turning_points: tuple[TurningPoint, ...]
    costliest: tuple[Mistake, ...]
    """Of `player`'s moves, or of anyone's. The worst is first."""
    is_estimated: bool
    """Whether any playout stopped at an estimate of the ending."""

    @property
    def chances(self) -> "pd.DataFrame":
        import pandas as pd

        rows = [
            (number, player, win.value, win.low, win.high)
            for number, chances in self.by_move.items()
            for player, win in chances.items()
        ]
        return pd.DataFrame(rows, columns=["move", "player", "win", "low", "high"])

    @property
    def swings(self) -> list[str]:
        return [point.text for point in self.turning_points] or [say("coach.review.steady")]

    @property
    def slips(self) -> list[str]:
        none = "coach.review.no-mistakes" if self.player is None else "coach.review.no-own-mistakes"
        return [mistake.text for mistake in self.costliest] or [say(none, who=self.player)]

    @property
    def method(self) -> str:
        key = "coach.review.method-all" if self.player is None else "coach.review.method-one"
        words = say(key, playouts=self.playouts, who=self.player)
        return " ".join([words, *caveats(self.is_estimated, self.game.variant)])

    def __repr__(self) -> str:
        return "\n".join(
            [*self.swings, *self.slips, *caveats(self.is_estimated, self.game.variant)]
        )


def review(
    game: Game,
    player: str | None = None,
    *,
    playouts: int | None = None,
    seed: int = 0,
    stop: Event | None = None,
) -> Review:
    """The chances at each moment, from what could be seen then. Setting `stop` cancels."""
    return complete(reviewing(game, player, playouts, seed), stop)


def reviewing(
    game: Game, player: str | None = None, playouts: int | None = None, seed: int = 0
) -> Slow[Review]:
    if not check_game(game).is_over:
        raise InputError("coach.review.not-over")
    if player is not None:
        player = Field(player, "player").choice(game.players)
    length = game.move_count
    usual = min(max(_PLAYOUT_MOVES // (length + 1), _PLAYOUTS.start), _PLAYOUTS.stop)
    effort = Effort.read(playouts, usual)
    eyes = game.players if player is None else (player,)
    judge = _Judge(game, eyes, effort, QuickRandom(derive_seed("review", read_seed(seed))))
    last = max(length - 1, 0)
    checkpoints = sorted({last * step // _CHECKPOINTS for step in range(_CHECKPOINTS + 1)})
    yield from judge.visit(*checkpoints, length)
    swings = []
    for swing in _largest_swings(checkpoints, judge):
        swings.append((yield from _narrowed(swing, judge)))
    ending = max((_Swing(last, length, name) for name in game.players), key=judge.rise)
    swings = sorted([*swings, ending] if judge.rise(ending) >= _LEAST_RISE else swings)
    # The largest of many swings is partly noise, so each is measured afresh before it is reported.
    for number in sorted({number for swing in swings for number in swing[:2]}):
        yield from judge.measure(number, Effort(3 * effort.games, effort.is_exact))
    by_move = dict(sorted(judge.chances.items()))
    fewest = min((by_move[n][eyes[0]].n for n in by_move if n < length), default=effort.games)
    mistakes = yield from costliest(game, eyes, effort, judge.rng)
    points = []
    for swing in (swing for swing in swings if judge.rise(swing) >= _LEAST_RISE):
        start, end, name = swing
        moves = yield from _key_moves(swing, judge)
        before, after = judge[start][name], judge[end][name]
        points.append(TurningPoint(game.at(end), start + 1, name, before, after, moves))
    return Review(game, player, fewest, by_move, tuple(points), mistakes, judge.has_estimated)


class _Swing(NamedTuple):
    """Between two moments, each named by the number of moves played."""

    start: int
    end: int
    player: str


@dataclass
class _Judge:
    """Weighs any moment of a game, from the views that `eyes` had then."""

    game: Game
    eyes: Sequence[str]
    effort: Effort
    rng: Random
    chances: dict[int, Chances] = field(default_factory=dict)
    has_estimated: bool = False

    def __getitem__(self, number: int) -> Chances:
        return self.chances[number]

    def visit(self, *numbers: int) -> Slow[None]:
        for number in numbers:
            if number not in self.chances:
                yield from self.measure(number, self.effort)

    def rise(self, swing: _Swing) -> float:
        return self[swing.end][swing.player].value - self[swing.start][swing.player].value

    def measure(self, number: int, effort: Effort) -> Slow[None]:
        moment, players = self.game.at(number), self.game.players
        if moment.is_over:
            wins = (yield from play_on(moment.ruleset, moment.table.state, self.rng)).wins
            self.chances[number] = {name: Estimate(win, win, win, 1) for name, win in wins.items()}
            return
        dealers = cycle([dealer(moment.view(name)) for name in self.eyes])
        ends: list[Ending] = []
        while not effort.is_met(ends, players, scores=False):
            ends.append((yield from play_on(moment.ruleset, next(dealers)(self.rng), self.rng)))
        self.has_estimated |= any(end.doubt for end in ends)
        self.chances[number] = {name: chance(ends, name) for name in players}


def _largest_swings(checkpoints: Sequence[int], judge: _Judge) -> list[_Swing]:
    """No two overlap."""
    merits = {
        swing: judge.rise(swing) - _PRICE_OF_LENGTH * extra
        for index, start in enumerate(checkpoints, 1)
        for extra, end in enumerate(checkpoints[index : index + _LONGEST_SWING])
        for swing in (_Swing(start, end, name) for name in judge.game.players)
        if judge.rise(swing) >= _LEAST_RISE
    }
    chosen: list[_Swing] = []
    for swing in sorted(merits, key=merits.__getitem__, reverse=True):
        if all(swing.end <= other.start or other.end <= swing.start for other in chosen):
            chosen.append(swing)
    return chosen[:_TURNING_POINTS]


def _narrowed(swing: _Swing, judge: _Judge) -> Slow[_Swing]:
    """Halved for as long as one half holds most of the rise, then trimmed of idle moves."""
    least = max(_MOST_OF_A_RISE * judge.rise(swing), _LEAST_RISE)
    while swing.end - swing.start > 1:
        middle = (swing.start + swing.end) // 2
        yield from judge.visit(middle)
        half = max(swing._replace(end=middle), swing._replace(start=middle), key=judge.rise)
        if judge.rise(half) < least:
            break
        swing = half
    while 1 < swing.end - swing.start <= _MOVES_NAMED + 2:
        yield from judge.visit(swing.end - 1, swing.start + 1)
        ends = swing._replace(end=swing.end - 1), swing._replace(start=swing.start + 1)
        if judge.rise(trimmed := max(ends, key=judge.rise)) < max(least, judge.rise(swing) - _IDLE):
            break
        swing = trimmed
    return swing


def _key_moves(swing: _Swing, judge: _Judge) -> Slow[tuple[int, ...]]:
    """Halve whichever part of a long swing rose most, until that part is one move. Then again."""
    if swing.end - swing.start <= _MOVES_NAMED:
        return tuple(range(swing.start + 1, swing.end + 1))
    known = sorted(number for number in judge.chances if swing.start <= number <= swing.end)
    parts = [_Swing(start, end, swing.player) for start, end in pairwise(known)]
    found: list[int] = []
    while parts and len(found) < _KEY_MOVES:
        parts.remove(part := max(parts, key=judge.rise))
        if found and judge.rise(part) < _LEAST_KEY_SHARE * judge.rise(swing):
            break
        start, end, name = part
        if end - start > 1:
            yield from judge.visit(middle := (start + end) // 2)
            parts += part._replace(end=middle), part._replace(start=middle)
        elif not found or _is_clear(judge[start][name], judge[end][name]):
            found.append(end)
    return tuple(sorted(found))
