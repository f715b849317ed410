"""`search`'s guess at the final scores, made between rounds so that it need not play to the end.

The weights are rounded from a least-squares fit to the final scores of 3,000 three-player games
between heuristic bots that made some of their moves at random.
"""

from boardgames.rialto.bots import heuristic_prices as prices
from boardgames.rialto.bots.heuristic_prices import LINKS, SAFE_DOGE_LEAD, WHOLE, total
from boardgames.rialto.bots.terms import terms_of
from boardgames.rialto.engine.components import DISTRICTS, ROUNDS, VALUE
from boardgames.rialto.engine.scoring import payouts
from boardgames.rialto.engine.state import State

_GOLD = 1.3
_RESERVE, _RESERVE_TO_PLACE = 0.5, 0.35
_COUNCILMAN = 1.2
_DOGE_LEAD = 0.9
_TWO_OF_A_SIDE = 2.2
_END_PLACED, _END_TO_COME = 0.65, 3.35
_EACH_ROUND = {"green3": 0.15, "green4": 0.35, "blue1": 0.25, "blue2": 0.25, "blue4": 0.55}


def search_guess(state: State) -> dict[str, float] | None:
    """Each player's final score, give or take a sum common to all. None in mid-round."""
    if state.decision != "row" or any(seat is not None for seat in state.takers):
        return None
    rounds = ROUNDS + 1 - state.round
    worths = [_board_worth(state, seat, rounds) for seat in range(len(state.players))]
    fill = rounds / max(len(state.free_links), 1)
    for district in state.districts[: state.round - 1]:
        ends, index = state.ends_facing(district), DISTRICTS.index(district)
        worth = _END_PLACED * sum(ends) + _END_TO_COME * (LINKS - len(ends)) * fill
        counts = [board.councilmen[index] for board in state.boards]
        for seat, share in payouts(WHOLE, counts, state.doge_order, state.box.payout):
            worths[seat] += worth * share / WHOLE
    return {state.players[seat]: worths[seat] for seat in state.players_in_order}


def _board_worth(state: State, seat: int, rounds: int) -> float:
    board, sides = state.boards[seat], prices.sides_held(state, seat)
    return (
        board.points
        + total(VALUE[tile] + rounds * _EACH_ROUND.get(tile, 0) for tile in board.buildings)
        + _GOLD * board.gold
        + _RESERVE * board.reserve
        + _RESERVE_TO_PLACE * min(board.reserve, 2 * rounds, 5)
        + _COUNCILMAN * sum(board.councilmen)
        + _DOGE_LEAD * max(-SAFE_DOGE_LEAD, min(prices.doge_lead(state, seat), SAFE_DOGE_LEAD))
        + _TWO_OF_A_SIDE * terms_of(state.box).side * sides.count(2)
    )
