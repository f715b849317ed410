"""A scenario's question, with each of its choices played out by the engine."""

import re
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from boardgames.core.ask import Ask, Choice
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.fields import Field, quote
from boardgames.core.game import Game
from boardgames.core.language import ENGLISH, catalogue
from boardgames.core.moves import read_move
from boardgames.core.rulebook import rules
from boardgames.draw.figure import Figure
from boardgames.draw.svg import Spots
from boardgames.screens.parts.question import Question


class Outcomes:
    """The position, and a figure for each choice. They show the same zones, so things stay put."""

    def __init__(self, game: Game, ask: Ask) -> None:
        self._game, self._ask = game, ask
        if ask.until and not _could_name_a_step(ask.until, game.name):
            raise InputError("stepper.no-such-step", step=ask.until).at("ask.until")
        self._index = Figure(game).find(ask.at, "ask.at")
        self.position = self._figure(game, self._index)
        played = [self._play(n, choice) for n, choice in enumerate(ask.choices, 1)]
        self.figures = [figure for _, figure in played]
        self.question = Question(game.setup.question, [choice for choice, _ in played], game.table)
        self.spots = self._spots()
        zones = self._zones()
        for figure in (self.position, *self.figures):
            figure.zones = zones

    def _figure(self, line: Game, last: int) -> Figure:
        return Figure(line, self._index, last, self._ask.viewer or None)

    def _play(self, number: int, choice: Choice) -> tuple[Choice, Figure]:
        line, refusal, place = self._game, "", f"ask.choices[{number}].moves"
        if choice.moves:
            line = line.at(self.position.step(self._index).move_number)
            try:
                line = line.play(choice.moves[0])
            except IllegalMove as error:
                refusal = str(error)
                if not self._in_words(choice.moves[0]):
                    raise Field(None, place).error(
                        "stepper.no-such-move", move=quote(choice.moves[0])
                    ) from None
            try:
                line = line if refusal else line.play(*choice.moves[1:])
            except IllegalMove as error:
                raise InputError("input.bad-choice", reason=str(error)).at(place) from None
        answer = self._game.setup.answer if choice.right or not (choice.reason or refusal) else ""
        reason = " ".join(dict.fromkeys(filter(None, (choice.reason or refusal, answer))))
        label = choice.label.strip() or self._in_words(choice.moves[0]) or choice.moves[0]
        last = self._index if refusal else self._last(line, bool(choice.moves))
        return replace(choice, label=label, reason=reason), self._figure(line, last)

    def _in_words(self, move: str) -> str:
        """Blank for what is no move of this game."""
        with suppress(KeyError):
            return self._game.variant.describe(read_move(move)[0])
        return ""

    def _last(self, line: Game, is_branch: bool) -> int:
        """The step named `until`, or else the end of the turn or stage that the choice ends in."""
        first = self._index + 1
        if first >= len(line.events):
            return self._index
        later = Figure(line, first)
        if self._ask.until:
            with suppress(InputError):  # A branch may never get there.
                return later.find(self._ask.until, "ask.until")
        index = later.find(f"move {line.move_count}", "ask") if is_branch else first

        def section(index: int) -> object:
            return later.scene(index), later.step(index).table.headings

        while index + 1 in later.indexes and section(index + 1) == section(index):
            index += 1
        return index

    def _spots(self) -> Spots | None:
        """A piece for each choice, if each has its own. To outline only some would be a hint."""
        close_ups, table = self.position.close_ups, self.position.step(self._index).table

        def spot_of(choice: Choice) -> str | None:
            if choice.moves and close_ups:
                return close_ups.spot(table.state, read_move(choice.moves[0])[0])
            is_name = choice.label in table.players
            return f"seat {table.players.index(choice.label)}" if is_name else None

        wanted = list(map(spot_of, self._ask.choices))
        choices = {spot: n for n, spot in enumerate(wanted) if spot}
        return Spots(choices.keys(), choices=choices) if len(choices) == len(wanted) else None

    def _zones(self) -> frozenset[Any]:
        told = frozenset().union(*(each.zones_of(each.indexes[1:]) for each in self.figures))
        # If only the player named by the right answer were shown, that would give it away.
        names_seats = any(choice.label in self._game.players for choice in self._ask.choices)
        named = self.position.zones_named([*self._ask.show, *["seats"] * names_seats])
        return (told or self.position.zones_of([self._index])) | named


def _could_name_a_step(name: str, game: str) -> bool:
    """In some line of the game, if not in one that the choices lead to."""
    is_known = name.startswith(f"{game}.") and (name in rules or name in catalogue(ENGLISH))
    return is_known or bool(re.fullmatch(r"(before )?move \d+", name))
