"""A small endgame with every card known, solved from the last move back to the first."""

from msgspec import Struct

from boardgames.core.errors import InputError
from boardgames.core.events import ignore
from boardgames.core.game import Game
from boardgames.core.moves import Move
from boardgames.rights.engine.ruleset import RULESET
from boardgames.rights.engine.state import State

MOST_POSITIONS = 100_000
MOST_MOVES_AHEAD = 200


class Node(Struct, frozen=True, eq=False):
    """A position, where best play from it ends, and the node that each legal move leads to."""

    mover: str | None
    scores: dict[str, int]
    winners: tuple[str, ...]
    best: Move | None
    after: dict[Move, "Node"]

    @property
    def line(self) -> tuple[Move, ...]:
        """Best play from here to the end."""
        return () if self.best is None else (self.best, *self.after[self.best].line)

    def worth(self, player: str) -> tuple[float, int]:
        """What a player wants: their share of the win first, and then money."""
        return (player in self.winners) / len(self.winners), self.scores[player]

    def __repr__(self) -> str:
        return f"<best play: {', '.join(self.line)}; scores {self.scores}>"


def solve_endgame(game: Game) -> Node:
    """Backward induction, with the hands and the deck's order open to all.

    Of moves that are worth the same to the mover, the first in `legal_moves` is played.
    """
    if not isinstance(game, Game) or game.ruleset is not RULESET:
        raise InputError("rights.error.needs-game", game="rights")
    solved: dict[State, Node] = {}

    def solve(state: State, depth: int) -> Node:
        if state in solved:
            return solved[state]
        if len(solved) >= MOST_POSITIONS or depth > MOST_MOVES_AHEAD:
            raise InputError("rights.error.too-big", limit=MOST_POSITIONS, depth=MOST_MOVES_AHEAD)
        mover = RULESET.to_move(state)
        if mover is None:
            node = Node(None, RULESET.scores(state), RULESET.winners(state), None, {})
        else:
            after = {
                move: solve(RULESET.apply(state, move, ignore), depth + 1)
                for move in RULESET.legal_moves(state)
            }
            best = max(after, key=lambda move: after[move].worth(mover))
            node = Node(mover, after[best].scores, after[best].winners, best, after)
        solved[state] = node
        return node

    return solve(game.table.state, 0)
