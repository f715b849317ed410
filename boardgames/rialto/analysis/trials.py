"""Trials of what reviewers say about Rialto. Unless told otherwise, three play."""

import copy
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from msgspec.structs import replace

from boardgames.analysis.bots import find_bot
from boardgames.analysis.experiments.trials import (
    Player,
    Rows,
    altered,
    chance,
    compare,
    compare_bots,
    deal,
    finish,
    limited,
    meddled,
    outcome,
    positions,
    subject,
)
from boardgames.core.events import Log, ignore
from boardgames.core.game import Game
from boardgames.core.moves import Move
from boardgames.core.table import View
from boardgames.rialto.analysis.habits import HABITS, has_extreme
from boardgames.rialto.engine import bidding, play
from boardgames.rialto.engine.bids import best_bidder, parse_bid
from boardgames.rialto.engine.buildings import with_building
from boardgames.rialto.engine.components import BUILDINGS, JOKER, KINDS, ROUNDS, STAGES, VALUE
from boardgames.rialto.engine.effects import advance_marker, with_cards
from boardgames.rialto.engine.state import Board, Recall, State, in_order

_Change: TypeAlias = Callable[[State], State]

_OUT_OF_REACH = 10_000
"""Spaces on the Doge track."""


def _opens_stage(state: State) -> bool:
    return state.fresh and state.decision == "bid"


def _before_bids(game: Game, stages: tuple[str, ...], change: _Change) -> Game:
    """The game with a change made whenever one of these stages opens."""

    def apply(state: State, move: Move, log: Log[State]) -> State:
        state = play.apply(state, move, log)
        return change(state) if _opens_stage(state) and state.stage in stages else state

    return meddled(game, apply)


def doge_track(seed: int, bot: Player) -> Rows:
    """Start the subject a little ahead, too far ahead to catch, or too far behind to catch up."""
    game = deal("rialto", seed)
    state, seat = game.table.state, subject(game)
    behind = state
    for rival in reversed(state.doge_order):
        behind = behind if rival == seat else advance_marker(behind, rival, _OUT_OF_REACH)
    starts = {
        "usual": state,
        "always first": advance_marker(state, seat, _OUT_OF_REACH),
        "starts 3 ahead": advance_marker(state, seat, 3),
        "always last": behind,
    }
    return compare(bot, {arm: altered(game, start) for arm, start in starts.items()})


def leading(seed: int, bot: Player) -> Rows:
    """Whoever won the stage before, the subject bids first, or last, in every stage B to F."""
    game = deal("rialto", seed)

    def led_by(seat: int) -> Game:
        def reopen(state: State) -> State:
            state = replace(state, lead=seat % len(game.players), mover=None, decision=None)
            return play.run(lambda log: play.begin_stage(state, log), ignore)

        return _before_bids(game, STAGES[1:], reopen)

    seat = subject(game)
    return compare(bot, {"bids first": led_by(seat), "bids last": led_by(seat + 1)})


def ignoring(seed: int, bot: Player) -> Rows:
    """The subject never bids in one stage, and gets a card of another for each of its cards."""
    game = deal("rialto", seed)
    seat = subject(game)

    def trading(stage: str) -> Game:
        rng, others = chance(seed, "trades"), [other for other in STAGES if other != stage]

        def trade(state: State) -> State:
            board = state.boards[seat]
            hand = in_order(rng.choice(others) if card == stage else card for card in board.hand)
            return state.with_board(seat, replace(board, hand=hand))

        return _before_bids(game, STAGES[:1], trade)

    def shunning(stage: str) -> Player:
        return limited(bot, lambda state, move: state.stage != stage or move == "pass")

    arms = {"usual": game} | {stage: trading(stage) for stage in STAGES}
    return compare(bot, arms, {stage: shunning(stage) for stage in STAGES})


def free_building(seed: int, bot: Player) -> Rows:
    """The subject starts with one more building, and pays in points what it will score."""
    game = deal("rialto", seed)
    return compare(bot, {"usual": game} | {tile: _granted(game, tile) for tile in BUILDINGS})


def blue3(seed: int, bot: Player) -> Rows:
    """The subject starts with a Blue 3, under each reading of it."""
    games = {way: deal("rialto", seed, rules={"blue3": way}) for way in ("double", "rank")}
    return compare(bot, {way: _granted(game, "blue3") for way, game in games.items()})


def _granted(game: Game, building: str) -> Game:
    state, seat = game.table.state, subject(game)
    board = with_building(state.boards[seat], building)
    board = replace(board, points=board.points - VALUE[building])
    return altered(game, state.with_board(seat, board))


def free_card(seed: int, bot: Player) -> Rows:
    """Before each round's bidding, the subject gets one more card of a kind, from outside."""
    game = deal("rialto", seed)
    seat = subject(game)

    def giving(kind: str) -> Game:
        def give(state: State) -> State:
            return state.with_board(seat, with_cards(state.boards[seat], (kind,)))

        return _before_bids(game, STAGES[:1], give)

    return compare(bot, {"usual": game} | {kind: giving(kind) for kind in KINDS})


def joker_rows(seed: int, bot: Player) -> Rows:
    """The subject may choose only among the rows with most Jokers, or those with fewest."""

    def choosing(extreme: Callable[[list[int]], int]) -> Player:
        return limited(
            bot, lambda s, move: move.verb != "row" or has_extreme(extreme, JOKER, s, move)
        )

    own = {"most Jokers": choosing(max), "fewest Jokers": choosing(min)}
    return compare_bots(deal("rialto", seed), bot, own)


def _would_lead(state: State, strength: int) -> bool:
    strengths = [bid.strength if bid else 0 for bid in state.bids]
    assert state.mover is not None
    strengths[state.mover] = strength
    return best_bidder(strengths, state.doge_order) == state.mover


