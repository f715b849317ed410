"""What the expert takes each thing to be worth to one seat, in points of lead.

`data/rialto/expert-start.toml` says what each weight means. Nothing here reads a hidden card.
"""

from collections.abc import Callable
from functools import lru_cache
from math import tanh

from boardgames.rialto.bots.heuristic_prices import LEFTOVER
from boardgames.rialto.bots.rival_bids import (
    LATER,
    LONG_BID,
    BidGuesser,
    Guesses,
    Weights,
    rivals_of,
    step,
)
from boardgames.rialto.engine.components import (
    BUILDINGS,
    COLOUR,
    DISTRICTS,
    JOKER,
    ROUNDS,
    SIDE_BONUS,
    STAGES,
    TOP_VALUE,
    VALUE,
)
from boardgames.rialto.engine.state import State

Curve = Callable[[int], float]
Margins = dict[tuple[str, int], tuple[Curve, float, list[float]]]
"""For a kind: its curve, the worth at the last strength priced, and each card's part in that."""

_USUAL_ENDS = 9
_LINKS = 4
"""Of each district."""
_NO_CHANCE = 0.01


def _names(prefix: str, things: tuple[str, ...]) -> dict[str, str]:
    return {thing: f"{prefix}-{thing}" for thing in things}


_USE, _KEPT = _names("use", BUILDINGS), _names("kept", (*STAGES, JOKER))
_SPARE, _CARD = _names("spare", STAGES), _names("card", STAGES)


@lru_cache(maxsize=20_000)
def _presence(councilmen: tuple[int, ...], side: tuple[str, ...]) -> int:
    """In how many of a side's districts a player is."""
    return sum(councilmen[DISTRICTS.index(district)] > 0 for district in side)


@lru_cache(maxsize=20_000)
def _colours(buildings: tuple[str, ...]) -> list[str]:
    return [COLOUR[building] for building in buildings]


def _edge(w: Weights, mine: float, rivals: list[tuple[float, float, float]]) -> float:
    """The share of a district for `mine` councilmen, less the average rival's.

    A rival is the count to beat, the doubt about it, and the chance that they are there at all.
    """
    share = mine if mine < 1 else 1.0
    unpaid = 1.0 - share / 2
    for count, doubt, there in rivals:
        share *= 1 - there * (0.25 - 0.25 * tanh((mine - count) / doubt))  # Ahead halves it.
        unpaid *= 1 - there / 2
    return share - w["district-rivals"] * (2 - 2 * unpaid - share) / len(rivals)


