"""What the expert takes each thing to be worth to one seat, in points of lead."""

from collections.abc import Callable
from functools import lru_cache
from math import tanh

from boardgames.rialto.bots.expert_weights import Weights
from boardgames.rialto.bots.heuristic_prices import LEFTOVER, LINKS
from boardgames.rialto.bots.rival_bids import LATER, LONG_BID, BidGuesser, Guesses, rivals_of, step
from boardgames.rialto.bots.terms import Terms, expected_paid, expected_share
from boardgames.rialto.engine.components import COLOUR, DISTRICTS, JOKER, ROUNDS, TOP_VALUE, VALUE
from boardgames.rialto.engine.state import State

Curve = Callable[[int], float]
Stage = tuple[Curve, float]
"""The worth of its action at each strength, and what winning brings besides 1 more."""
Margins = dict[tuple[str, int], tuple[Curve, float, list[float]]]
"""For a kind: its curve, the worth at the last strength priced, and each card's part in that."""

_USUAL_ENDS = 9
_NO_CHANCE = 0.01


@lru_cache(maxsize=20_000)
def _presence(councilmen: tuple[int, ...], side: tuple[str, ...]) -> int:
    """In how many of a side's districts a player is."""
    return sum(councilmen[DISTRICTS.index(district)] > 0 for district in side)


@lru_cache(maxsize=20_000)
def _use_worth(w: Weights, left: int, owned: tuple[str, ...], building: str) -> float:
    rounds = left + (0 if COLOUR[building] == "green" else w.use_this_round)
    alike = [COLOUR[each] for each in owned].count(COLOUR[building])
    rivalry = abs(w.use_copy) * owned.count(building) + abs(w.use_colour) * alike
    return w.use[building] * rounds / (1 + rivalry + abs(w.use_other) * len(owned))


def _edge(w: Weights, terms: Terms, mine: float, rivals: list[tuple[float, float, float]]) -> float:
    """The share of a district for `mine` councilmen, less the average rival's.

    A rival is the count to beat, the doubt about it, and the chance that they are there at all.
    """
    share = mine if mine < 1 else 1.0
    if shares := terms.shares:
        present, ahead = [share], []
        for count, doubt, there in rivals:
            present.append(there)
            ahead.append(there * step((count - mine) / doubt))
        share, paid = share * expected_share(shares, ahead), expected_paid(shares, present)
    else:
        unpaid = 1.0 - share / 2
        for count, doubt, there in rivals:
            share *= 1 - there * (0.25 - 0.25 * tanh((mine - count) / doubt))  # Ahead halves it.
            unpaid *= 1 - there / 2
        paid = 2 - 2 * unpaid
    return share - w.district_rivals * (paid - share) / len(rivals)


