"""A problem, and dealing one on any topic of any game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import TypeAlias

from boardgames.core.errors import IllegalMove
from boardgames.core.events import Event
from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.ruleset import describe_move
from boardgames.core.setup import NAMES
from boardgames.core.spec import find_spec
from boardgames.core.table import Table

Reason: TypeAlias = Event | IllegalMove


@dataclass(frozen=True)
class Option:
    label: str
    is_right: bool
    why: tuple[Reason, ...] = ()
    """What is wrong with this choice in particular."""


@dataclass(frozen=True)
class Problem:
    """Answered by picking one of `options` or, when there are none, by giving `number`."""

    game: Game
    question: str
    working: tuple[Reason, ...]
    outcome: Table
    options: tuple[Option, ...] = ()
    number: int = 0
    remark: str = ""
    """A conclusion that no single event states."""
    shown: Table | None = None
    """The table to ask about, when the game's own would give the answer away."""
    rules: tuple[str, ...] = ()

    @property
    def table(self) -> Table:
        return self.shown or self.game.table

    @property
    def answer(self) -> str:
        return next((option.label for option in self.options if option.is_right), str(self.number))


Topic: TypeAlias = Callable[[Random], Problem | None]
"""Deals a problem, or None when the deal makes a dull one and should be tried again."""
Topics: TypeAlias = Mapping[str, tuple[Topic, tuple[str, ...]]]
"""By name, each topic's dealer and the rules that it turns on."""


def topics(game: str) -> Topics:
    return find_spec(game).problems()


def deal_problem(game: str, topic: str | None = None, seed: int = 1) -> Problem:
    """With no topic, successive seeds go through the topics in turn."""
    known, seed = topics(game), Field(seed, "seed").integer()
    names = list(known)
    topic = Field(topic, "topic").default(names[(seed - 1) % len(names)]).choice(names)
    (deal, rules), rng = known[topic], Random(seed)
    while (problem := deal(rng)) is None:
        pass
    return replace(problem, rules=rules)


def cast(rng: Random, counts: Iterable[int] = (3,)) -> list[str]:
    return list(NAMES[: rng.choice(list(counts))])


def new_seed(rng: Random) -> int:
    return rng.randrange(2**32)


def events_since(before: Game, after: Game) -> tuple[Event, ...]:
    return after.events[len(before.events) :]


def name_options(players: Iterable[str], right: str | None) -> tuple[Option, ...]:
    return tuple(Option(name, name == right) for name in players)


def which_is_legal(game: Game, moves: Iterable[str], rng: Random, key: str) -> Problem | None:
    """One of `moves` that the engine accepts, among up to three that it refuses."""
    legal, refused = [], {}
    shuffled = list(moves)
    rng.shuffle(shuffled)
    for move in shuffled:
        try:
            legal.append((move, game.play(move)))
        except IllegalMove as refusal:
            refused[refusal.reason] = Option(describe_move(game.name, move), False, (refusal,))
    if not legal or len(refused) < 2:
        return None
    (move, after), wrong = legal[0], list(refused.values())[:3]
    options = [Option(describe_move(game.name, move), True), *wrong]
    rng.shuffle(options)
    step = after.last_steps[0]
    working = (step.event, *(option.why[0] for option in options if option.why))
    return Problem(game, say(key, who=game.to_move), working, step.table, tuple(options))
