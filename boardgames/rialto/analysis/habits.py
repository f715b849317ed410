"""Simple habits to lay over a bot. Each says which moves it allows; the bot picks among those."""

from collections.abc import Callable
from functools import partial

from boardgames.core.moves import Move
from boardgames.rialto.engine.bids import parse_bid
from boardgames.rialto.engine.components import JOKER, KINDS, STAGES
from boardgames.rialto.engine.state import State


def has_extreme(extreme: Callable[[list[int]], int], kind: str, state: State, row: Move) -> bool:
    """Whether a row has the `max`, or the `min`, of a kind among those left."""
    rows = zip(state.rows, state.takers, strict=True)
    counts = [cards.count(kind) for cards, taker in rows if taker is None]
    return state.rows[int(row.args[0]) - 1].count(kind) == extreme(counts)


def _hoards(kind: str, state: State, move: Move) -> bool:
    """Takes a row with most of the kind, and discards any other first."""
    return has_extreme(max, kind, state, move) if move.verb == "row" else move != f"discard {kind}"


def _shuns(kind: str, state: State, move: Move) -> bool:
    """Takes a row with fewest of the kind, and discards it first."""
    if move.verb == "row":
        return has_extreme(min, kind, state, move)
    return move.verb != "discard" or move.args == (kind,)


def _passes(stage: str, state: State, move: Move) -> bool:
    """Never bids in the stage, and so shuns its cards too."""
    return move == "pass" if state.stage == stage else _shuns(stage, state, move)


def _bids_all(kinds: tuple[str, ...], state: State, move: Move) -> bool:
    """Holds back no card of the stage's kind, nor of these other kinds."""
    if state.decision != "bid" or move.verb == "use":
        return True
    assert state.mover is not None
    hand, laid = state.boards[state.mover].hand, parse_bid(state.stage, move.args).laid
    return all(laid.count(kind) == hand.count(kind) for kind in (state.stage, *kinds))


def _never_pays(state: State, move: Move) -> bool:
    return move.verb != "use" and not (move.verb == "bid" and "yellow" in move)


HABITS: dict[str, Callable[[State, Move], bool]] = {
    **{f"hoards {kind}": partial(_hoards, kind) for kind in KINDS},
    **{f"shuns {kind}": partial(_shuns, kind) for kind in KINDS},
    **{f"passes {stage}": partial(_passes, stage) for stage in STAGES},
    "bids everything": partial(_bids_all, (JOKER,)),
    "bids all but Jokers": partial(_bids_all, ()),
    "never pays": _never_pays,
}
