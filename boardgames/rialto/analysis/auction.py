"""One stage as a sequential all-pay auction with open hands, solved by backward induction."""

from collections.abc import Mapping, Sequence
from functools import cache
from numbers import Real

from msgspec import Struct

from boardgames.core.fields import Field, quote, read_names
from boardgames.rialto.analysis.hands import check_box_holds, plain_bids, read_cards
from boardgames.rialto.engine.bids import best_bidder
from boardgames.rialto.engine.components import STAGES, STARTING_GOLD, Cards
from boardgames.rialto.engine.state import Bid

BIDDERS = range(min(STARTING_GOLD), max(STARTING_GOLD) + 1)
MOST_WORTH = 100

_Lead = tuple[str | None, int]
"""Who has the best bid so far, and its strength."""


class Reply(Struct, frozen=True):
    """What `player` should bid when `leader` has the best bid so far, and who then wins."""

    player: str
    leader: str | None
    to_beat: int
    bid: Bid
    winner: str | None


class Worths(Struct, frozen=True):
    """In points: the bonus, a card left in hand, and the action that each 1 of strength buys."""

    bonus: float
    kept: float
    action: float

    def terms(self, bid: Bid, wins: bool) -> tuple[float, float, float]:
        """What the action brings, what the bonus brings, and what the cards cost."""
        return self.action * bid.strength, self.bonus * wins, self.kept * len(bid.laid)

    def payoff(self, bid: Bid, wins: bool) -> float:
        action, bonus, cost = self.terms(bid, wins)
        return round(action + bonus - cost, 9)  # So that equal payoffs compare equal.


class Auction(Struct, frozen=True):
    """A solved stage. `hands` is in bidding order; `line` is the replies that are played."""

    stage: str
    hands: dict[str, Cards]
    doge_order: tuple[str, ...]
    worths: Worths
    replies: tuple[Reply, ...]
    line: tuple[Reply, ...]

    @property
    def winner(self) -> str | None:
        return self.line[0].winner

    @property
    def bids(self) -> dict[str, int]:
        """Each player's strength; 0 is a pass."""
        return {reply.player: reply.bid.strength for reply in self.line}

    @property
    def payoffs(self) -> dict[str, float]:
        """How much better off each player is than by passing."""
        return {r.player: self.worths.payoff(r.bid, r.player == r.winner) for r in self.line}

    def __repr__(self) -> str:
        return f"<auction: bids {self.bids}, won by {self.winner}>"


def solve_auction(
    hands: Mapping[str, Sequence[str]],
    doge_order: Sequence[str] | None = None,
    *,
    stage: str = "gondola",
    bonus: float = 4,
    kept: float = 1.5,
    action: float = 0.5,
) -> Auction:
    """Best play in one stage. `hands` is in bidding order, which is also the default Doge order.

    Each player wants the best payoff for themselves, and of equal bids makes the weakest.
    """
    cards = _read_hands(Field(hands, "hands"))
    order = _read_order(Field(doge_order, "doge_order"), tuple(cards))
    given = {"bonus": bonus, "kept": kept, "action": action}
    worths = Worths(*(_read_worth(Field(value, name)) for name, value in given.items()))
    return _solve(Field(stage, "stage").choice(STAGES), cards, order, worths)


def _solve(stage: str, hands: dict[str, Cards], order: tuple[str, ...], worths: Worths) -> Auction:
    names = tuple(hands)
    options = {name: plain_bids(stage, hand) for name, hand in hands.items()}
    seats = [names.index(name) for name in order]

    def lead_after(player: str, strength: int, leader: str | None, to_beat: int) -> _Lead:
        """Bids that have been beaten no longer matter, so the best so far is all one need know."""
        strengths = [{leader: to_beat, player: strength}.get(name, 0) for name in names]
        best = best_bidder(strengths, seats)
        return (None, 0) if best is None else (names[best], strengths[best])

    @cache
    def reply(turn: int, leader: str | None, to_beat: int) -> Reply:
        player, choices = names[turn], []
        for strength, bid in options[player].items():
            lead = lead_after(player, strength, leader, to_beat)
            winner = reply(turn + 1, *lead).winner if turn + 1 < len(names) else lead[0]
            choices.append(Reply(player, leader, to_beat, bid, winner))
        return max(choices, key=lambda choice: worths.payoff(choice.bid, choice.winner == player))

    replies, line = [], []
    lead: _Lead = (None, 0)
    for turn, player in enumerate(names):
        earlier = [(name, n) for name in names[:turn] for n in options[name] if n]
        replies += [reply(turn, None, 0), *(reply(turn, name, n) for name, n in earlier)]
        line.append(reply(turn, *lead))
        lead = lead_after(player, line[-1].bid.strength, *lead)
    return Auction(stage, hands, order, worths, tuple(replies), tuple(line))


def _read_hands(hands: Field) -> dict[str, Cards]:
    if not isinstance(hands.value, Mapping) or len(hands.value) not in BIDDERS:
        raise hands.error("rialto.error.bidders", low=BIDDERS[0], high=BIDDERS[-1])
    names = read_names(Field(name, hands.place) for name in hands.value)
    cards = {
        name: read_cards(Field(hand, f"{hands.place}.{name}"))
        for name, hand in zip(names, hands.value.values(), strict=True)
    }
    check_box_holds(card for hand in cards.values() for card in hand)
    return cards


def _read_order(order: Field, names: tuple[str, ...]) -> tuple[str, ...]:
    listed = tuple(name.choice(names) for name in order.default(names).items())
    if sorted(listed) != sorted(names):
        raise order.error("rialto.error.doge-order", names=names)
    return listed


def _read_worth(worth: Field) -> float:
    value = worth.value
    if not isinstance(value, Real) or not 0 <= float(value) <= MOST_WORTH:
        raise worth.error("rialto.error.worth", low=0, high=MOST_WORTH, value=quote(value))
    return float(value)
