"""What a game's `clicks` module tells the table: what is awaited, and what a click means.

Those modules get the mover's view alone, so nothing that they say can give a card away.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Protocol, TypeAlias, cast

from boardgames.core.moves import Move

Picked: TypeAlias = tuple[str, ...]
"""The spots clicked so far towards one move, in order."""


@dataclass(frozen=True)
class Prompt:
    text: str
    """What to do now."""
    rule: str
    """The rule that asks for this decision."""
    open: Set[str]
    choices: Sequence[str] = ()
    """The moves to offer as buttons."""
    detail: str = ""
    """What is at stake, or what the picked pieces would do."""
    decline: str | None = None
    """The move that does nothing. Its button keeps one place, whatever is picked."""


class Clicks(Protocol):
    HOUSE_RULES: Mapping[str, tuple[Any, Any, str]]
    """By key in `[rules]`: its value when off, its value when on, and its rule."""

    def prompt(self, state: Any, picked: Picked) -> Prompt: ...

    def click(self, state: Any, picked: Picked, spot: str) -> Move | Picked | None:
        """The move meant, for the engine to judge; or what is picked now; or None for no move."""

    def rules_needed(self, state: Any) -> Sequence[str]:
        """What a newcomer must be told before this decision."""


def clicks_for(game_name: str) -> Clicks:
    return cast(Clicks, import_module(f"boardgames.widgets.{game_name}.clicks"))