class Prices:
    """One seat's prices at one moment, from no hidden card."""

    def __init__(self, guess_bids: BidGuesser, state: State, seat: int) -> None:
        self.guess_bids, self.w, self.terms = guess_bids, guess_bids.w, guess_bids.terms
        self.state, self.seat, self.board = state, seat, state.boards[seat]
        self.left = ROUNDS - state.round
        """Rounds still to begin."""
        self.rivals = rivals_of(state.doge_order, seat)
        self.crowd = len(self.rivals) - 2
        self.known: Margins = {}

    def curve(self, kind: str) -> Curve:
        """The worth of bidding each strength from 1 up, over passing."""
        bids, chances = self.guess_bids(self.state, self.rivals, kind)
        action, prize = _STAGE[kind](self, bids)
        extra = kind != "gondola"
        actions: dict[int, float] = {}

        def worth(strength: int) -> float:
            wins = chances[strength] if strength < LONG_BID else 1.0
            plain = actions.get(strength) or action(strength)
            if wins < _NO_CHANCE:
                return plain
            won = actions[strength + extra] = action(strength + 1) if extra else plain
            return plain + wins * (won - plain + prize)

        return worth

    def margins(self, kind: str, count: int) -> list[float]:
        """What the first, second... card of a kind adds to a hand: at least `count` of them."""
        # Only these two curves read the gold or the hand, which change during a draft.
        key = kind, self.board.gold if kind == "gold" else kind == "gondola" and self.senders()
        curve, before, margins = self.known.get(key) or (self.curve(kind), 0.0, [])
        if len(margins) < count:
            bias, kept, margins = self.w.card[kind], self.kept(kind), [*margins]
            for strength in range(len(margins) + 1, count + 1):
                worth = curve(strength)
                margin, before = worth - before + bias, worth
                margins.append(margin if margin > kept else kept)
            self.known[key] = curve, before, margins
        return margins

    def senders(self) -> int:
        return self.board.hand.count("councilman") + self.board.hand.count(JOKER)

    def spare(self, kind: str) -> float:
        """Roughly, of one more strength in a later stage of this round."""
        w, board = self.w, self.board
        held = board.hand.count(kind)
        worth = w.spare[kind] / (1 + abs(w.spare_held) * held)
        if kind == "councilman" and held + 1 >= board.reserve + board.hand.count("gondola"):
            return worth * w.spare_no_reserve
        return worth

    def opening(self) -> float:
        """The most that a Joker could add to a later bid of this round."""
        hand = self.board.hand
        return max([self.spare(k) for k in LATER[self.state.stage] if k in hand], default=0.0)

    def kept(self, kind: str) -> float:
        """Of a card held over for the next round."""
        return self.w.kept[kind] if self.left else 0.0

    def gold_wanted(self) -> float:
        """What the buildings that it owns, and those to come, will use."""
        w, uses = self.w, 0.0
        for building in self.board.buildings:
            uses += w.gold_yellow1 if building == "yellow1" else w.gold_building
        rounds = min(self.left + w.gold_this_round, w.gold_horizon)
        return uses * rounds + w.gold_round * self.left

    def coin(self) -> float:
        """What spending one gold costs."""
        short = step((self.gold_wanted() - self.board.gold + 0.5) / 2)
        return LEFTOVER + self.w.gold_spent * short

    # Districts

    def district_worth(self, district: str) -> float:
        """The ends that face it, and those that its free links can expect."""
        ends = self.state.ends_facing(district)
        return sum(ends) + self.w.end_to_come * (LINKS - len(ends)) * (self.left > 0)

    def contest(self, bids: Guesses) -> list[tuple[float, float, float]]:
        """For the round's district, what `_edge` must know of each rival after stage F."""
        w, state = self.w, self.state
        index, reach, rivals = DISTRICTS.index(state.district), self._reach(), []
        for (rival, wins_tie), (guess, doubt) in zip(self.rivals, bids, strict=True):
            board = state.boards[rival]
            due = guess * w.place_rival
            if due > board.reserve and rival != state.neutral:
                due -= w.place_rival_short * (due - board.reserve)
            count = max(board.councilmen[index] + due, 0.0)
            tie = w.district_tie if wins_tie else -w.district_tie
            rivals.append((count - tie, reach + abs(w.place_doubt) * doubt, min(count, 1.0)))
        return rivals

    def _reach(self) -> float:
        """By how many councilmen a ranking may yet change."""
        return abs(self.w.district_reach + self.w.district_reach_round * self.left) + 0.05

    def edge(self, district: str, change: int = 0) -> float:
        """As `_edge`, for any district as it will end, with `change` more councilmen in it."""
        w, state, board = self.w, self.state, self.board
        index = DISTRICTS.index(district)
        mine = board.councilmen[index] + change
        if district == state.district and state.stage != "councilman":
            cards = board.hand.count("councilman")
            bid = cards + w.place_jokers * board.hand.count(JOKER) if cards else 0
            due = min(w.place_own * bid, board.reserve + board.hand.count("gondola"))
            bids = self.guess_bids(state, self.rivals, "councilman").bids
            return _edge(w, self.terms, mine + max(due, 0), self.contest(bids))
        if state.districts.index(district) >= state.round:
            theirs = beaten = 0
            for rival, wins_tie in self.rivals:
                theirs, beaten = theirs + state.boards[rival].councilmen[index], beaten + wins_tie
            first = beaten / len(self.rivals)
            early = w.open_own * mine - w.open_rival * theirs / len(self.rivals)
            return w.open_edge + w.open_doge * first + early
        reach, tie, rivals = self._reach(), w.district_tie, []
        for rival, wins_tie in self.rivals:
            count = state.boards[rival].councilmen[index]
            if district == state.district and wins_tie and (laid := state.bids[rival]):
                count += laid.strength + (rival == state.winner)  # They have yet to place theirs.
            rivals.append((count - (tie if wins_tie else -tie), reach, float(count > 0)))
        return _edge(w, self.terms, mine, rivals)

    def edges(self) -> dict[str, float]:
        return {district: self.edge(district) for district in DISTRICTS}

    def councilman_worth(self, district: str, change: int, edge: float) -> float:
        """Of `change` more councilmen, or fewer, in a district whose `edge` is now this."""
        present = self.board.present(district)
        side = self.side(district) if 0 in (present, present + change) else 0.0
        swing = (self.edge(district, change) - edge) * self.district_worth(district)
        return swing + (side if change > 0 else -side)

    def one_short(self) -> bool:
        """Whether one more district would win a side bonus."""
        councilmen, side = self.board.councilmen, self.state.box.side
        return 2 in [_presence(councilmen, side(name)) for name in self.state.side_bonuses]

    def side(self, district: str) -> float:
        """Of being in a district at all, for the side bonus."""
        w, state, board = self.w, self.state, self.board
        for side in state.side_bonuses:
            districts = state.box.side(side)
            if district in districts:
                others = _presence(board.councilmen, districts) - bool(board.present(district))
                bonus = state.box.side_bonus if others == 2 else self.terms.side_begun
                return bonus * (w.side_first, w.side_second, w.side_third)[others]
        return 0.0

    # Buildings

    def use_worth(self, owned: tuple[str, ...], building: str) -> float:
        """Of the uses still to come, given what else is owned. All compete for gold."""
        return _use_worth(self.w, self.left, owned, building)

    def building_worth(self, owned: tuple[str, ...], building: str) -> float:
        return VALUE[building] + _use_worth(self.w, self.left, owned, building)


