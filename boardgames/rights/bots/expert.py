"""The expert bot: it follows a card round the table, and prices each place where it may stop.

`data/rights/expert-start.toml` says what each weight means. Nothing here reads a hidden card.
"""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import repeat
from math import comb, exp, fsum, inf, sqrt, tanh
from operator import mul
from random import Random

from boardgames.core.moves import Move
from boardgames.rights.bots.heuristic import TURN_WORTH, choices
from boardgames.rights.bots.terms import Terms, terms_of
from boardgames.rights.engine.moves import PAY, TAKE
from boardgames.rights.engine.state import HAND_SIZE, PATTERNS, Cards, State

Counts = tuple[int, ...]
"""Of one pattern: the mover's cards, hand included, then each rival's face up, clockwise."""
Money = Sequence[float]
"""For each seat from the mover's clockwise, and last the part that the mover may collect."""

_CACHE = 100_000
_OF_A_TURN = ("turn", "turn-late", "turn-crowd", "turn-lead", "sooner", "back")
"""The weights that stand for the turn that comes with taking a card."""
_ENDGAME = 2
"""So many cards from the end, it matters who is ahead."""


class Expert:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._under = lru_cache(32)(lambda *rules: _Pricer(weights, terms_of(*rules)))

    def __call__(self, state: State, moves: Sequence[Move], rng: Random) -> Move:
        """Chooses among `moves` only, so an experiment may hand it fewer than are legal."""
        if len(moves) == 1:
            return moves[0]
        return self._under(state.box, len(state.players), state.debt).best(state, moves)


