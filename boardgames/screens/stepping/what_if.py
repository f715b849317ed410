"""A stepper's "What if?" drawer: play on, edit the position or change a move, on a branch."""

from markupsafe import Markup

from boardgames.analysis.game_bots import bots_of
from boardgames.core.branching import change_move
from boardgames.core.errors import InputError
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.html import Content, tag
from boardgames.screens.parts import controls
from boardgames.screens.parts.control_group import ControlGroup
from boardgames.screens.parts.exhibit import Exhibiting
from boardgames.screens.parts.requests import Compare, Edit, Opening, PlayOn

_LONGEST_LIST = 60
"""Past this many legal moves, only the likely ones are listed, and any other can be typed."""


class WhatIfDrawer(ControlGroup):
    """The main line is never touched, and each branch is kept to return to."""

    verb = "whatif"

    def __init__(self, screen: Exhibiting) -> None:
        super().__init__()
        self.screen = screen
        self._branches: list[tuple[int, Opening]] = []

    @property
    def _line(self) -> Game:
        return self.screen.shown.figure.game

    @property
    def _numbers(self) -> list[int]:
        """The move that the step shown belongs to, and the one that "Play from here" replaces."""
        screen = self.screen.shown
        number = screen.step.move_number
        is_told = screen.figure.awaits_move(screen.cursor.index) and not screen.hold_back
        numbers = (number, number + 1) if is_told or not number else (number,)
        return [each for each in numbers if 1 <= each <= self._line.move_count]

    def render(self) -> Content:
        return [
            controls.bar(
                controls.button(say("stepper.whatif.play"), "whatif play", class_="bg-primary"),
                controls.button(say("stepper.whatif.edit"), "whatif edit"),
                tag("span", say("stepper.whatif.kept")),
            ),
            map(self._changer, self._numbers),
            controls.bar(
                controls.button(
                    say("stepper.whatif.branch", number=n, move=move), f"whatif open {n}"
                )
                for n, (move, _) in enumerate(self._branches, 1)
            ),
            self.notice(),
        ]

    def _changer(self, number: int) -> Markup:
        line = self._line
        before, played = line.at(number - 1), line.moves[number - 1]
        if self.screen.shown.figure.viewer not in (None, before.to_move):
            return controls.bar(say("stepper.whatif.secret", number=number, who=before.to_move))
        try:
            is_long = len(before.legal_moves) > _LONGEST_LIST
        except InputError as too_many:
            return controls.bar(str(too_many))
        moves = bots_of(line.name).candidates(before.table.state) if is_long else before.legal_moves
        options = {move: line.variant.describe(move) for move in moves if move != played}
        facts = {"number": number, "who": before.to_move, "move": line.variant.describe(played)}
        if not options:
            return controls.bar(say("stepper.whatif.forced", **facts))
        act = f"whatif change {number}"
        return controls.bar(
            tag("span", say("stepper.whatif.played", **facts)),
            controls.select(
                say("stepper.whatif.change"), act, {"": say("stepper.whatif.choose"), **options}, ""
            ),
            is_long and controls.entry(say("stepper.whatif.type"), act, "", spellcheck="false"),
        )

    def act_play(self) -> Opening:
        number = self.screen.shown.step.move_number
        return self._branch(number + 1, PlayOn(self._line.at(number), main_line=self._line))

    def act_edit(self) -> Opening:
        number = self.screen.shown.step.move_number
        return self._branch(number + 1, Edit(self._line, at=number))

    def act_change(self, number: str, move: str) -> Opening | None:
        if not move.strip():
            return None
        line = change_move(self._line, int(number), move)
        return self._branch(int(number), Compare(self._line, line.game, level=True, news=line.text))

    def _branch(self, number: int, request: Opening) -> Opening:
        if (number, request) not in self._branches:
            self._branches.append((number, request))
        return request

    def act_open(self, number: str) -> Opening:
        return self._branches[int(number) - 1][1]
