"""What a game's `clicks` module tells the table: what is awaited, and what a click means.

Those modules get the mover's view alone, so nothing that they say can give a card away.
"""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Protocol, TypeAlias, TypeVar

from boardgames.core.moves import Move

_State_contra = TypeVar("_State_contra", contravariant=True)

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


class Clicks(Protocol[_State_contra]):
    def prompt(self, state: _State_contra, picked: Picked) -> Prompt: ...

    def click(self, state: _State_contra, picked: Picked, spot: str) -> Move | Picked | None:
        """The move meant, for the engine to judge; or what is picked now; or None for no move."""

    def rules_needed(self, state: _State_contra) -> Sequence[str]:
        """What a newcomer must be told before this decision."""