def _wins_or_passes(state: State, move: Move) -> bool:
    """Never makes a bid that is already beaten."""
    return move.verb != "bid" or _would_lead(state, parse_bid(state.stage, move.args).strength)


def _wins_by_least(state: State, move: Move) -> bool:
    """As the last to bid, never bids more than winning takes."""
    if move.verb != "bid" or state.queue:
        return True
    return not _would_lead(state, parse_bid(state.stage, move.args).strength - 1)


def habits(seed: int, bot: Player) -> Rows:
    """Lay each habit over one player, and each piece of the bidding lesson's advice."""
    advice = {"bids to win or passes": _wins_or_passes, "wins by the least": _wins_by_least}
    own = {name: limited(bot, allows) for name, allows in (HABITS | advice).items()}
    mindful = find_bot(bot)

    def forgetful(view: View, moves: Sequence[Move], rng: Random) -> str:
        view = copy.copy(view)
        view.state = replace(view.state, recall=Recall())
        return mindful(view, moves, rng)

    return compare_bots(deal("rialto", seed), bot, own | {"forgets the rows": forgetful})


def bonus(seed: int, bot: Player, stage: str) -> Rows:
    """Whenever the subject bids in a stage, hand them its bonus; or let the best rival have it."""
    game = deal("rialto", seed)
    seat, awards = subject(game), set()

    def margin(wins: bool) -> float:
        def award(state: State) -> State:
            strengths = [bid.strength if bid else 0 for bid in state.bids]
            if not strengths[seat]:
                return state
            awards.add((wins, state.round))
            strengths[seat] = 0
            return replace(state, winner=seat if wins else best_bidder(strengths, state.doge_order))

        def apply(state: State, move: Move, log: Log[State]) -> State:
            mover, is_last_bid = state.mover, state.decision == "bid" and not state.queue
            if mover is None or not is_last_bid or state.stage != stage or move.verb == "use":
                return play.apply(state, move, log)
            state = replace(state, mover=None, decision=None, fresh=False)
            state = bidding.resolve(bidding.take_turn(state, mover, move, log), log)
            return play.run(lambda log: award(state), ignore)

        return outcome(finish(meddled(game, apply), bot), seat)["margin"]

    yield {"gain": margin(wins=True) - margin(wins=False), "bonuses": len(awards) / 2}


def prices(seed: int, bot: Player) -> Rows:
    """What the things in a stage E bid are worth: the subject gets one in each round but the last.

    `gain` is the change in their margin from all `gifts` together.
    """
    game = deal("rialto", seed)
    seat = subject(game)

    def recruit(board: Board) -> Board:
        if not board.supply:  # Rule 29.
            return replace(board, points=board.points + 1)
        return replace(board, reserve=board.reserve + 1)

    def margin(start: Game) -> float:
        return outcome(finish(start, bot), seat)["margin"]

    def giving(stage: str, gift: Callable[[Board], Board]) -> Game:
        def give(state: State) -> State:
            is_due = state.stage == stage and state.round - (stage == "draft") in range(1, ROUNDS)
            return state.with_board(seat, gift(state.boards[seat])) if is_due else state

        def apply(state: State, move: Move, log: Log[State]) -> State:
            after = play.apply(state, move, log)
            return give(after) if after.stage != state.stage else after

        return meddled(game, apply)

    arms = {
        "action": giving("councilman", recruit),
        "kept card": giving("draft", lambda board: with_cards(board, ("gondola",))),
        "kept Joker": giving("councilman", lambda board: with_cards(board, (JOKER,))),
    }
    usual = margin(game)
    for price, start in arms.items():
        yield {"price": price, "gain": margin(start) - usual, "gifts": ROUNDS - 1}
    for row in bonus(seed, bot, "gondola"):
        yield {"price": "bonus", "gain": row["gain"], "gifts": row["bonuses"]}


_SOURCES = {
    "districts": ("district",),
    "buildings": ("buildings", "returned", "blue"),
    "bridge stage": ("bridge",),
    "side bonuses": ("side",),
}


def sources(seed: int, bot: Player, players: int) -> Rows:
    """Where a game's points come from, as a share of all the final scores."""
    end = finish(deal("rialto", seed, players), bot)
    points: Counter[str] = Counter()
    for event in end.events:
        if "points" in event.facts and "source" in event.facts:
            points[event.facts["source"]] += event.facts["points"]
    total = sum(end.scores.values())
    shares = {name: sum(points[key] for key in keys) / total for name, keys in _SOURCES.items()}
    for source, share in (shares | {"all else": 1 - sum(shares.values())}).items():
        yield {"source": source, "share": round(share, 3)}


def other_row(seed: int, bot: Player) -> Rows:
    """Make the subject take one row, and then another. How much of the change is in the hand?"""
    rng = chance(seed, "rows")
    start, round_ = deal("rialto", seed), rng.randint(1, ROUNDS)
    seat = subject(start)
    game = _first(start, bot, lambda s: (s.round, s.decision, s.mover) == (round_, "row", seat))
    moves = rng.sample(game.legal_moves, 2)
    rows = [game.table.state.rows[int(move.args[0]) - 1] for move in moves]
    hands = [_first(game.play(m), bot, _opens_stage).table.state.boards[seat].hand for m in moves]
    for kind in KINDS:
        in_row, in_hand = (one.count(kind) - other.count(kind) for one, other in (rows, hands))
        if in_row:
            yield {"more_in_row": abs(in_row), "more_in_hand": in_hand if in_row > 0 else -in_hand}


def _first(game: Game, bot: Player, suits: Callable[[State], bool]) -> Game:
    return next(later for later in positions(game, bot) if suits(later.table.state))
