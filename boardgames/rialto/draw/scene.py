"""What every part of the picture is drawn from, and how a seat is marked in it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from string import digits

from markupsafe import Markup

from boardgames.core.language import display_name, say
from boardgames.core.table import Table
from boardgames.draw import theme
from boardgames.draw.html import join
from boardgames.draw.svg import Spots, changed_ring, circle, label, rect, text_width
from boardgames.rialto.draw.shapes import box
from boardgames.rialto.engine.state import State


def words(key: str, /, **facts: object) -> str:
    return say(f"rialto.picture.{key}", **facts)


def name_of(thing: str) -> str:
    return say(f"rialto.name.{thing}")


def seat_colours(state: State) -> list[str]:
    seats = range(len(state.players))
    return [theme.NEUTRAL if seat == state.neutral else theme.SEATS[seat] for seat in seats]


def initials(names: Sequence[str]) -> list[str]:
    """A different mark for each seat. It has two letters, as a single letter names a stage."""
    marks: list[str] = []
    for name in names:
        first, *rest = [letter for letter in name if letter.isalpha()] or ["#"]
        if text_width(first, 1) < 1 or first.isascii():
            options = [first.upper() + other for other in (*rest, *digits[1:]) if other.isascii()]
        else:
            options = [first, *rest, *digits[1:]]
        marks.append(next(mark for mark in options if mark not in marks))
    return marks


def arrivals(now: Sequence[str], before: Sequence[str]) -> Iterator[bool]:
    """For each thing, whether it is new."""
    old = Counter(before)
    for thing in now:
        old[thing] -= 1
        yield old[thing] < 0


def glow(changed: bool, x: float, y: float, width: float, height: float) -> Markup:
    """Behind a thing centred on (x, y), if it changed."""
    return changed_ring(*box(x, y, width - 4, height - 4), rx=6) if changed else Markup()


def ring(changed: bool, x: float, y: float, width: float, height: float) -> Markup:
    """Over a thing that changed, where its neighbours would hide a glow."""
    if not changed:
        return Markup()
    return rect(*box(x, y, width, height), rx=4, fill="none", stroke=theme.CHANGED, stroke_width=3)


class Scene:
    """With no earlier table of the same players to compare, `before` is the state itself."""

    def __init__(self, table: Table, before: Table | None = None, spots: Spots | None = None):
        self.state: State = table.state
        self.before: State = self.state
        if before is not None and before.state.players == self.state.players:
            self.before = before.state
        self.spots = spots
        self.names = [display_name(player) for player in self.state.players]
        self.colours = seat_colours(self.state)
        self.initials = initials(self.names)

    def initial(self, seat: int, x: float, y: float) -> Markup:
        return label(x, y, self.initials[seat], anchor="middle", bold=True, fill=theme.WHITE)

    def badge(self, seat: int, x: float, y: float) -> Markup:
        disc = circle(x, y, 13, fill=self.colours[seat], stroke=theme.WHITE, stroke_width=1.5)
        return join(disc, self.initial(seat, x, y))
