"""What an act may return, for the session to carry out. So no screen opens another."""

from typing import TypeAlias

from msgspec import Struct

from boardgames.core.game import Game


class StepThrough(Struct, frozen=True):
    game: Game
    first: int | str = 0
    start: int | str | None = None
    viewer: str | None = None
    ask: bool = False
    """Whether to put the scenario's question, which a line played since may have outdated."""
    is_private: bool = False
    """Whether the game is still being played by people who must not see each other's hands."""


class PlayOn(Struct, frozen=True):
    game: Game
    main_line: Game | None = None


class Edit(Struct, frozen=True):
    game: Game
    at: int


class Compare(Struct, frozen=True):
    a: Game
    b: Game
    names: tuple[str, str] | None = None
    level: bool = False
    news: str = ""


class Download(Struct, frozen=True):
    name: str
    content: bytes


class CopyLink(Download, frozen=True):
    """The same file, as an address to send."""


Opening: TypeAlias = StepThrough | PlayOn | Edit | Compare
Request: TypeAlias = Opening | Download
