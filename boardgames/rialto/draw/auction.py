"""A solved stage: each bidder's hand and payoff, beside the map of their best replies."""

from markupsafe import Markup

from boardgames.core.fields import Field
from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.html import join
from boardgames.draw.numbers import signed
from boardgames.draw.svg import Picture, label, rect
from boardgames.rialto.analysis.auction import Auction, Reply
from boardgames.rialto.draw.shapes import CARD_WIDTH, canvas, panel, shape, spread
from boardgames.rialto.engine.state import without

_WIDTH, _TOP, _ROW, _LEAST = 1000, 66, 30, 66
_HAND, _RESULT, _LEADERS, _MAP = 172, 328, 620, 630


def draw_auction(auction: Auction) -> Picture:
    """From what `solve_auction` gives."""
    Field(auction, "auction").made_by("solve_auction", Auction)
    columns = max(4, *(reply.to_beat for reply in auction.replies)) + 1
    cell = (_WIDTH - 22 - _MAP) / columns
    heads = [say("rialto.auction.none"), *range(1, columns)]
    parts = [
        label(20, 26, say("rialto.auction.title"), 18, bold=True),
        label(_WIDTH - 20, 26, say("rialto.auction.map"), 16, anchor="end", bold=True),
        *(
            label(_MAP + (n + 0.5) * cell, 53, head, 15, anchor="middle", width=cell)
            for n, head in enumerate(heads)
        ),
    ]
    y = _TOP
    for turn, played in enumerate(auction.line):
        height = max(_LEAST, turn * _ROW + 10)
        parts.append(panel(12, y, _WIDTH - 24, height))
        parts.append(_bidder(auction, played, y + height / 2))
        parts.append(_replies(auction, turn, y + (height - max(turn, 1) * _ROW) / 2, cell))
        y += height + 5
    key = label(20, y + 22, say("rialto.auction.key"), 15, fill=theme.MUTED, width=960, lines=2)
    turns = [
        say("rialto.auction.turn", who=r.player, did=_did(r), payoff=signed(payoff))
        for r, payoff in zip(auction.line, auction.payoffs.values(), strict=True)
    ]
    return canvas(_WIDTH, y + 48, say("rialto.auction.alt", turns=turns), parts, key)


def _colour(auction: Auction, player: str) -> str:
    """By name, so that a player keeps their colour when the order of bidding changes."""
    return theme.SEATS[sorted(auction.hands).index(player)]


def _did(reply: Reply) -> str:
    verb = "wins" if reply.winner == reply.player else "bids" if reply.bid.strength else "passes"
    return say(f"rialto.auction.{verb}", strength=reply.bid.strength)


def _bidder(auction: Auction, played: Reply, y: float) -> Markup:
    name, laid = played.player, played.bid.laid
    colour, wins = _colour(auction, name), played.winner == name
    hand = (*laid, *without(auction.hands[name], laid))
    cards = (
        shape(f"card-{card}", _HAND + x, y + (-7 if n < len(laid) else 7))
        for n, (card, x) in enumerate(zip(hand, spread(len(hand), 146, CARD_WIDTH), strict=True))
    )
    action, bonus, cost = map(signed, auction.worths.terms(played.bid, wins))
    payoff = signed(auction.payoffs[name])
    working = say("rialto.auction.payoff", action=action, bonus=bonus, cost=cost, payoff=payoff)
    place = say("rialto.auction.place", place=auction.doge_order.index(name) + 1)
    return join(
        label(24, y - 11, name, 18, bold=True, fill=colour, width=142, lines=2, height=34),
        label(24, y + 15, place, 15, fill=theme.MUTED),
        cards,
        label(_RESULT, y - 11, _did(played), 17, bold=wins, fill=colour, width=170),
        label(_RESULT, y + 15, working, 15, fill=theme.MUTED, width=170),
    )


def _replies(auction: Auction, turn: int, top: float, cell: float) -> Markup:
    """A row for each earlier bidder who might be ahead. The cell for "nobody" spans them all."""
    names = list(auction.hands)
    captions = [say("rialto.auction.held-by", who=name) for name in names[:turn]]
    parts = [
        label(_LEADERS, top + (row + 0.5) * _ROW, words, 15, anchor="end", width=116)
        for row, words in enumerate(captions or [say("rialto.auction.opens")])
    ]
    own = [reply for reply in auction.replies if reply.player == names[turn]]
    for reply in sorted(own, key=auction.line.__contains__):
        row, rows = (0, max(turn, 1)) if reply.leader is None else (names.index(reply.leader), 1)
        x, y, height = _MAP + reply.to_beat * cell, top + row * _ROW, rows * _ROW
        wins, strength = reply.winner == reply.player, reply.bid.strength
        fill = _colour(auction, reply.player) if wins else "#ece5d5"
        words = f"{strength}{'★' * wins}" if strength else say("rialto.auction.pass")
        ink, middle = theme.WHITE if wins else theme.INK, (x + cell / 2, y + height / 2)
        if reply in auction.line:
            ring = {"fill": theme.GLOW, "stroke": theme.INK, "stroke_width": 2.5}
            parts.append(rect(x - 1, y - 1, cell + 2, height + 2, rx=7, **ring))
        parts.append(rect(x + 2.5, y + 2.5, cell - 5, height - 5, rx=4, fill=fill))
        parts.append(
            label(*middle, words, 16, anchor="middle", bold=wins, fill=ink, width=cell - 5)
        )
    return join(parts)
