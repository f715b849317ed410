"""A stretch of a game's steps as one pair of eyes sees it: a picture and a caption for each."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from markupsafe import Markup

from boardgames.core.fields import Field
from boardgames.core.game import Game, check_game
from boardgames.core.language import get_language, say
from boardgames.core.rulebook import rules
from boardgames.core.table import Step
from boardgames.draw import theme
from boardgames.draw.art import draw_table
from boardgames.draw.html import join, tag
from boardgames.draw.rules import rule_line, standing_badge
from boardgames.draw.svg import Picture


class Figure:
    """The steps `first` to `last`. An index always counts in the whole of `game.steps`."""

    def __init__(
        self,
        game: Game,
        first: int | str = 0,
        last: int | str = -1,
        viewer: str | None = None,
        public_notes: bool = False,
    ) -> None:
        self.game, self.public_notes = check_game(game), public_notes
        self._steps, self._notes = game.steps, game.notes
        self.indexes = range(len(self._steps))
        self.indexes = range(self.find(first, "first"), self.indexes.stop)
        self.indexes = range(self.indexes.start, self.find(last, "last") + 1)
        self._drawn: dict[object, Picture] = {}
        self._titles: dict[object, dict[int, str]] = {}
        self.look_as(viewer)

    def look_as(self, viewer: str | None) -> None:
        """None has all hands open."""
        self.viewer = None if viewer is None else Field(viewer, "viewer").choice(self.game.players)

    def find(self, step: int | str, place: str) -> int:
        """The index for a number, a rule's id, an event's key, "move 3" or "before move 3"."""
        field, count = Field(step, place), len(self._steps)
        if isinstance(step, str):
            named = {name: n for n in reversed(self.indexes) for name in self._names(n)}
            if step not in named:
                raise field.error("stepper.no-such-step", step=step)
            return named[step]
        index = field.integer(-count, count - 1)
        index += self.indexes.stop if index < 0 else 0
        return Field(index, place).integer(self.indexes[0], self.indexes[-1])

    def _names(self, index: int) -> Iterator[str]:
        step = self._steps[index]
        yield from (step.rule, step.event.key, f"move {step.move_number}")
        if self.awaits_move(index):
            yield f"before move {step.move_number + 1}"

    def awaits_move(self, index: int) -> bool:
        """Whether this is the last step of its move, after which nothing follows by itself."""
        following = self._steps[index + 1 : index + 2]
        return not following or following[0].move_number > self._steps[index].move_number

    def step(self, index: int) -> Step:
        step = self._steps[index]
        return step if self.viewer is None else step.seen_by(self.viewer)

    def picture(self, index: int) -> Picture:
        """The latest is kept, so that one drawn ahead of time costs nothing when it is wanted."""
        key = index, self.viewer, get_language()
        if key not in self._drawn:
            before = self.step(index - 1).table if index else None
            self._drawn = {key: draw_table(self.step(index).table, before)}
        return self._drawn[key]

    def note(self, index: int) -> str:
        """The author's note, on its move's first step. It may name any card, so is no player's."""
        is_readable = self.viewer is None or self.public_notes
        if is_readable and index and self.awaits_move(index - 1):
            return self._notes.get(self._steps[index].move_number, "")
        return ""

    def jumps(self, index: int) -> Iterator[tuple[dict[int, str], int]]:
        """For each level of heading: its sections around `index` by first step, and the one in."""
        around = self.indexes
        for level in range(max(self._depths)):
            titles = self._sections(around, level)
            starts = [*titles, around.stop]
            after = bisect_right(starts, index)
            around = range(starts[after - 1], starts[after])
            yield titles, around.start

    @cached_property
    def _depths(self) -> set[int]:
        return {len(self._steps[index].table.headings) for index in self.indexes}

    def _sections(self, around: range, level: int) -> dict[int, str]:
        key = around, level, get_language()
        if key not in self._titles:
            runs = groupby(around, lambda n: self._steps[n].table.headings[level : level + 1])
            self._titles[key] = {next(run): "".join(title or "–") for title, run in runs}
        return self._titles[key]


def caption(step: Step, note: str = "", *, brief: bool = False) -> Markup:
    """The sentence, the note and the rule. A `brief` one names the rule and leaves out its text."""
    rule = rules[step.rule]
    if brief:
        cited = say("common.cite.sourced", number=rule.number, title=rule.title)
        rule_words = join(cited, " ", rule.is_assumed and standing_badge(rule))
    else:
        rule_words = rule_line(rule)
    size = "1em" if brief else "1.2em"
    aside = f"margin:.15em 0;padding-left:.5em;border-left:4px solid {theme.GOLD}"
    return join(
        tag("div", step.text, class_="bg-sentence", style=f"font-size:{size}"),
        bool(note) and tag("div", tag("b", say("stepper.note")), note, style=aside),
        tag("div", rule_words, style="font-size:.9em;margin-top:.15em"),
    )
