"""A screen's place as text, by which a recording and the engine both know it."""

from functools import lru_cache
from typing import Any

Place = tuple[Any, ...]


@lru_cache(4096)
def place_name(place: Place) -> str:
    """An input's value goes where the tab is. A player's name holds neither mark."""
    return "\n".join("\t" if p is None else p if isinstance(p, str) else f"{p:d}" for p in place)


def read_place(name: str, like: Place) -> Place:
    parts = zip(name.split("\n"), like, strict=True)
    return tuple(text if isinstance(old, str) else type(old)(int(text)) for text, old in parts)
