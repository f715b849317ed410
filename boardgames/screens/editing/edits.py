"""A position being edited: the game it came from, and the edits made so far.

An edit gives a new value to a path such as `players.0.coins`. Edits are always applied afresh to
the original, so taking one back restores every card, and an impossible one can be told apart.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol, TypeVar

from msgspec import structs

from boardgames.core.ask import ANSWERS, Ask
from boardgames.core.branching import Line, replay_on
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.game import Game, replay
from boardgames.core.setup import TEXTS, Setup
from boardgames.core.table import Step

Values = dict[str, Any]
_Piece = TypeVar("_Piece")


class Packing(Protocol):
    def unpack(self, position: Values, rules: Values) -> Values:
        """From a `[position]` and its rules to the values that the fields edit."""

    def pack(self, values: Values, original: Values) -> tuple[Values, Values]: ...


def restock(pile: Sequence[_Piece], wanted: Counter[_Piece]) -> list[_Piece]:
    """Make a pile hold the `wanted` pieces, while all that can keep their depth do so.

    The deepest copies leave. Their places go to the pieces that come back, or else to the
    bottom ones.
    """
    leaving = Counter(pile) - wanted
    places = [*pile, *(wanted - Counter(pile)).elements()]
    for depth in reversed(range(len(pile))):
        if leaving[pile[depth]]:
            leaving[pile[depth]] -= 1
            places[depth] = places[-1]
            places.pop()
    return places


def locate(values: Values, path: str) -> tuple[Any, Any]:
    """The container and the key that a path leads to."""
    holder: Any = {"": values}
    key: Any = ""
    for part in path.split("."):
        holder = holder[key]
        key = int(part) if isinstance(holder, list) else part
    return holder, key


def starting_points(game: Game) -> dict[int, Step]:
    """Each step that begins a turn or a stage, by the number of moves before it."""
    position = game.ruleset.position
    return {step.move_number: step for step in game.steps if position(step.table.state)}


@dataclass(frozen=True)
class EditedPosition:
    source: Game
    packing: Packing
    origin: int
    """How many of the source's moves lead up to the position."""
    edits: Mapping[str, Any] = field(default_factory=dict)
    """Oldest first."""
    keeps_answers: bool = False
    """Whether the source's answers and notes stay, though they were written for its position."""

    @cached_property
    def _original(self) -> Values:
        game = self.source.at(self.origin)
        position = game.position()
        return {
            **self.packing.unpack(position, game.variant.values | game.rules),
            **{key: getattr(game.setup, key) for key in TEXTS},
            "ask": game.setup.ask and game.setup.ask.to_dict(),
        }

    def with_edit(self, path: str, value: Any) -> "EditedPosition":
        edits = {other: old for other, old in self.edits.items() if other != path}
        holder, key = locate(self._original, path)
        is_as_it_was = value == holder[key] and not (path in ANSWERS and self.is_outdated)
        return replace(self, edits=edits if is_as_it_was else {**edits, path: value})

    @cached_property
    def values(self) -> Values:
        """With every edit, possible or not."""
        return self._values(self.edits)

    def _values(self, edits: Mapping[str, Any]) -> Values:
        values = deepcopy(self._original)
        for path, value in edits.items():
            holder, key = locate(values, path)
            holder[key] = deepcopy(value)
        if not self.keeps_answers:
            rewritten = {path.partition(".")[0] for path in edits}
            is_elsewhere = self.origin or self._moves_pieces(values)
            stale = ANSWERS if is_elsewhere else ["answer"] * self._asks_anew(values)
            values |= {key: ANSWERS[key] for key in stale if key not in rewritten}
        return values

    def _asks_anew(self, values: Values) -> bool:
        return self._original["question"] not in ("", values["question"])

    def _moves_pieces(self, values: Values) -> bool:
        original = self._original
        return self.packing.pack(values, original) != self.packing.pack(original, original)

    @cached_property
    def is_outdated(self) -> bool:
        """Whether the source has an answer or a note that these edits may have made untrue."""
        has_answer = any(self._original[key] for key in ANSWERS)
        has_note = any(number > self.origin for number in self.source.notes)
        if self._moves_pieces(self.values):
            return has_answer or has_note
        if self._asks_anew(self.values) and (self._original["answer"] or has_note):
            return True
        return has_answer and self.origin > 0 and self.is_changed

    def _setup(self, edits: Mapping[str, Any]) -> Setup:
        values, source = self._values(edits), self.source
        position, rules = self.packing.pack(values, self._original)
        setup = Setup.for_new_game(source.name, source.players, source.seed, position, rules)
        ask = values["ask"] and Ask.read(Field(values["ask"], "ask"), source.players)
        return structs.replace(setup, ask=ask, **{key: values[key] for key in TEXTS})

    def _objection(self, edits: Mapping[str, Any]) -> str:
        try:
            replay(self._setup(edits))
        except InputError as error:
            return error.reason
        return ""

    @cached_property
    def problems(self) -> dict[str, str]:
        """By path, the edits that cannot join the others, each with the engine's objection."""
        edits, set_aside = dict(self.edits), []
        while edits and (objection := self._objection(edits)):
            suspects = list(reversed(edits))
            culprit = next(
                (path for path in suspects if self._objection(_less(edits, path)) != objection),
                suspects[0],
            )
            set_aside.append(culprit)
            del edits[culprit]

        def objections() -> dict[str, str]:
            others = {path: set(set_aside) - {path} for path in set_aside}
            return {path: self._objection(_less(self.edits, *others[path])) for path in set_aside}

        # An edit that goes part of the way to mending another also changes the objection.
        while harmless := [path for path, objection in objections().items() if not objection]:
            set_aside.remove(harmless[0])
        return objections()

    @cached_property
    def _possible(self) -> Setup:
        return self._setup(_less(self.edits, *self.problems))

    @cached_property
    def is_changed(self) -> bool:
        return self._possible != self._setup({})

    @cached_property
    def start(self) -> Game:
        """The position, with all the edits that are possible."""
        return replay(self._possible) if self.is_changed else self.source.at(self.origin)

    @property
    def later_moves(self) -> tuple[str, ...]:
        values = self.values
        has_notes = self.keeps_answers or not (
            self._moves_pieces(values) or self._asks_anew(values)
        )
        return (self.source.annotated_moves if has_notes else self.source.moves)[self.origin :]

    @cached_property
    def line(self) -> Line:
        """The position, played on as the source was."""
        return replay_on(self.start, self.later_moves)

    def unedited_line(self) -> Game:
        """The source from this position on, so that its moves are numbered as an edited line's."""
        return replay(self._setup({}), self.source.annotated_moves[self.origin :])


def _less(edits: Mapping[str, Any], *paths: str) -> dict[str, Any]:
    return {path: value for path, value in edits.items() if path not in paths}
