"""Advice that is measured: each move is played out many times, from what the mover can see."""

from collections.abc import Iterable, Sequence
from random import Random
from threading import Event

from msgspec import Struct
from msgspec.structs import asdict

from boardgames.analysis.bots import derive_seed, play_out, read_seed
from boardgames.analysis.coach.playouts import (
    Effort,
    QuickRandom,
    among_experts,
    chance,
    expected_score,
    is_clearly_worse,
    play_each,
)
from boardgames.analysis.game_bots import Ending, bots_of
from boardgames.analysis.search import Slow, check_turn, complete, dealer, read_moves, shortlisting
from boardgames.analysis.statistics.intervals import Estimate
from boardgames.core import events
from boardgames.core.fields import Field
from boardgames.core.game import Game, check_game
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.table import View
from boardgames.core.variant import Variant

PLAYOUTS = 200
"""By default, intervals are as narrow as this many whole games would make them."""


class Option(Struct, frozen=True):
    """A move's chance of winning and its expected score, on average over the unseen cards."""

    move: Move
    win: Estimate
    score: Estimate
    is_close: bool
    """Whether it cannot be told from the best, comparing wins on the same deals."""
    reasons: tuple[events.Event, ...]
    is_estimated: bool
    """Whether its playouts stopped at an estimate of the ending."""

    @property
    def why(self) -> str:
        """What the move does, such as "wins the tie; keeps a Joker for stage F"."""
        return _in_words(self.reasons)


class WhatIf(Option, frozen=True):
    """Beside the average, what the move comes to with the cards as they really lie.

    `heuristic` plays that one game. It never changes, so a lesson can tell how the game ends.
    """

    deal_win: float
    deal_score: int


class Advice(Struct, frozen=True):
    game_name: str
    player: str
    options: tuple[Option, ...]
    """Best first."""
    playouts: int
    variant: Variant

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def is_clear(self) -> bool:
        return not any(option.is_close for option in self.options[1:])

    @property
    def verdict(self) -> str:
        names = [self.variant.describe(option.move) for option in self.options]
        wins = [option.win.value for option in self.options]
        if len(names) == 1:
            return say("coach.only", move=names[0], win=wins[0])
        if self.is_clear:
            return say("coach.clear", move=names[0], win=wins[0], other=names[1], next=wins[1])
        close = (name for name, option in zip(names, self.options, strict=True) if option.is_close)
        quoted = [say("coach.move", move=name) for name in close]
        return say("coach.close", moves=quoted, playouts=self.playouts)

    @property
    def method(self) -> str:
        return method(self.player, self.options, self.variant)

    def __repr__(self) -> str:
        lines = [say("coach.option", **asdict(option), why=option.why) for option in self.options]
        is_estimated = any(option.is_estimated for option in self.options)
        return "\n".join([*lines, self.verdict, *caveats(is_estimated, self.variant)])


def advise(
    view: View,
    *,
    top: int = 3,
    playouts: int | None = None,
    include: Iterable[str] = (),
    seed: int = 0,
    stop: Event | None = None,
) -> Advice:
    """The `top` moves for the player to move, and any in `include`. Setting `stop` cancels."""
    return complete(advising(view, top, playouts, include, seed), stop)


def advising(
    view: View, top: int = 3, playouts: int | None = None, also: Iterable[str] = (), seed: int = 0
) -> Slow[Advice]:
    check_turn(view)
    top, effort = Field(top, "top").integer(1), Effort.read(playouts, PLAYOUTS)
    asked, legal = read_moves(view, also), view.ruleset.legal_moves(view.state)
    rng = QuickRandom(derive_seed("coach", read_seed(seed)))
    bots = among_experts(bots_of(view.ruleset.name))
    budget = min(2 * effort.games, bots.search_budget)
    moves = yield from shortlisting(view, bots, legal, rng, budget, top)
    # The moves are measured on fresh deals, or the luck that chose them would flatter them.
    options = yield from _measure(view, list(dict.fromkeys([*moves, *asked])), effort, rng)
    ranked = tuple(sorted(options, key=lambda one: (one.win.value, one.score.value), reverse=True))
    return Advice(view.ruleset.name, view.player, ranked, ranked[0].win.n, view.variant)


def what_if(
    game: Game,
    moves: Iterable[str],
    *,
    playouts: int | None = None,
    seed: int = 0,
    stop: Event | None = None,
) -> tuple[WhatIf, ...]:
    """Each of these moves from `game`, in the order given: with hindsight, and without."""
    return complete(weighing(game, moves, playouts, seed), stop)


def weighing(
    game: Game, moves: Iterable[str], playouts: int | None = None, seed: int = 0
) -> Slow[tuple[WhatIf, ...]]:
    view = check_game(game).view(game.to_move or game.players[0])
    check_turn(view)
    effort, seed = Effort.read(playouts, PLAYOUTS), read_seed(seed)
    rng, found = QuickRandom(derive_seed("coach", seed)), []
    for option in (yield from _measure(view, read_moves(view, moves), effort, rng)):
        yield
        end = play_out(game.play(option.move), "heuristic", seed)
        win, score = (view.player in end.winners) / len(end.winners), end.scores[view.player]
        found.append(WhatIf(**asdict(option), deal_win=win, deal_score=score))
    return tuple(found)


def suggest(view: View) -> tuple[str, str]:
    """At once, with no playouts: the expert's move, and what it does."""
    expert, state = bots_of(view.ruleset.name).expert, view.state
    move = expert(state, view.ruleset.legal_moves(state), Random(len(view.events)))
    return move, explain(view, move)


def explain(view: View, move: Move) -> str:
    return _in_words(bots_of(view.ruleset.name).reasons(view.state, move))


def method(player: str, options: Sequence[Option], variant: Variant) -> str:
    words = say("coach.method", who=player, playouts=options[0].win.n)
    return " ".join([words, *caveats(any(option.is_estimated for option in options), variant)])


def caveats(is_estimated: bool, variant: Variant) -> list[str]:
    """What the intervals leave out. It goes wherever they go."""
    applies = {"coach.estimated": is_estimated, "coach.untrained": variant.changes}
    return [say(key) for key, holds in applies.items() if holds]


def _in_words(reasons: Iterable[events.Event]) -> str:
    return say("coach.between").join(reason.text for reason in reasons) or say("coach.no-reason")


def _measure(view: View, moves: Sequence[Move], effort: Effort, rng: Random) -> Slow[list[Option]]:
    deal, ruleset, player = dealer(view), view.ruleset, view.player
    endings: list[list[Ending]] = [[] for _ in moves]
    while not all(effort.is_met(ends, [player], scores=True) for ends in endings):
        yield from play_each(ruleset, deal(rng), zip(moves, endings, strict=True), rng)
    best = max(endings, key=lambda ends: sum(end.wins[player] for end in ends), default=[])
    return [
        Option(
            move,
            chance(ends, player),
            expected_score(ends, player),
            not is_clearly_worse(ends, best, player),
            tuple(bots_of(ruleset.name).reasons(view.state, move)),
            any(end.doubt for end in ends),
        )
        for move, ends in zip(moves, endings, strict=True)
    ]
