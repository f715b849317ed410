"""The heuristic bot: it prices each move in points, by the rules of thumb in `heuristic_prices`."""

from collections.abc import Callable, Sequence
from random import Random

from boardgames.core.moves import Move
from boardgames.rialto.bots import heuristic_prices as prices
from boardgames.rialto.bots.heuristic_prices import total
from boardgames.rialto.bots.terms import expected_share, terms_of
from boardgames.rialto.engine.bids import parse_bid
from boardgames.rialto.engine.buildings import BLUE4_POINTS, upgrade
from boardgames.rialto.engine.components import DISTRICTS, JOKER, ROUNDS, STAGES, TOP_VALUE
from boardgames.rialto.engine.draft import EXTRA_LIMIT
from boardgames.rialto.engine.moves import DONE, WAIT, legal_moves
from boardgames.rialto.engine.stages import RESERVE
from boardgames.rialto.engine.state import State, without

Pricer = Callable[[Move], float]

_CANDIDATES = 12
_TILE_BONUS = {"bridge": 2.5, "gondola": 4.0}
"""What placing the tile is worth."""
_KEPT = 0.25
"""A card kept for the next round: the hand limit makes it only a wider choice."""
_BLIND_CARD = 1.35
"""The best of a few cards drawn unseen."""


def heuristic(state: State, moves: Sequence[Move], rng: Random) -> Move:
    return moves[0] if len(moves) == 1 else max(moves, key=_pricer(state))


def candidates(state: State) -> list[Move]:
    """The best-priced moves, and of moves that come to the same thing only the best."""
    if state.mover is None:
        return []
    distinct: dict[object, Move] = {}
    for move in sorted(legal_moves(state), key=_pricer(state), reverse=True):
        distinct.setdefault(_effect(state, move), move)
    moves = list(distinct.values())
    opt_outs = [move for move in moves[_CANDIDATES:] if move in ("pass", DONE)]
    return moves[:_CANDIDATES] + opt_outs


def _effect(state: State, move: Move) -> object:
    if move.verb == "bid":
        return parse_bid(state.stage, move.args).strength
    if move.verb == "bridge" and len(set(state.bridges[0])) == 1:
        return frozenset(move.args)
    return move.args[0] if move.verb in ("build", "gondola") else move


def _pricer(state: State) -> Pricer:
    assert state.mover is not None and state.decision is not None
    return _PRICERS[state.decision](state, state.mover)


def _price_builds(state: State, seat: int) -> Pricer:
    owned = state.boards[seat].buildings

    def price(move: Move) -> float:
        if move == DONE:
            return 0.0
        gain = prices.building_worth(state, owned, move.args[0])
        # A tile that is handed back scores its value at once, so only its uses are lost.
        old = move.args[2:]
        return gain - (prices.use_worth(state, without(owned, old), old[0]) if old else 0.0)

    return price


def _price_rows(state: State, seat: int) -> Pricer:
    kinds, hand = prices.kind_worths(state, seat), state.boards[seat].hand
    rows, limit = state.rows, state.box.hand_limit

    def price(move: Move) -> float:
        return total(prices.best_cards(kinds, hand + rows[int(move.args[0]) - 1], limit))

    return price


def _price_greens(state: State, seat: int) -> Pricer:
    kinds, board, limit = prices.kind_worths(state, seat), state.boards[seat], state.hand_limit
    now = total(prices.best_cards(kinds, board.hand, limit))
    cost = 0.7 * prices.gold_worth(state, seat, board.gold)

    def price(move: Move) -> float:
        if move == DONE:
            return 0.0
        building, *choice = move.args
        room = limit + EXTRA_LIMIT[building]
        cards = prices.best_cards(kinds, (*board.hand, *choice[1:]), room)
        if choice == ["draw"]:
            cards = sorted([*cards, _BLIND_CARD + 0.3, _BLIND_CARD, 0.8], reverse=True)[:room]
        return total(cards) - now - cost

    return price


def _price_discards(state: State, seat: int) -> Pricer:
    kinds, hand = prices.kind_worths(state, seat), state.boards[seat].hand
    return lambda move: -prices.card_worth(kinds, move.args[0], hand.count(move.args[0]) - 1)


def _price_bids(state: State, seat: int) -> Pricer:
    kind, board, rivals = state.stage, state.boards[seat], prices.rivals(state, seat)
    later = STAGES[STAGES.index(kind) + 1 :]
    kept = _KEPT if state.round < ROUNDS else 0.0
    costs = {k: w if k in later else kept for k, w in prices.kind_worths(state, seat).items()}
    costs[JOKER] = 1.5 if any(card in later for card in board.hand) else 2 * kept
    coin = prices.gold_worth(state, seat, board.gold)
    gains = {0: 0.0}

    def gain(strength: int) -> float:
        wins = 1.0
        for _, theirs, wins_tie in rivals:
            wins *= prices.chance_below(theirs, strength + wins_tie)
        plain = _action_worth(state, seat, strength)
        if kind == "gondola":
            return plain + wins * _TILE_BONUS[kind]
        bonus = _action_worth(state, seat, strength + 1) - plain + _TILE_BONUS.get(kind, 0.0)
        return plain + wins * bonus

    def price(move: Move) -> float:
        if move == WAIT:  # It is free, so it is saved for a stage in which it matters.
            matters = kind in STAGES[3:] and kind in board.hand
            return 99.0 if matters and any(theirs is None for _, theirs, _ in rivals) else -99.0
        bid = parse_bid(kind, move.args)
        if bid.strength not in gains:
            gains[bid.strength] = gain(bid.strength)
        cost = bid.cards * kept + bid.jokers * costs[JOKER] + bid.yellow3 * coin
        for card in bid.yellow2 + bid.yellow4:
            cost += costs[card] + coin
        return gains[bid.strength] - cost

    return price


