"""The moves of a finished game that cost their players most, judged on what they could see."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from boardgames.analysis.coach.advice import explain
from boardgames.analysis.coach.playouts import Effort, is_clearly_worse, play_each, shortfall
from boardgames.analysis.game_bots import Ending, bots_of
from boardgames.analysis.search import Slow, dealer
from boardgames.analysis.statistics.intervals import Estimate
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.moves import Move

_FINALISTS = 4
_REPORTED = 3
_LEAST_GAMES = 100


class Mistake(Struct, frozen=True):
    """`move` won less often than `better` would have, by `cost`."""

    game: Game
    """As it stood before the move."""
    move: Move
    better: Move
    cost: Estimate

    @property
    def move_number(self) -> int:
        return self.game.move_count + 1

    @property
    def mover(self) -> str:
        return str(self.game.to_move)

    @property
    def text(self) -> str:
        return say(
            "coach.review.mistake",
            number=self.move_number,
            who=self.mover,
            move=self.game.variant.describe(self.move),
            better=self.game.variant.describe(self.better),
            why=explain(self.game.view(self.mover), self.better),
            cost=100 * self.cost.value,
            low=100 * self.cost.low,
            high=100 * self.cost.high,
        )

    def __repr__(self) -> str:
        return self.text


class _Suspect:
    """A move that was played and another, tried on the same deals."""

    def __init__(self, game: Game, player: str, move: Move, other: Move) -> None:
        self.game, self.player, self.moves = game, player, (move, other)
        self._deal = dealer(game.view(player))
        self.ends: tuple[list[Ending], list[Ending]] = ([], [])

    def try_once(self, rng: Random) -> Slow[None]:
        endings = zip(self.moves, self.ends, strict=True)
        return play_each(self.game.ruleset, self._deal(rng), endings, rng)

    @property
    def cost(self) -> Estimate:
        return shortfall(*self.ends, self.player)


def costliest(
    game: Game, players: Sequence[str], effort: Effort, rng: Random
) -> Slow[tuple[Mistake, ...]]:
    """Of these players' moves that the expert would not have made."""
    suspects, expert = [], bots_of(game.name).expert
    for number, move in enumerate(game.moves):
        yield
        moment = game.at(number)
        if (player := str(moment.to_move)) in players:
            other = expert(moment.view(player).state, moment.legal_moves, rng)
            if other != move:
                suspects.append(_Suspect(moment, player, move, other))
    while len(suspects) > _FINALISTS:
        for suspect in suspects * max(2, effort.games // len(suspects)):
            yield from suspect.try_once(rng)
        suspects.sort(key=lambda suspect: suspect.cost.value, reverse=True)
        del suspects[max(_FINALISTS, len(suspects) // 4) :]
    careful = effort if effort.is_exact else Effort(max(effort.games, _LEAST_GAMES), False)
    mistakes = []
    for suspect in suspects:
        suspect.ends = ([], [])  # Fresh deals, or the luck that chose it would flatter it.
        while not careful.is_met(suspect.ends[0], [suspect.player], scores=False):
            yield from suspect.try_once(rng)
        if is_clearly_worse(*suspect.ends, suspect.player):
            mistakes.append(Mistake(suspect.game, *suspect.moves, suspect.cost))
    return tuple(sorted(mistakes, key=lambda found: found.cost.value, reverse=True)[:_REPORTED])
