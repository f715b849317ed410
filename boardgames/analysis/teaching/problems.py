"""Dealing a problem: a game between bots, stopped where a topic has a question to ask.

Problems teach the printed game, and the slips behind their wrong choices are slips about it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from boardgames.analysis.bots import Bot, bot_move, derive_seed
from boardgames.core.ask import Ask, Choice
from boardgames.core.fields import Field
from boardgames.core.game import Game, new_game, replay
from boardgames.core.setup import NAMES
from boardgames.core.spec import find_spec
from boardgames.core.table import Step

KINDS_OF_ANSWER = 3


class Askable(NamedTuple):
    """A question that could be asked. `at` and `until` are steps of `game`."""

    game: Game
    at: Step
    until: Step
    question: str
    answer: str
    choices: Sequence[Choice]
    """In the order to show, one of them right. Any more than the topic offers are left out."""
    kind: int | None = None
    """Alike answers have the same. Not needed if a choice's place says what it is."""
    viewer: str = ""
    show: tuple[str, ...] = ()


class Topic(NamedTuple):
    askables: Callable[[Game, Random], Iterable[Askable]]
    """What there is to ask at one position of a game."""
    choices: int = 3
    bots: tuple[Bot | str, ...] = ("heuristic", "heuristic", "random")
    """One for each player."""


Topics: TypeAlias = Mapping[str, Topic]


def topics(game: str) -> Topics:
    return find_spec(game).problems()


def deal_problem(game: str, topic: str | None = None, seed: int = 1) -> Game:
    """A game whose set-up asks a question. With no topic, seeds go through the topics in turn.

    The seed fixes the right choice's place and kind first, and play goes on until a question fits.
    So no habit pays, however lopsided the answers that a game throws up.
    """
    known, seed = topics(game), Field(seed, "seed").integer(-(2**63), 2**63)
    names = list(known)
    name = Field(topic, "topic").default(names[(seed - 1) % len(names)]).choice(names)
    askables, offered, bots = known[name]
    place = _unlike_its_neighbours(f"place {name}", seed, offered)
    kind = _unlike_its_neighbours("kind", seed, KINDS_OF_ANSWER)
    rng = Random(derive_seed(name, seed))
    return next(
        _pose(askable, choices)
        for position in _positions(game, bots, rng)
        for askable in askables(position, rng)
        if askable.kind is None or askable.kind % KINDS_OF_ANSWER == kind
        if (choices := _with_answer_at(place, askable.choices, offered, rng))
    )


def _unlike_its_neighbours(purpose: str, seed: int, options: int) -> int:
    """Even seeds draw freely, and an odd one avoids the two beside it."""
    beside = (seed - 1, seed + 1) if seed % 2 else ()
    taken = {_unlike_its_neighbours(purpose, other, options) for other in beside}
    free = [option for option in range(options) if option not in taken] or range(options)
    return free[derive_seed(purpose, seed) % len(free)]


def _positions(name: str, bots: Sequence[Bot | str], rng: Random) -> Iterator[Game]:
    """Of game after game, each from some way in, so that not all are openings."""
    while True:
        game = new_game(name, NAMES[: len(bots)], rng.randrange(2**32))
        seats = dict(zip(game.players, rng.sample(bots, len(bots)), strict=True))
        opening = rng.randrange(4, 24)
        while game.to_move:
            game = game.play(bot_move(game, seats[game.to_move], rng))
            if game.move_count >= opening:
                yield game


def _with_answer_at(
    place: int, choices: Sequence[Choice], offered: int, rng: Random
) -> tuple[Choice, ...]:
    """`offered` of the choices, in their order. Empty if the right one cannot come at `place`."""
    right = next(index for index, choice in enumerate(choices) if choice.right)
    before, after = range(right), range(right + 1, len(choices))
    if len(before) < place or len(after) < offered - 1 - place:
        return ()
    kept = [*rng.sample(before, place), right, *rng.sample(after, offered - 1 - place)]
    return tuple(choices[index] for index in sorted(kept))


def _pose(askable: Askable, choices: tuple[Choice, ...]) -> Game:
    game, steps = askable.game, askable.game.steps
    at = steps.index(askable.at)
    between = [step.event for step in steps[at + 1 : steps.index(askable.until, at + 1)]]
    taken = {name for event in between for name in (event.rule, event.key)}
    # A name finds the first step that bears it. With none, the rest of the stage is played out.
    until = next((n for n in (askable.until.rule, askable.until.event.key) if n not in taken), "")
    ask = Ask(choices, at, until, askable.viewer, askable.show)
    setup = replace(game.setup, question=askable.question, answer=askable.answer, ask=ask)
    return replay(setup, game.moves)


# For the topics


def number_choices(right: int, slips: Iterable[tuple[int, str]]) -> list[Choice]:
    """In rising order. A slip is a number and how one comes to it; the first for each counts."""
    reasons = {right: ""}
    for number, reason in slips:
        if number >= 0:
            reasons.setdefault(number, reason)
    return [Choice(str(n), right=n == right, reason=reasons[n]) for n in sorted(reasons)]


def name_choices(reasons: Mapping[str, str]) -> list[Choice]:
    """The name with no reason against it is right."""
    return [Choice(name, right=not reason, reason=reason) for name, reason in reasons.items()]


def move_choice(game: Game, move: str, right: bool = False, reason: str = "") -> Choice:
    return Choice(game.variant.describe(move), (str(move),), right, reason)
