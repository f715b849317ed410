"""A stepper for a reader with no kernel: its key steps, pictured and captioned."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from markupsafe import Markup

from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.figure import Figure, caption
from boardgames.draw.html import Content, tag

SHORT = 16
"""An example of up to this many steps has a caption for every one."""
_PICTURES_IF_SHORT, _PICTURES_IF_LONG = 4, 6


def pick_key_steps(figure: Figure) -> list[int]:
    """The two ends, the annotated moves, and then the most unusual events, spread over the rest."""
    indexes = figure.indexes
    most = _PICTURES_IF_SHORT if len(indexes) <= SHORT else _PICTURES_IF_LONG
    keys = {index: figure.step(index).event.key for index in indexes}
    frequency = Counter(keys.values())
    picked = {indexes[0], indexes[-1]}
    for wanted in (filter(figure.note, indexes), indexes):
        pool = [index for index in wanted if index not in picked]
        for stretch in _split(pool, min(most - len(picked), len(pool))):
            picked.add(min(stretch, key=lambda index: frequency[keys[index]]))
    return sorted(picked)


def _split(items: Sequence[int], parts: int) -> list[Sequence[int]]:
    edges = [len(items) * part // parts for part in range(parts)]
    return [items[low:high] for low, high in pairwise([*edges, len(items)])]


def key_steps_table(figure: Figure, pictured: Collection[int]) -> Markup:
    """A row for each picture, with the captions that lead up to it at its side."""
    is_short = len(figure.indexes) <= SHORT
    told = [
        index for index in figure.indexes if is_short or index in pictured or figure.note(index)
    ]
    rows: list[Markup] = []
    waiting: list[Markup] = []
    for index in told:
        if index not in pictured:
            waiting.append(_told(figure, index, False))
            continue
        # More than would fit beside the picture run across the page above it.
        if len(waiting) > 2:
            rows.append(_row(waiting))
            waiting = []
        rows.append(_row(figure.picture(index).img(), [*waiting, _told(figure, index, True)]))
        waiting = []
    if waiting:
        rows.append(_row(waiting))
    style = "width:100%;max-width:1100px;table-layout:auto;border-collapse:collapse;font-size:1em"
    return tag("table", tag("tbody", rows), style=style, role="presentation")


def _told(figure: Figure, index: int, is_pictured: bool) -> Markup:
    step = figure.step(index)
    place = say(
        "stepper.place.pictured" if is_pictured else "stepper.place.told",
        number=index - figure.indexes[0] + 1,
        count=len(figure.indexes),
        where=" · ".join(step.table.headings),
    )
    heading = tag("b", place, style="font-size:.9em")
    return tag(
        "div", heading, caption(step, figure.note(index), brief=True), style="margin:0 0 .7em"
    )


def _row(*cells: Content) -> Markup:
    style = (
        "text-align:left;vertical-align:top;padding:.5em;max-width:none;white-space:normal;"
        f"line-height:1.35;border-top:1px solid {theme.LINE}"
    )
    widths = (68, 32) if len(cells) == 2 else (100,)
    return tag(
        "tr",
        (
            tag("td", cell, colspan=3 - len(cells), style=f"{style};width:{width}%")
            for cell, width in zip(cells, widths, strict=True)
        ),
        style="background-color:transparent",
    )
