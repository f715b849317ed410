"""Shuffles that come out the same on every release and Python version."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

_Card = TypeVar("_Card", int, str, tuple[int, int])


def shuffled(cards: Iterable[_Card], seed: int, number: int) -> tuple[_Card, ...]:
    """The game's `number`th shuffle. Saved games depend on this exact procedure."""
    # Python promises a stable sequence only of random(), so Random.shuffle will not do.
    draw = Random((seed % 2**64) << 32 | number).random
    pile = sorted(cards)
    for last in range(len(pile) - 1, 0, -1):
        other = int(draw() * (last + 1))
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile)
