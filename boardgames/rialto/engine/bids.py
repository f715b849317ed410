"""One bid: its notation, its strength, whether a player can make it, and who wins."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from boardgames.core import limits
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.fields import quote
from boardgames.core.moves import Move
from boardgames.rialto.engine.buildings import usable
from boardgames.rialto.engine.components import JOKER, KINDS, Cards
from boardgames.rialto.engine.state import Bid, Board, in_order, without

PASS = Move("pass")


def strength(cards: int, jokers: int) -> int:
    """Rule 22: Jokers add 1 each, but without a card it takes two of them to make the first."""
    return cards + jokers if cards else max(jokers - 1, 0)


def counted(bid: Bid) -> tuple[int, int]:
    """Rule 23: the cards of the stage's kind, and the Jokers, that a bid counts as."""
    return bid.cards + len(bid.yellow2) + 2 * len(bid.yellow4), bid.jokers + bid.yellow3


def best_bidder(strengths: Sequence[int], doge_order: Sequence[int]) -> int | None:
    """Rule 24: the seat with the strongest bid, ties going by Doge order. None if nobody bid."""
    best = max(doge_order, key=strengths.__getitem__)
    return best if strengths[best] else None


def make_bid(
    kind: str,
    cards: int = 0,
    jokers: int = 0,
    yellow2: Iterable[str] = (),
    yellow3: int = 0,
    yellow4: Iterable[str] = (),
) -> Bid:
    parts = (kind, cards, jokers, in_order(yellow2), yellow3, in_order(yellow4))
    return Bid(*parts, strength(*counted(Bid(*parts))))


@lru_cache(maxsize=50_000)
def notation(bid: Bid) -> Move:
    parts = [
        *[bid.kind] * bid.cards,
        *[f"yellow2:{card}" for card in bid.yellow2],
        *[f"yellow4:{card}" for card in bid.yellow4],
        *[JOKER] * bid.jokers,
        *["yellow3"] * bid.yellow3,
    ]
    return Move(" ".join(["bid", *parts])) if parts else PASS


@lru_cache(maxsize=50_000)
def parse_bid(kind: str, parts: tuple[str, ...]) -> Bid:
    """What these parts add up to, whoever lays them. No parts make a pass."""
    turned: dict[str, list[str]] = {"yellow2": [], "yellow4": []}
    for part in parts:
        building, _, card = part.partition(":")
        if building in turned and card in KINDS:
            turned[building].append(card)
        elif part not in (kind, JOKER, "yellow3"):
            raise _bad_part(kind, part)
    if kind in turned["yellow2"]:
        raise IllegalMove("rialto.yellow2-kinds.own-kind", kind=kind)
    cards, jokers, yellow3 = map(parts.count, (kind, JOKER, "yellow3"))
    return make_bid(kind, cards, jokers, turned["yellow2"], yellow3, turned["yellow4"])


def _bad_part(kind: str, part: str) -> IllegalMove:
    building = part.partition(":")[0]
    if part in KINDS:
        return IllegalMove("rialto.strength.wrong-kind", card=part, kind=kind)
    if building in ("yellow2", "yellow4"):
        return IllegalMove(f"rialto.{building}.no-card")
    if building == "yellow1":
        return IllegalMove("rialto.yellow1.in-bid")
    return IllegalMove("rialto.bid.bad-part", part=quote(part), kind=kind)


def read_bid(kind: str, board: Board, parts: Iterable[str], who: str) -> Bid:
    """The bid that these parts make. Raises `IllegalMove` if this player cannot make it."""
    bid = parse_bid(kind, tuple(parts))
    laid, buildings = bid.laid, bid.buildings
    if not laid and not buildings:
        raise IllegalMove("rialto.bid.empty", kind=kind)
    for card in dict.fromkeys(laid):
        held, wanted = board.hand.count(card), laid.count(card)
        if held < wanted:
            raise IllegalMove("rialto.bid.not-held", who=who, card=card, held=held, wanted=wanted)
    if buildings:
        check_use(board, buildings, who)
    if not _jokers_may_stand(*counted(bid), kind in board.hand):
        if kind in board.hand:
            raise IllegalMove("rialto.joker-pair.holds-kind", who=who, kind=kind)
        raise IllegalMove("rialto.joker-pair.alone", kind=kind)
    return bid


