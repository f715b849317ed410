"""A stepper for a reader with no kernel: its key steps, pictured and captioned."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from markupsafe import Markup

from boardgames.draw.figure import Figure, caption
from boardgames.draw.html import join, tag

SHORT = 16
"""An example of up to this many steps has a caption for every one."""
_PICTURES_IF_SHORT, _PICTURES_IF_LONG = 3, 4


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


def key_steps(figure: Figure, pictured: Collection[int], whole: bool = False) -> Markup:
    """Each picture, after the captions that lead up to it."""
    is_short = len(figure.indexes) <= SHORT
    return join(
        [
            tag("div", caption(figure.step(index), figure.note(index)), style="margin:.4em 0"),
            index in pictured and figure.still(index, whole),
        ]
        for index in figure.indexes
        if is_short or index in pictured
    )