class _Pricer:
    """For one set of rules and number of seats. Money is counted as `Terms` counts it."""

    def __init__(self, weights: Mapping[str, float], terms: Terms) -> None:
        self.terms, seats = terms, terms.seats
        self.w = w = {**weights, **{name: weights[name] * terms.turn for name in _OF_A_TURN}}
        # A rival is the readier to take a card, the more that refusing it would cost.
        w["wish"] += w["wish-coin"] * (terms.refusal - 1 + TURN_WORTH * (terms.turn - 1))
        # Early on, no rival is more of a threat than another.
        self._early: Money = [1.0, *[-w["rivals"] / (seats - 1)] * (seats - 1), w["greed"]]
        self._fees = lru_cache(_CACHE)(self._expected_fees)
        self._sent = lru_cache(_CACHE)(self._sent_on)
        self._leanings = lru_cache(_CACHE)(self._card_leanings)

    def best(self, state: State, moves: Sequence[Move]) -> Move:
        w, terms, seat, tables, offer = self.w, self.terms, state.mover, state.tables, state.offer
        assert seat is not None
        hand, table = state.hands[seat], tables[seat]
        piles = (table + hand, *tables[seat + 1 :], *tables[:seat])
        fullest = max(map(len, tables))
        turns = terms.end - fullest if fullest < terms.end else 1
        coins, cost = state.coins[seat:] + state.coins[:seat], state.box.refusal
        broke = _broke(coins, cost)
        cares, lead = self._early, 0.0
        if turns <= _ENDGAME:
            cares, lead = self._late(piles, coins, turns)
        # One more card on the fullest table hastens the end, which suits a leader.
        haste = (w["haste"] + w["haste-lead"] * lead) / turns if len(table) == fullest else 0.0
        if offer:
            card, pot = offer.card, (offer.coins + cost) * terms.coin
            offerer = (offer.offerer - seat) % len(tables)
            held = tuple([pile.count(card) for pile in piles])
            sent, sooner = self._sent(card, held, table.count(card), turns, pot, broke, offerer)
            worth = w["coin"] * pot + w["take-alone"] * (not held[0]) + haste
            worth += w["turn"] + w["turn-late"] / turns + w["turn-crowd"] * (len(tables) - 3)
            worth += w["turn-lead"] * lead
            return TAKE if worth > fsum(map(mul, cares, sent)) + sooner else PAY
        best, most, sure = moves[0], -inf, w["keep-sure"]
        for card, _, keeping, offering in choices(hand):
            held = tuple([pile.count(card) for pile in piles])
            sent, keep, shed = self._leanings(card, held, table.count(card), turns, broke)
            gain = fsum(map(mul, cares, sent))
            keep += haste - sure * tanh(gain / 4)
            if keep > most and keeping in moves:
                best, most = keeping, keep
            if gain + shed > most and offering in moves:
                best, most = offering, gain + shed
        return best

    def _late(self, piles: Sequence[Cards], coins: Counts, turns: int) -> tuple[Money, float]:
        """What each part of some `Money` is worth near the end; and the mover's lead, -1 to 1."""
        w, counts = self.w, zip(*map(_counts, piles), strict=True)
        purses = map(mul, coins, repeat(self.terms.coin))
        by_pattern = map(self._fees, PATTERNS, counts, repeat(turns))
        mine, *theirs = map(fsum, zip(purses, *by_pattern, strict=False))
        best, spread = max(theirs), abs(w["spread"] + w["spread-turn"] * turns) + 1
        threats = [exp((purse - best) / spread) for purse in theirs]
        each, lead = -w["rivals"] / fsum(threats), tanh((mine - best) / spread / 2)
        greed = w["greed-late"] - w["greed-behind"] * lead
        return [1.0, *[each * threat for threat in threats], greed], lead

    def _card_leanings(
        self, card: int, counts: Counts, shown: int, turns: int, broke: tuple[bool, ...]
    ) -> tuple[Money, float, float]:
        """What offering a card in hand changes, and the leanings to keep it and to offer it."""
        w, size = self.w, self.terms.copies[card] - PATTERNS[0]
        others = (counts[0] - 1, *counts[1:])
        sent, sooner = self._sent(card, others, shown, turns, 0, broke, 0)
        shed = sooner + w["offer"] + w["offer-late"] / turns + w["offer-crowd"] * (len(counts) - 3)
        shed += w["offer-alone"] * (counts[0] == 1) + w["offer-size"] * size
        # A card in hand is a secret, and can still be shed: lay down those that need be neither.
        keep = w["keep-shown"] * bool(shown) + w["keep-count"] * counts[0] + w["keep-size"] * size
        return sent, keep, shed

    def _sent_on(
        self,
        card: int,
        counts: Counts,
        shown: int,
        turns: int,
        pot: float,
        broke: tuple[bool, ...],
        offerer: int,
    ) -> tuple[Money, float]:
        """What sending a card on with `pot` coins changes, from having it; and the turn's worth."""
        w, seats, refusal = self.w, len(counts), self.terms.refusal
        had = self._fees(card, _one_more(counts, 0), turns)
        change, sooner, reaches = [0.0] * (seats + 1), 0.0, 1.0
        for seat in range(1, seats):
            takes, hidden = 1.0, 0.0
            if not broke[seat]:
                takes, hidden = self._answer(card, counts, shown, turns, pot, seat, seat == offerer)
            stops, taken = reaches * takes, _one_more(counts, seat)
            fees = self._fees(card, taken, turns)
            more = self._fees(card, _one_more(taken, seat), turns)
            for part in range(seats + 1):
                change[part] += stops * (
                    fees[part] + hidden * (more[part] - fees[part]) - had[part]
                )
            reaches -= stops
            change[seat] += stops * pot - reaches * refusal
            # Whoever takes it has the next turn, so the further it goes, the sooner comes mine.
            sooner += stops * w["sooner"] * (seat - 1) / (seats - 1)
            pot += refusal
        change[0] += reaches * pot
        return change, sooner + reaches * w["back"]

    def _answer(
        self,
        card: int,
        counts: Counts,
        shown: int,
        turns: int,
        pot: float,
        seat: int,
        offered: bool,
    ) -> tuple[float, float]:
        """The chance that a rival takes a card, and how many more of it they then likely hide."""
        w, takes, hides, blind = self.w, 1e-9, 0.0, 0.0
        worths = _rival_worths(self.terms, card, counts, shown, turns, seat)
        wish = w["wish"] + w["wish-coin"] * pot + w["wish-offerer"] * offered
        for hidden, (chance, worth) in enumerate(worths):
            taking = chance * (0.5 + 0.5 * tanh(wish + w["wish-fees"] * worth))
            takes, hides, blind = takes + taking, hides + taking * hidden, blind + chance * hidden
        return takes, w["taking-tells"] * (hides / takes - blind)

    def _expected_fees(self, card: int, counts: Counts, turns: int) -> Money:
        """What each seat can expect to collect for a pattern, less what it can expect to pay."""
        w, terms = self.w, self.terms
        share = max(terms.copies[card] - sum(counts), 0) / _unseen(terms, turns)
        draws = turns - 1
        totals = [counts[0] + share * draws * (w["my-draws"] + w["my-gathering"] * counts[0])]
        for count in counts[1:]:
            hidden = HAND_SIZE * (w["hidden"] + w["hidden-shown"] * bool(count))
            totals.append(count + share * (hidden + draws * (w["draws"] + w["gathering"] * count)))
        doubt = abs(w["doubt"] + w["doubt-unseen"] * sqrt(share * (HAND_SIZE + draws))) + 0.1
        top, clear = max(totals), exp(w["clear"] / doubt)
        pulls = [exp((total - top) / doubt) for total in totals]
        all_pulls, cards = fsum(pulls), fsum(totals)
        owns = [pull / (pull + clear * (all_pulls - pull)) for pull in pulls]
        owned = fsum(owns)
        fee, unpaid = terms.fee, 1 - terms.paid
        fees = [
            fee * (own * cards - owned * held + unpaid * (owned - own) * held)
            for own, held in zip(owns, totals, strict=True)
        ]
        return [*fees, fee * owns[0] * (cards - totals[0])]


def _unseen(terms: Terms, turns: int) -> int:
    """About how many cards a player cannot see, when the fullest table is `turns` from the end."""
    return max(terms.cards - HAND_SIZE - 4 * terms.seats * (terms.end - turns) // 5, HAND_SIZE)


@lru_cache(_CACHE)
def _rival_worths(
    terms: Terms, card: int, counts: Counts, shown: int, turns: int, seat: int
) -> list[tuple[float, float]]:
    """For 0, 1, 2... of a pattern in a rival's hand: its chance, and what they make of one more."""
    pool, others = _unseen(terms, turns), (shown, *counts[1:seat], *counts[seat + 1 :])
    left = min(max(terms.copies[card] - 1 - sum(counts), 0), pool)
    return [
        (
            comb(left, hidden) * comb(pool - left, HAND_SIZE - hidden) / comb(pool, HAND_SIZE),
            terms.card_worth(card, counts[seat] + hidden, pool, turns, *others),
        )
        for hidden in range(min(left, HAND_SIZE) + 1)
    ]


@lru_cache(_CACHE)
def _counts(cards: Cards) -> tuple[int, ...]:
    return tuple(map(cards.count, PATTERNS))


@lru_cache(_CACHE)
def _broke(coins: Counts, refusal: int) -> tuple[bool, ...]:
    return tuple([purse < refusal for purse in coins])


@cache
def _one_more(counts: Counts, seat: int) -> Counts:
    return (*counts[:seat], counts[seat] + 1, *counts[seat + 1 :])