def check_use(board: Board, buildings: Sequence[str], who: str) -> None:
    """Rule 13: raises `IllegalMove` unless the player can use all these tiles now."""
    for building in dict.fromkeys(buildings):
        owned, wanted = board.buildings.count(building), buildings.count(building)
        if not owned:
            raise IllegalMove("rialto.using.not-owned", who=who, building=building)
        left = owned - board.used.count(building)
        if left < wanted:
            key = "rialto.using.too-few" if left else "rialto.using.spent"
            raise IllegalMove(key, who=who, building=building, left=left, wanted=wanted)
    if board.gold < len(buildings):
        raise IllegalMove("rialto.using.no-gold", who=who, cost=len(buildings), gold=board.gold)


def _jokers_may_stand(cards: int, jokers: int, holds_kind: bool) -> bool:
    """Rule 22: Jokers need a card beside them, unless the hand has none and they are a pair."""
    return cards > 0 or (jokers >= 2 and not holds_kind)


def bid_moves(kind: str, board: Board) -> tuple[Move, ...]:
    """`pass`, then every bid that this player can make."""
    hand = board.hand
    if yellows := usable(board, "yellow"):
        return _bid_moves(kind, hand, yellows, min(board.gold, len(yellows)))
    return _plain_bid_moves(kind, hand.count(kind), hand.count(JOKER))


@cache
def _plain_bid_moves(kind: str, cards: int, jokers: int) -> tuple[Move, ...]:
    return (PASS, *_moves_turning(kind, (), (), (cards, jokers, 0), cards > 0))


@lru_cache(maxsize=20_000)
def _bid_moves(kind: str, hand: Cards, yellows: tuple[str, ...], gold: int) -> tuple[Move, ...]:
    twos, threes, fours = map(yellows.count, ("yellow2", "yellow3", "yellow4"))
    holds_kind = kind in hand
    moves = [PASS]
    for yellow4, rest in _choices(hand, min(fours, gold), None):
        for yellow2, plain in _choices(rest, min(twos, gold - len(yellow4)), kind):
            yellow3 = min(threes, gold - len(yellow4) - len(yellow2))
            most = plain.count(kind), plain.count(JOKER), yellow3
            moves += _moves_turning(kind, yellow2, yellow4, most, holds_kind)
            if len(moves) > limits.LEGAL_MOVES:
                raise InputError("rialto.error.many-bids", held=len(hand), limit=limits.LEGAL_MOVES)
    return tuple(moves)


def all_bids(kind: str, board: Board) -> dict[Move, Bid]:
    return {move: parse_bid(kind, move.args) for move in bid_moves(kind, board)}


def _choices(hand: Cards, most: int, barred: str | None) -> Iterator[tuple[Cards, Cards]]:
    """Each way to pick up to `most` cards, and what it leaves of the hand."""
    yield (), hand
    if most:
        for card in dict.fromkeys(hand):
            if card != barred:
                # Picking only from here on gives each set of cards once.
                at = hand.index(card)
                for more, rest in _choices(without(hand[at:], [card]), most - 1, barred):
                    yield (card, *more), hand[:at] + rest


@lru_cache(maxsize=20_000)
def _moves_turning(
    kind: str, yellow2: Cards, yellow4: Cards, most: tuple[int, int, int], holds_kind: bool
) -> tuple[Move, ...]:
    """The bids that turn just these cards, with up to `most` plain cards, Jokers and yellow3s."""
    bids = (
        make_bid(kind, cards, jokers, yellow2, yellow3, yellow4)
        for yellow3 in range(most[2] + 1)
        for jokers in range(most[1] + 1)
        for cards in range(most[0] + 1)
    )
    return tuple(notation(bid) for bid in bids if _jokers_may_stand(*counted(bid), holds_kind))