def doge_stage(prices: Prices, bids: Guesses) -> Stage:
    """Spaces count for the rivals that they pass or keep behind."""
    w, state, left = prices.w, prices.state, prices.left
    reach = abs(w.doge_reach + w.doge_reach_round * left) + 0.05
    place = w.doge_place + w.doge_place_round * left + w.doge_crowd * prices.crowd
    place /= len(bids)
    space = w.doge_space * left
    # Whoever is behind moves later, and so lands on top.
    still, moved = [], []
    for (rival, ahead), (guess, _) in zip(prices.rivals, bids, strict=True):
        gap = prices.board.doge - state.boards[rival].doge - w.doge_rival * guess
        still.append(gap + (0.5 if ahead and guess < 0.5 else -0.5))
        moved.append(gap + (-0.5 if ahead and guess >= 0.5 else 0.5))
    now = 0.0
    for gap in still:
        now += tanh(gap / reach)

    def action(spaces: int) -> float:
        after = 0.0
        for gap in moved:
            after += tanh((gap + spaces) / reach)
        return place * (after - now) / 2 + space * spaces

    return action, w.lead_cost


def gold_stage(prices: Prices, bids: Guesses) -> Stage:
    """A coin counts for more while the buildings are short of it."""
    lacking = max(prices.gold_wanted() - prices.board.gold, 0.0) + 0.01
    more = prices.w.gold_gained * lacking
    return lambda coins: LEFTOVER * coins + more * tanh(coins / lacking), prices.w.lead_cost


def building_stage(prices: Prices, bids: Guesses) -> Stage:
    """A tile scores its value, and is used in the rounds that are left."""
    w, left = prices.w, prices.left + 0.5
    uses = left / (1 + abs(w.build_owned) * len(prices.board.buildings))
    each, four = w.build_point + w.build_round * uses, w.build_four * uses
    first = w.build_any * uses
    return lambda value: first + each * value + four * (value // TOP_VALUE), w.lead_cost


def bridge_stage(prices: Prices, bids: Guesses) -> Stage:
    """A bid scores, and escapes the penalty. Its winner places the tile."""
    w, state = prices.w, prices.state
    prize = w.bridge_tile + w.bridge_round * prices.left + w.bridge_crowd * prices.crowd
    if state.stage == "bridge" and state.bridges:
        prize += w.bridge_seen + w.bridge_ends * (sum(state.bridges[0]) - _USUAL_ENDS)
    point, penalty = w.bridge_point, state.box.pass_penalty
    return lambda points: point * (points + penalty), prize


def gondola_stage(prices: Prices, bids: Guesses) -> Stage:
    """A recruit counts for more while the reserve is short. The winner places the tile."""
    w, board, left = prices.w, prices.board, prices.left
    to_place = w.reserve_round * left * prices.terms.hand
    wanted = w.reserve_base + to_place + w.reserve_crowd * prices.crowd
    wanted += w.reserve_held * prices.senders()
    if prices.state.stage == "draft":
        wanted += w.reserve_draft
    lacking = max(wanted - board.reserve, 0.0) + 0.01
    more, supply = w.reserve_gained * lacking, board.supply
    prize = w.gondola_tile + w.gondola_round * left + w.gondola_crowd * prices.crowd
    prize += w.gondola_side * prices.terms.side * prices.one_short()

    def action(count: int) -> float:
        taken = min(count, supply)
        return LEFTOVER * taken + more * tanh(taken / lacking) + count - taken

    return action, prize


def councilman_stage(prices: Prices, bids: Guesses) -> Stage:
    """Councilmen from the reserve, or else from other districts, raise a share of this one."""
    w, board, district = prices.w, prices.board, prices.state.district
    present, reserve = board.present(district), float(board.reserve)
    if prices.state.stage == "draft":
        reserve += w.place_recruits
    elif prices.state.stage != "councilman":
        reserve += min(board.hand.count("gondola"), board.supply)
    movable = min(sum(board.councilmen) - present, 3)
    rivals, worth = prices.contest(bids), w.place_worth * prices.district_worth(district)
    side = 0.0 if present else prices.side(district)
    spent = LEFTOVER + (w.place_spent + w.place_spent_round * prices.left) * bool(prices.left)
    terms = prices.terms  # An action that held `prices` would make a cycle, and be slow to free.
    now = _edge(w, terms, present, rivals)

    def action(count: int) -> float:
        placed = min(count, reserve)
        best = worth * (_edge(w, terms, present + placed, rivals) - now) + side if placed else 0.0
        if moved := min(count - placed, movable):
            gain = worth * (_edge(w, terms, present + placed + moved, rivals) - now) + side
            best = max(best, gain - w.place_moved * moved)
        return best - spent * placed

    return action, 0.0


_STAGE = {
    "doge": doge_stage,
    "gold": gold_stage,
    "building": building_stage,
    "bridge": bridge_stage,
    "gondola": gondola_stage,
    "councilman": councilman_stage,
}
