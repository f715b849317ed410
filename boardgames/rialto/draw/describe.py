"""The pictures in words, for their alt text."""

from collections import Counter
from collections.abc import Mapping

from boardgames.rialto.draw.scene import bid_status, bidding_order, points, stage_title, words
from boardgames.rialto.engine.components import STAGES
from boardgames.rialto.engine.scoring import ranking
from boardgames.rialto.engine.state import State


def table(state: State, city: str) -> str:
    moment = stage_title(state.stage) if state.stage in STAGES else words(f"moment.{state.stage}")
    parts = [words("alt.table", round=state.round, moment=moment)]
    if state.mover is not None:
        parts.append(words("alt.mover", who=state.players[state.mover]))
    if state.viewer is not None:
        parts.append(words("alt.viewer", who=state.players[state.viewer]))
    parts += [words("alt.row", row=n, cards=row) for n, row in enumerate(state.rows, 1) if row]
    if state.bids:
        parts.append(bids(state))
    parts += [_board(state, seat) for seat in range(len(state.players))]
    return " ".join([*parts, track(state), city])


def _board(state: State, seat: int) -> str:
    board = state.boards[seat]
    key = "cards" if state.hides_hand(seat) else "alt.hand"
    hand = words(key, cards=board.hand, count=len(board.hand))
    return words(
        "alt.neutral" if seat == state.neutral else "alt.board",
        who=state.players[seat],
        points=points(state, seat),
        gold=board.gold,
        reserve=board.reserve,
        buildings=board.buildings,
        hand=hand,
    )


def bids(state: State) -> str:
    bidders = []
    for seat in bidding_order(state):
        bid = state.bids[seat]
        strength = bid.strength if bid else 0
        key = "alt.bidder" if strength else "alt.no-bid"
        status = bid_status(state, seat)
        bidders.append(words(key, who=state.players[seat], strength=strength, status=status))
    return words("alt.bids", bidders=tuple(bidders))


def track(state: State) -> str:
    markers = [
        words("alt.marker", who=state.players[seat], space=state.boards[seat].doge)
        for seat in state.doge_order
    ]
    return words("alt.track", markers=tuple(markers))


def districts(state: State) -> str:
    return " ".join(district(state, name) for name in state.districts)


def district(state: State, name: str) -> str:
    present = [
        words("alt.count", who=state.players[seat], count=state.boards[seat].present(name))
        for seat, _ in ranking(state, name)
    ]
    key = "alt.district" if present else "alt.empty-district"
    return words(key, district=name, worth=state.worth(name), present=tuple(present))


def sources(gains: Mapping[str, Counter[str]]) -> str:
    return " ".join(
        words(
            "alt.sources",
            who=who,
            total=gained.total(),
            gains=tuple(words("alt.gain", source=source, points=n) for source, n in gained.items()),
        )
        for who, gained in gains.items()
    )
