"""The expert bot: it plays the move that `expert_prices` puts highest, and does not search."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from random import Random

from msgspec.structs import replace

from boardgames.core.moves import Move
from boardgames.rialto.bots.expert_prices import Margins, Prices, doge_stage, gondola_stage
from boardgames.rialto.bots.expert_weights import Weights
from boardgames.rialto.bots.heuristic import Pricer
from boardgames.rialto.bots.heuristic_prices import LEFTOVER, known_strength, total
from boardgames.rialto.bots.rival_bids import LATER, BidGuesser
from boardgames.rialto.bots.terms import terms_of
from boardgames.rialto.engine.bids import PASS, parse_bid
from boardgames.rialto.engine.buildings import BLUE4_POINTS, upgrade
from boardgames.rialto.engine.components import JOKER, STAGES, Cards
from boardgames.rialto.engine.draft import EXTRA_LIMIT
from boardgames.rialto.engine.moves import DONE, WAIT
from boardgames.rialto.engine.stages import RESERVE
from boardgames.rialto.engine.state import State, without


class Expert:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._guesser = lru_cache(32)(partial(BidGuesser, Weights(weights)))
        self._latest: tuple[object, Margins] = None, {}

    def __call__(self, state: State, moves: Sequence[Move], rng: Random) -> Move:
        """Chooses among `moves` only, so an experiment may hand it fewer than are legal."""
        if len(moves) == 1:
            return moves[0]
        assert state.mover is not None and state.decision is not None
        if state.decision == "bid" and moves == (PASS, WAIT):
            return PASS
        prices = Prices(self._guesser(terms_of(state.box)), state, state.mover)
        if state.decision in ("green", "discard"):
            prices.known = self._margins_so_far(state)
        return max(moves, key=_PRICERS[state.decision](prices))

    def _margins_so_far(self, state: State) -> Margins:
        """A seat uses greens and discards in a run of decisions, between which little changes."""
        boards = [
            (each.doge, each.reserve, each.buildings, each.councilmen) for each in state.boards
        ]
        rest = replace(state, boards=(), deck=(), discards=(), rows=(), hand_limit=0, decision=None)
        latest = self._latest
        if latest[0] != (boards, rest):
            latest = self._latest = (boards, rest), {}
        return latest[1]


def _card_worths(prices: Prices, hand: Cards) -> list[float]:
    """Of each card in a hand, best first. A Joker goes where it adds most."""
    jokers, worths, openings = hand.count(JOKER), [], []
    for kind in STAGES:
        if count := hand.count(kind):
            margins = prices.margins(kind, count + jokers)
            worths += margins[:count]
            openings += margins[count : count + jokers]
    if jokers:
        w = prices.w
        openings.sort(reverse=True)
        worths += [w.card[JOKER] + w.joker_opening * best for best in openings[:jokers]]
    worths.sort(reverse=True)
    return worths


def _price_rows(prices: Prices) -> Pricer:
    hand, rows = prices.board.hand, prices.state.rows
    last, limit = prices.w.row_last_card * prices.terms.blind, prices.state.box.hand_limit

    def price(move: Move) -> float:
        worths = _card_worths(prices, hand + rows[int(move.args[0]) - 1])[:limit]
        # A blind draw may well replace the worst card.
        return total(worths) - (last * worths[-1] if worths else 0.0)

    return price


def _price_greens(prices: Prices) -> Pricer:
    w, hand, limit = prices.w, prices.board.hand, prices.state.hand_limit
    held = _card_worths(prices, hand)
    now, cost = total(held[:limit]), w.green_gold * prices.coin()
    blind = [w.blind_best, w.blind_second, w.blind_third]
    hands = {"": held, "draw": sorted(held + blind, reverse=True)}

    def price(move: Move) -> float:
        if move == DONE:
            return 0.0
        building, *choice = move.args
        card = choice[-1] if choice else ""
        if (worths := hands.get(card)) is None:  # Several greens may bring the same card.
            worths = hands[card] = _card_worths(prices, (*hand, card))
        return total(worths[: limit + EXTRA_LIMIT[building]]) - now - cost

    return price


def _price_discards(prices: Prices) -> Pricer:
    hand = prices.board.hand

    def price(move: Move) -> float:
        card = move.args[0]
        if card == JOKER:
            return -prices.w.discard_joker
        return -prices.margins(card, held := hand.count(card))[held - 1]

    return price


def _joker_costs(prices: Prices, most: int) -> list[float]:
    """Of bidding 0, 1, 2... Jokers now, and not later or in the next round."""
    costs, kept = [0.0], prices.kept(JOKER)
    if most:
        best = prices.opening()
        for spared in reversed(range(most)):
            later = best / (1 + abs(prices.w.spare_another) * spared)
            costs.append(costs[-1] + max(later, kept))
    return costs


def _yellow_cost(prices: Prices, card: str | None) -> float:
    """Of using a yellow building now and not later, and of the card that it turns, if any."""
    cost = prices.coin() + prices.w.yellow_later * prices.opening()
    if card is None:
        return cost
    if card == JOKER:
        return cost + _joker_costs(prices, 1)[1]
    if card in LATER[prices.state.stage]:
        return cost + prices.w.yellow_turned * prices.spare(card)
    return cost + prices.kept(card)


def _price_bids(prices: Prices) -> Pricer:
    state, hand = prices.state, prices.board.hand
    kind, joker_costs = state.stage, _joker_costs(prices, hand.count(JOKER))
    curve, kept = prices.curve(kind), prices.kept(kind)
    gains: dict[int, float] = {}
    yellow_costs: dict[str | None, float] = {}

    def price(move: Move) -> float:
        if move == WAIT:  # It is free, so it is saved for a stage in which it matters.
            unknown = any(known_strength(state, rival) is None for rival, _ in prices.rivals)
            return 99.0 if unknown and kind in STAGES[3:] and kind in hand else -99.0
        if move == PASS:
            return 0.0
        bid = parse_bid(kind, move.args)
        if bid.strength not in gains:
            gains[bid.strength] = curve(bid.strength)
        cost = bid.cards * kept + joker_costs[bid.jokers]
        if bid.yellow2 or bid.yellow3 or bid.yellow4:
            for card in bid.yellow2 + bid.yellow4 + (None,) * bid.yellow3:
                if card not in yellow_costs:
                    yellow_costs[card] = _yellow_cost(prices, card)
                cost += yellow_costs[card]
        return gains[bid.strength] - cost

    return price


def _price_builds(prices: Prices) -> Pricer:
    owned = prices.board.buildings

    def price(move: Move) -> float:
        if move == DONE:
            return 0.0
        # A tile that is handed back scores its value at once, so only its uses are lost.
        building, old = move.args[0], move.args[2:]
        if not old:
            return prices.building_worth(owned, building)
        others = without(owned, old)
        return prices.building_worth(others, building) - prices.use_worth(others, old[0])

    return price


def _price_bridges(prices: Prices) -> Pricer:
    (low, high), edges = prices.state.bridges[0], prices.edges()
    return lambda move: high * edges[move.args[0]] + low * edges[move.args[1]]


def _price_gondolas(prices: Prices) -> Pricer:
    """A gondola adds 1 to each end, but takes a link on which a bridge would have added more."""
    w, edges = prices.w, prices.edges()
    reached = {district for link in prices.state.free_links for district in link}
    gains = {name: prices.councilman_worth(name, 1, edges[name]) for name in reached}
    end = w.gondola_end - w.gondola_blocks * prices.left
    return lambda move: gains[move.args[0]] + end * (edges[move.args[0]] + edges[move.args[1]])


def _price_sends(prices: Prices) -> Pricer:
    state = prices.state
    assert state.destination is not None
    # It may take all that are due to pass a rival, so each gets its share of the best gain.
    there, now = state.destination, prices.edge(state.destination)
    counts = range(1, state.allowance + 1)
    gain = max(prices.councilman_worth(there, count, now) / count for count in counts)

    def price(move: Move) -> float:
        if move == DONE:
            return prices.w.send_least
        if (origin := move.args[0]) == RESERVE:
            return gain - LEFTOVER
        return gain + prices.councilman_worth(origin, -1, prices.edge(origin))

    return price


def _price_blues(prices: Prices) -> Pricer:
    w, state, board = prices.w, prices.state, prices.board

    def gain(building: str, old: str = "") -> float:
        if building == "blue1":
            others, new = without(board.buildings, [old]), upgrade(old)
            assert new is not None
            return prices.building_worth(others, new) - prices.building_worth(others, old)
        still = ((0.0, 0.0),) * len(prices.rivals)
        if building == "blue2":
            return 1 + (gondola_stage(prices, still)[0](1) if prices.left else LEFTOVER)
        if building == "blue3":
            place = state.doge_order.index(prices.seat) + 1
            spaces = board.doge if state.box.blue3 == "double" else place
            return w.blue3_spaces * doge_stage(prices, still)[0](spaces) if spaces else 0.0
        return BLUE4_POINTS

    cost = prices.coin() if prices.left else LEFTOVER
    return lambda move: 0.0 if move == DONE else gain(*move.args) - cost


_PRICERS: dict[str, Callable[[Prices], Pricer]] = {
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