def _action_worth(state: State, seat: int, amount: int) -> float:
    """Of the stage's action at this strength, over not bidding."""
    board = state.boards[seat]
    match state.stage:
        case "doge":
            useful = min(amount, max(prices.SAFE_DOGE_LEAD - prices.doge_lead(state, seat), 0))
            return 1.2 * useful + 0.1 * amount
        case "gold":
            return total(prices.gold_worth(state, seat, board.gold + n + 1) for n in range(amount))
        case "building":
            fours, rest = divmod(amount, TOP_VALUE)
            return (1 + 0.25 * (ROUNDS - state.round)) * (amount + fours) + 0.3 * bool(rest)
        case "bridge":
            return amount + state.box.pass_penalty
        case "gondola":
            return total(prices.reserve_worth(state, board.reserve + n + 1) for n in range(amount))
    return _placing_worth(state, seat, amount)


def _placing_worth(state: State, seat: int, amount: int) -> float:
    board, district = state.boards[seat], state.district
    from_reserve = min(amount, board.reserve)
    present = board.present(district)
    moved = min(amount - from_reserve, sum(board.councilmen) - present, 1)
    if not from_reserve + moved:
        return 0.0
    terms, share, ahead = terms_of(state.box), 1.0, []
    for rival, theirs, wins_tie in prices.rivals(state, seat):
        margin = present + from_reserve + moved - state.boards[rival].present(district)
        behind = prices.chance_below(theirs, margin + wins_tie)
        share *= (1 + behind) / 2  # Each one ahead halves it.
        ahead.append(1 - behind)
    if terms.shares:
        share = expected_share(terms.shares, ahead)
    side = 0.0 if present else prices.side_worth(state, seat, district)
    spent = prices.LEFTOVER * from_reserve + 1.5 * moved
    return 1.3 * share * prices.district_worth(state, district) + side - spent


def _price_bridges(state: State, seat: int) -> Pricer:
    low, high = state.bridges[0]
    edges = {district: prices.edge(state, seat, district) for district in DISTRICTS}
    board = state.boards[seat]
    if board.reserve:  # The round's district is about to be decided by the cards in hand.
        edges[state.district] += 0.25 * (sum(map(board.hand.count, ("councilman", JOKER))) - 1.5)
    return lambda move: high * edges[move.args[0]] + low * edges[move.args[1]]


def _price_gondolas(state: State, seat: int) -> Pricer:
    edges = {district: prices.edge(state, seat, district) for district in DISTRICTS}
    gains = {name: prices.councilman_worth(state, seat, name, 1) for name in DISTRICTS}
    return lambda move: gains[move.args[0]] + edges[move.args[0]] + edges[move.args[1]]


def _price_sends(state: State, seat: int) -> Pricer:
    assert state.destination is not None
    gain = prices.councilman_worth(state, seat, state.destination, 1)

    def price(move: Move) -> float:
        if move == DONE:
            return 0.01  # Never move a councilman for nothing.
        if move.args[0] == RESERVE:
            return gain - prices.LEFTOVER
        return gain + prices.councilman_worth(state, seat, move.args[0], -1)

    return price


def _price_blues(state: State, seat: int) -> Pricer:
    board = state.boards[seat]

    def gain(building: str, old: str = "") -> float:
        if building == "blue1":
            others, new = without(board.buildings, [old]), upgrade(old)
            assert new is not None
            before = prices.building_worth(state, others, old)
            return prices.building_worth(state, others, new) - before
        if building == "blue2":
            return 2.0 if state.round < ROUNDS else 1 + prices.LEFTOVER
        if building == "blue3":
            step = board.doge if state.box.blue3 == "double" else state.doge_order.index(seat) + 1
            near = [other for other in state.boards if -2 <= other.doge - board.doge <= step]
            return min(0.4 * step, 1.5) * (len(near) - 1)
        return BLUE4_POINTS

    cost = prices.gold_worth(state, seat, board.gold)
    return lambda move: 0.0 if move == DONE else gain(*move.args) - cost


_PRICERS: dict[str, Callable[[State, int], Pricer]] = {
    "first-building": _price_builds,
    "row": _price_rows,
    "green": _price_greens,
    "discard": _price_discards,
    "bid": _price_bids,
    "build": _price_builds,
    "bridge": _price_bridges,
    "gondola": _price_gondolas,
    "send": _price_sends,
    "blue": _price_blues,
}
