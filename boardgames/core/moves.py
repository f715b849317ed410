"""A move is its own notation."""

import unicodedata
from functools import cached_property


class Move(str):
    """Text such as "offer 9", which also knows its `verb` ("offer") and its `args` (("9",))."""

    @cached_property
    def verb(self) -> str:
        return self.partition(" ")[0]

    @cached_property
    def args(self) -> tuple[str, ...]:
        return tuple(self.split()[1:])


def read_move(text: str) -> tuple[Move, str]:
    """Split "Offer  9 # why" into the tidied move and its author's note."""
    notation, _, note = text.partition("#")
    words = unicodedata.normalize("NFKC", notation).casefold().split()
    return Move(" ".join(words)), note.strip()
