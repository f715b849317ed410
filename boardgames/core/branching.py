"""What-if lines: change one thing, and keep as much of the rest as the rules allow."""

from collections.abc import Iterable

from msgspec import Struct

from boardgames.core.errors import IllegalMove
from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.moves import read_move


class Line(Struct, frozen=True):
    """A replay as far as it went. `refusal` says why the first of `dropped` is not legal."""

    game: Game
    kept: int
    dropped: tuple[str, ...] = ()
    refusal: IllegalMove | None = None

    @property
    def text(self) -> str:
        if self.refusal is None:
            return say("compare.line.whole" if self.kept else "compare.line.bare", kept=self.kept)
        return say(
            "compare.line.cut" if self.kept else "compare.line.stopped",
            kept=self.kept,
            number=self.game.move_count + 1,
            move=read_move(self.dropped[0])[0],
            reason=str(self.refusal),
        )


def replay_on(start: Game, moves: Iterable[str]) -> Line:
    """Play `moves` from `start`, up to the first that is not legal."""
    game, wanted = start, tuple(moves)
    for kept, move in enumerate(wanted):
        try:
            game = game.play(move)
        except IllegalMove as refusal:
            return Line(game, kept, wanted[kept:], refusal)
    return Line(game, len(wanted))


def change_move(game: Game, number: int, move: str) -> Line:
    """The same deal with another move `number`, counted from 1.

    The later moves lose their notes, which were written about a different table.
    """
    number = Field(number, "move number").integer(1, game.move_count)
    return replay_on(game.at(number - 1).play(move), game.moves[number:])


def shared_moves(a: Game, b: Game) -> int | None:
    """How many moves two lines share before they part. None if they start differently."""
    if a.at(0).table != b.at(0).table:
        return None
    pairs = enumerate(zip(a.moves, b.moves, strict=False))
    return next((n for n, (one, other) in pairs if one != other), min(a.move_count, b.move_count))
