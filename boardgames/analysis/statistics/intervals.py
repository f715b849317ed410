"""Averages with 95% intervals. Values of one group, such as one deal, count as one sample."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from math import inf, isclose, nan, sqrt

from msgspec import Struct
from msgspec.structs import replace

from boardgames.core.errors import InputError
from boardgames.core.fields import quote

_Z = 1.959964
_T_FEW = (inf, 12.706, 4.303, 3.182, 2.776)


class Estimate(Struct, frozen=True):
    """An average, its 95% interval, and the number of independent samples behind it."""

    value: float
    low: float
    high: float
    n: int

    def excludes(self, value: float) -> bool:
        return value < self.low or value > self.high

    def __repr__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f}, n={self.n})"


def mean(
    values: Iterable[float],
    groups: Iterable[Hashable] | None = None,
    bounds: tuple[float, float] | None = None,
) -> Estimate:
    """Student's interval, with room for samples unlike any so far: as far off as the `bounds`.

    With no bounds, only samples that all agree get that room, for others that differ by 1.
    """
    found = student(values, groups)
    if bounds:
        found = replace(found, low=max(found.low, bounds[0]), high=min(found.high, bounds[1]))
        return _with_room(found, *bounds)
    is_point = isclose(found.low, found.high, abs_tol=1e-9)
    return _with_room(found, found.value - 1, found.value + 1) if is_point else found


def share(values: Iterable[float], groups: Iterable[Hashable] | None = None) -> Estimate:
    """Wilson's interval for values from 0 to 1, with room for samples unlike any so far."""
    return _with_room(wilson(values, groups), 0, 1)


def student(values: Iterable[float], groups: Iterable[Hashable] | None = None) -> Estimate:
    """From the spread alone, so samples that agree give a point."""
    value, variance, n = _moments(values, groups)
    reach = _t(n - 1) * sqrt(variance) if n > 1 else inf
    return Estimate(value, value - reach, value + reach, n)


def wilson(values: Iterable[float], groups: Iterable[Hashable] | None = None) -> Estimate:
    """As `student`, for values from 0 to 1. It stays in range, and 10 of 10 is no certainty."""
    value, variance, n = _moments(values, groups)
    if n < 2:
        return Estimate(value, 0.0, 1.0, n)
    # One over the number of independent coin tosses that would be as precise.
    per_toss = variance / (value * (1 - value)) if 0 < value < 1 else 1 / n
    pull = _t(n - 1) ** 2 * per_toss
    centre = (value + pull / 2) / (1 + pull)
    reach = sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    low, high = max(centre - reach, 0.0), min(centre + reach, 1.0)
    return Estimate(value, min(low, value), max(high, value), n)


def _with_room(found: Estimate, least: float, most: float) -> Estimate:
    """A kind of sample that never came up in n may still be as common as Wilson allows 0 of n."""
    if found.n < 2:
        return found
    value, unmet = found.value, 1 / (1 + found.n / _t(found.n - 1) ** 2)
    low = min(found.low, value - unmet * (value - least))
    return Estimate(value, low, max(found.high, value + unmet * (most - value)), found.n)


def _moments(
    values: Iterable[float], groups: Iterable[Hashable] | None
) -> tuple[float, float, int]:
    """The average, its cluster-robust variance, and the number of groups."""
    totals: dict[Hashable, float] = defaultdict(float)
    sizes: dict[Hashable, int] = defaultdict(int)
    try:
        for group, value in (
            enumerate(values) if groups is None else zip(groups, values, strict=True)
        ):
            totals[group] += value
            sizes[group] += 1
    except (TypeError, ValueError) as error:
        raise InputError("bots.not-values", value=quote(values)).at("values") from error
    n, count = len(sizes), sum(sizes.values())
    average = sum(totals.values()) / count if count else nan
    if n < 2:
        return average, inf, n
    spread = sum((totals[group] - average * size) ** 2 for group, size in sizes.items())
    return average, spread * n / (n - 1) / count**2, n


def _t(freedom: int) -> float:
    """The 97.5% point of Student's t, by Fisher's expansion; SciPy is too large for one number."""
    if freedom < len(_T_FEW):
        return _T_FEW[freedom]
    return _Z + 2.37227 / freedom + 2.82250 / freedom**2 + 2.55585 / freedom**3 + 1.59 / freedom**4