class Outlook:
    """One seat's prices at one moment."""

    def __init__(self, guess_bids: BidGuesser, state: State, seat: int) -> None:
        self.guess_bids, self.w = guess_bids, guess_bids.w
        self.state, self.seat, self.board = state, seat, state.boards[seat]
        self.left = ROUNDS - state.round
        """Rounds still to begin."""
        self.rivals = rivals_of(state.doge_order, seat)
        self.crowd = len(self.rivals) - 2
        self.known: Margins = {}

    # Stages

    def curve(self, kind: str) -> Curve:
        """The worth of bidding each strength from 1 up, over passing."""
        bids, chances = self.guess_bids(self.state, self.rivals, kind)
        action, prize = _STAGES[kind](self, bids)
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
        key = kind, self.board.gold if kind == "gold" else kind == "gondola" and self._senders()
        curve, before, margins = self.known.get(key) or (self.curve(kind), 0.0, [])
        if len(margins) < count:
            bias, kept, margins = self.w[_CARD[kind]], self.kept(kind), margins.copy()
            for strength in range(len(margins) + 1, count + 1):
                worth = curve(strength)
                margin, before = worth - before + bias, worth
                margins.append(margin if margin > kept else kept)
            self.known[key] = curve, before, margins
        return margins

    def _senders(self) -> int:
        return self.board.hand.count("councilman") + self.board.hand.count(JOKER)

    def spare(self, kind: str) -> float:
        """Roughly, of one more strength in a later stage of this round."""
        w, board = self.w, self.board
        held = board.hand.count(kind)
        worth = w[_SPARE[kind]] / (1 + abs(w["spare-held"]) * held)
        if kind == "councilman" and held + 1 >= board.reserve + board.hand.count("gondola"):
            return worth * w["spare-no-reserve"]
        return worth

    def opening(self) -> float:
        """The most that a Joker could add to a later bid of this round."""
        hand = self.board.hand
        return max([self.spare(k) for k in LATER[self.state.stage] if k in hand], default=0.0)

    def kept(self, kind: str) -> float:
        """Of a card held over for the next round."""
        return self.w[_KEPT[kind]] if self.left else 0.0

    def doge(self, bids: Guesses) -> tuple[Curve, float]:
        w, state, left = self.w, self.state, self.left
        reach = abs(w["doge-reach"] + w["doge-reach-round"] * left) + 0.05
        place = w["doge-place"] + w["doge-place-round"] * left + w["doge-crowd"] * self.crowd
        place /= len(bids)
        space = w["doge-space"] * left
        # Whoever is behind moves later, and so lands on top.
        still, moved = [], []
        for (rival, ahead), (guess, _) in zip(self.rivals, bids, strict=True):
            gap = self.board.doge - state.boards[rival].doge - w["doge-rival"] * guess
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

        return action, w["lead-cost"]

    def gold_wanted(self) -> float:
        """What the buildings that it owns, and those to come, will use."""
        w, uses = self.w, 0.0
        for building in self.board.buildings:
            uses += w["gold-yellow1"] if building == "yellow1" else w["gold-building"]
        rounds = min(self.left + w["gold-this-round"], w["gold-horizon"])
        return uses * rounds + w["gold-round"] * self.left

    def coin(self) -> float:
        """What spending one gold costs."""
        short = step((self.gold_wanted() - self.board.gold + 0.5) / 2)
        return LEFTOVER + self.w["gold-spent"] * short

    def gold(self, bids: Guesses) -> tuple[Curve, float]:
        lacking = max(self.gold_wanted() - self.board.gold, 0.0) + 0.01
        more = self.w["gold-gained"] * lacking
        return lambda coins: LEFTOVER * coins + more * tanh(coins / lacking), self.w["lead-cost"]

    def building(self, bids: Guesses) -> tuple[Curve, float]:
        w, left = self.w, self.left + 0.5
        uses = left / (1 + abs(w["build-owned"]) * len(self.board.buildings))
        each, four = w["build-point"] + w["build-round"] * uses, w["build-four"] * uses
        first = w["build-any"] * uses
        return lambda value: first + each * value + four * (value // TOP_VALUE), w["lead-cost"]

    def bridge(self, bids: Guesses) -> tuple[Curve, float]:
        w, state = self.w, self.state
        prize = w["bridge-tile"] + w["bridge-round"] * self.left + w["bridge-crowd"] * self.crowd
        if state.stage == "bridge" and state.bridges:
            prize += w["bridge-seen"] + w["bridge-ends"] * (sum(state.bridges[0]) - _USUAL_ENDS)
        point = w["bridge-point"]
        return lambda points: point * (points + 1), prize

    def gondola(self, bids: Guesses) -> tuple[Curve, float]:
        w, board, left = self.w, self.board, self.left
        wanted = w["reserve-base"] + w["reserve-round"] * left + w["reserve-crowd"] * self.crowd
        wanted += w["reserve-held"] * self._senders()
        if self.state.stage == "draft":
            wanted += w["reserve-draft"]
        lacking = max(wanted - board.reserve, 0.0) + 0.01
        more, supply = w["reserve-gained"] * lacking, board.supply
        prize = w["gondola-tile"] + w["gondola-round"] * left + w["gondola-crowd"] * self.crowd
        prize += w["gondola-side"] * self.one_short()

        def action(count: int) -> float:
            taken = min(count, supply)
            return LEFTOVER * taken + more * tanh(taken / lacking) + count - taken

        return action, prize

    def councilman(self, bids: Guesses) -> tuple[Curve, float]:
        w, board, district = self.w, self.board, self.state.district
        present, reserve = board.present(district), float(board.reserve)
        if self.state.stage == "draft":
            reserve += w["place-recruits"]
        elif self.state.stage != "councilman":
            reserve += min(board.hand.count("gondola"), board.supply)
        movable = min(sum(board.councilmen) - present, 3)
        rivals, worth = self._contest(bids), w["place-worth"] * self.district_worth(district)
        side = 0.0 if present else self.side(district)
        spent = LEFTOVER + (w["place-spent"] + w["place-spent-round"] * self.left) * bool(self.left)
        now = _edge(w, present, rivals)

        def action(count: int) -> float:
            placed = min(count, reserve)
            best = worth * (_edge(w, present + placed, rivals) - now) + side if placed else 0.0
            if moved := min(count - placed, movable):
                gain = worth * (_edge(w, present + placed + moved, rivals) - now) + side
                best = max(best, gain - w["place-moved"] * moved)
            return best - spent * placed

        return action, 0.0

    # Districts

    def district_worth(self, district: str) -> float:
        """The ends that face it, and those that its free links can expect."""
        ends = self.state.ends_facing(district)
        return sum(ends) + self.w["end-to-come"] * (_LINKS - len(ends)) * (self.left > 0)

    def _contest(self, bids: Guesses) -> list[tuple[float, float, float]]:
        """For the round's district, what `_edge` must know of each rival after stage F."""
        w, state = self.w, self.state
        index, reach, rivals = DISTRICTS.index(state.district), self._reach(), []
        for (rival, wins_tie), (guess, doubt) in zip(self.rivals, bids, strict=True):
            board = state.boards[rival]
            due = guess * w["place-rival"]
            if due > board.reserve and rival != state.neutral:
                due -= w["place-rival-short"] * (due - board.reserve)
            count = max(board.councilmen[index] + due, 0.0)
            tie = w["district-tie"] if wins_tie else -w["district-tie"]
            rivals.append((count - tie, reach + abs(w["place-doubt"]) * doubt, min(count, 1.0)))
        return rivals

    def _reach(self) -> float:
        """By how many councilmen a ranking may yet change."""
        return abs(self.w["district-reach"] + self.w["district-reach-round"] * self.left) + 0.05

    def edge(self, district: str, change: int = 0) -> float:
        """As `_edge`, for any district as it will end, with `change` more councilmen in it."""
        w, state, board = self.w, self.state, self.board
        index = DISTRICTS.index(district)
        mine = board.councilmen[index] + change
        if district == state.district and state.stage != "councilman":
            cards = board.hand.count("councilman")
            bid = cards + w["place-jokers"] * board.hand.count(JOKER) if cards else 0
            due = min(w["place-own"] * bid, board.reserve + board.hand.count("gondola"))
            bids = self.guess_bids(state, self.rivals, "councilman").bids
            return _edge(w, mine + max(due, 0), self._contest(bids))
        if state.districts.index(district) >= state.round:
            theirs = beaten = 0
            for rival, wins_tie in self.rivals:
                theirs, beaten = theirs + state.boards[rival].councilmen[index], beaten + wins_tie
            first = beaten / len(self.rivals)
            early = w["open-own"] * mine - w["open-rival"] * theirs / len(self.rivals)
            return w["open-edge"] + w["open-doge"] * first + early
        reach, tie, rivals = self._reach(), w["district-tie"], []
        for rival, wins_tie in self.rivals:
            count = state.boards[rival].councilmen[index]
            if district == state.district and wins_tie and (laid := state.bids[rival]):
                count += laid.strength + (rival == state.winner)  # They have yet to place theirs.
            rivals.append((count - (tie if wins_tie else -tie), reach, float(count > 0)))
        return _edge(w, mine, rivals)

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
        w, state = self.w, self.state
        for side in state.side_bonuses:
            districts = state.box.side(side)
            if district in districts:
                others = _presence(self.board.councilmen, districts) - bool(
                    self.board.present(district)
                )
                return SIDE_BONUS * (w["side-first"], w["side-second"], w["side-third"])[others]
        return 0.0

    # Buildings

    def use_worth(self, owned: tuple[str, ...], building: str) -> float:
        """Of the uses still to come, given what else is owned. All compete for gold."""
        w = self.w
        rounds = self.left + (0 if COLOUR[building] == "green" else w["use-this-round"])
        alike = _colours(owned).count(COLOUR[building])
        rivalry = abs(w["use-copy"]) * owned.count(building) + abs(w["use-colour"]) * alike
        return w[_USE[building]] * rounds / (1 + rivalry + abs(w["use-other"]) * len(owned))

    def building_worth(self, owned: tuple[str, ...], building: str) -> float:
        return VALUE[building] + self.use_worth(owned, building)


_STAGES: dict[str, Callable[[Outlook, Guesses], tuple[Curve, float]]] = {
    kind: getattr(Outlook, kind) for kind in STAGES
}
"""For each stage, its action's worth at each strength, and what winning brings besides 1 more."""
