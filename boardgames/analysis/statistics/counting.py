"""The counting behind exact odds."""

from collections.abc import Iterator
from math import comb


def splits(picks: int, groups: tuple[int, ...], pool: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Pick some of `pool` things: how many fall in each group, and in how many ways.

    `groups` holds the groups' sizes. They need not cover the pool.
    """
    if not groups:
        yield (), comb(pool, picks)
        return
    for count in range(min(picks, groups[0]) + 1):
        for rest, ways in splits(picks - count, groups[1:], pool - groups[0]):
            yield (count, *rest), comb(groups[0], count) * ways
