"""A solved stage: each bidder's hand and payoff, and the map of their best replies."""

from collections.abc import Iterator

from boardgames.core.fields import Field
from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.html import Content
from boardgames.draw.layout import Layout, above, beside, block, fused, paragraph, spread
from boardgames.draw.marks import name_plate
from boardgames.draw.numbers import signed
from boardgames.draw.svg import Picture, at, label, path, rect
from boardgames.rialto.analysis.auction import Auction, Reply
from boardgames.rialto.draw.shapes import CARD_WIDTH, card
from boardgames.rialto.engine.state import without

_WIDTH, _ROW, _LEAST = theme.NARROW, 28, 66
_MAP, _RIGHT = -100, _WIDTH // 2 - 6


def draw_auction(auction: Auction) -> Picture:
    """From what `solve_auction` gives. On a narrow page the map goes under the bids."""
    Field(auction, "auction").made_by("solve_auction", Auction)
    columns = max(4, *(reply.to_beat for reply in auction.replies)) + 1
    cell = (_RIGHT - _MAP) / columns
    heads = (
        label(_MAP + (n + 0.5) * cell, 10, n or say("rialto.auction.none")) for n in range(columns)
    )
    bids = [paragraph(say("rialto.auction.title"), _WIDTH, bold=True), block(_WIDTH, 22)]
    replies = [paragraph(say("rialto.auction.map"), _WIDTH, bold=True), block(_WIDTH, 22, heads)]
    rule = path(f"M{-_RIGHT} 0H{_RIGHT}", stroke=theme.LINE)
    for turn, played in enumerate(auction.line):
        height = max(_LEAST, max(turn, 1) * _ROW + 34)
        bids.append(
            block(_WIDTH, height, rule, at(0, (height - _LEAST) / 2, _bidder(auction, played)))
        )
        replies.append(block(_WIDTH, height, rule, _replies(auction, turn, cell)))
    key = paragraph(say("rialto.auction.key"), _WIDTH, fill=theme.MUTED)
    turns = [
        say("rialto.auction.turn", who=r.player, did=_did(r), payoff=signed(payoff))
        for r, payoff in zip(auction.line, auction.payoffs.values(), strict=True)
    ]
    whole = above(beside(fused(*bids), fused(*replies)), key)
    return Layout(whole._replace(alt=say("rialto.auction.alt", turns=turns)))


def _colour(auction: Auction, player: str) -> str:
    """By name, so that a player keeps their colour when the order of bidding changes."""
    return theme.SEATS[sorted(auction.hands).index(player)]


def _did(reply: Reply) -> str:
    verb = "wins" if reply.winner == reply.player else "bids" if reply.bid.strength else "passes"
    return say(f"rialto.auction.{verb}", strength=reply.bid.strength)


def _bidder(auction: Auction, played: Reply) -> Iterator[Content]:
    name, laid, wins = played.player, played.bid.laid, played.winner == played.player
    hand = (*laid, *without(auction.hands[name], laid))
    action, bonus, cost = map(signed, auction.worths.terms(played.bid, wins))
    payoff = signed(auction.payoffs[name])
    working = say("rialto.auction.payoff", action=action, bonus=bonus, cost=cost, payoff=payoff)
    place = say("rialto.auction.place", place=auction.doge_order.index(name) + 1)
    yield name_plate(-168, name, _colour(auction, name), 104)
    yield label(-168, 51, place, fill=theme.MUTED)
    for n, (kind, x) in enumerate(
        zip(hand, spread(len(hand), 160, CARD_WIDTH * 0.85), strict=True)
    ):
        yield card(kind, x - 28, 26 if n < len(laid) else 40, 0.85, "")
    yield label(60, 22, _did(played), 17, anchor="start", bold=wins, width=162)
    yield label(60, 46, working, anchor="start", fill=theme.MUTED)


def _replies(auction: Auction, turn: int, cell: float) -> Iterator[Content]:
    """A row for each earlier bidder who might be ahead. The cell for "nobody" spans them all."""
    names, colour = list(auction.hands), _colour(auction, list(auction.hands)[turn])
    yield label(
        -_RIGHT,
        15,
        say("rialto.picture.replies", who=names[turn]),
        anchor="start",
        bold=True,
        fill=colour,
        width=_WIDTH - 12,
    )
    captions = [say("rialto.auction.held-by", who=name) for name in names[:turn]]
    for row, words in enumerate(captions or [say("rialto.auction.opens")]):
        yield label(_MAP - 6, (row + 1.5) * _ROW, words, anchor="end", width=116)
    own = [reply for reply in auction.replies if reply.player == names[turn]]
    for reply in sorted(own, key=auction.line.__contains__):
        row, rows = (0, max(turn, 1)) if reply.leader is None else (names.index(reply.leader), 1)
        x, y, height = _MAP + reply.to_beat * cell, (row + 1) * _ROW, rows * _ROW
        wins, strength = reply.winner == reply.player, reply.bid.strength
        passes = say("rialto.auction.pass") if cell >= 40 else "–"
        ring = rect(
            x - 1,
            y - 1,
            cell + 2,
            height + 2,
            rx=7,
            fill=theme.GLOW,
            stroke=theme.INK,
            stroke_width=2.5,
        )
        yield reply in auction.line and ring
        yield rect(x + 2, y + 2, cell - 4, height - 4, rx=4, fill=colour if wins else "#ece5d5")
        words = f"{strength}{'★' * wins}" if strength else passes
        yield label(
            x + cell / 2, y + height / 2, words, bold=wins, fill=theme.WHITE if wins else None
        )
