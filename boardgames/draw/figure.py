"""A stretch of a game's steps as one pair of eyes sees it: a picture and a caption for each."""

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby
from operator import or_

from markupsafe import Markup

from boardgames.core.fields import Field
from boardgames.core.game import Game, check_game
from boardgames.core.language import get_language, say
from boardgames.core.moves import Move
from boardgames.core.spec import find_spec
from boardgames.core.table import Step
from boardgames.draw import theme
from boardgames.draw.art import Zones, draw_table
from boardgames.draw.html import join, tag
from boardgames.draw.prose import mark_up
from boardgames.draw.rules import standing_badge
from boardgames.draw.svg import Picture, Spots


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
        self._steps, self._notes, self._moves = game.steps, game.notes, game.moves
        self.indexes = range(len(self._steps))
        self.indexes = range(self.find(first, "first"), self.indexes.stop)
        self.indexes = range(self.indexes.start, self.find(last, "last") + 1)
        self.zones: Zones | None = None
        """The zones that every step shows. Left out, each scene has its own."""
        self.close_ups = find_spec(game.name).art().close_ups
        self._drawn: dict[object, Markup] = {}
        self._seen: dict[tuple[int, str | None], Step] = {}
        self._so_far: dict[int, Zones] = {}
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

    def move_after(self, index: int) -> Move:
        return self._moves[self._steps[index].move_number]

    def step(self, index: int) -> Step:
        step, key = self._steps[index], (index, self.viewer)
        if self.viewer is not None and key not in self._seen:
            self._seen[key] = step.seen_by(self.viewer)
        return self._seen.get(key, step)

    # Drawing

    def picture(self, index: int) -> Picture:
        """The whole table."""
        return draw_table(self.step(index).table, self.step(index - 1).table if index else None)

    def zones_of(self, indexes: Iterable[int]) -> Zones:
        about = self.close_ups.zones if self.close_ups else lambda step: ()
        return frozenset(zone for index in indexes for zone in about(self._steps[index]))

    def zones_named(self, names: Sequence[str]) -> Zones:
        """Those of a question's `show`."""
        if not self.close_ups:
            return frozenset()
        for number, name in enumerate(names, 1):
            Field(name.partition(" ")[0], f"ask.show[{number}]").choice(self.close_ups.parts)
        return frozenset(zone for name, zone in self.close_ups.named.items() if name in names)

    def scene(self, index: int) -> Hashable:
        return self.close_ups and self.close_ups.scene(self._steps[index].table.state)

    @cached_property
    def _scenes(self) -> dict[Hashable, list[int]]:
        scenes: dict[Hashable, list[int]] = {}
        for index in self.indexes:
            scenes.setdefault(self.scene(index), []).append(index)
        return scenes

    def zones_at(self, index: int, so_far: bool) -> Zones:
        """The zones of this step's scene: all of them, or those that it has had so far."""
        if self.zones is not None:
            return self.zones
        scene = self._scenes[self.scene(index)]
        if index not in self._so_far:
            zones = (self.zones_of([each]) for each in scene)
            self._so_far.update(zip(scene, accumulate(zones, or_), strict=True))
        return self._so_far[index if so_far else scene[-1]]

    def _draw(self, index: int, zones: Zones, spots: Spots | None) -> Picture:
        if not (self.close_ups and zones):
            return self.picture(index)
        # A question shows all that has changed since it was put, which is what it asked about.
        since = max(index - 1, 0) if self.zones is None else self.indexes[0]
        before = self.step(since).table.state
        return self.close_ups.draw(self.step(index), before, zones, spots)

    def html(
        self, index: int, whole: bool = False, so_far: bool = False, spots: Spots | None = None
    ) -> Markup:
        """A step for a live page. With `so_far`, no zone hints at a later step.

        The latest is kept, so that one drawn ahead of time costs nothing when it is wanted.
        """
        key = index, whole, so_far, spots is None, self.viewer, get_language()
        if key not in self._drawn:
            zones = frozenset() if whole else self.zones_at(index, so_far)
            self._drawn = {key: self._draw(index, zones, spots).live()}
        return self._drawn[key]

    def for_print(self, index: int) -> Markup:
        return self._draw(index, self.zones_at(index, False), None).for_print().still()

    def still(self, index: int, whole: bool = False, so_far: bool = False) -> Markup:
        zones = frozenset() if whole else self.zones_at(index, so_far)
        return self._draw(index, zones, None).still()

    # Telling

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


def caption(step: Step, note: str = "") -> Markup:
    """The sentence, the rule that it follows from, and the author's note."""
    rule = step.table.variant.rule(step.rule)
    cited = say("common.cite.sourced", number=rule.number, title=rule.title)
    small = "font-size:.9em;opacity:.85;display:inline-block"
    aside = f"margin:.15em 0;padding-left:.5em;border-left:4px solid {theme.GOLD}"
    return join(
        tag("span", mark_up(step.text, step.table), class_="bg-sentence"),
        " ",
        tag("span", f"({cited})", title=rule.text, style=small),
        rule.is_assumed and [" ", standing_badge(rule)],
        bool(note)
        and tag("div", tag("b", say("stepper.note")), mark_up(note, step.table), style=aside),
    )
