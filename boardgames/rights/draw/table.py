"""The Rights table: the players seated clockwise round the deck and the card on offer."""

from markupsafe import Markup

from boardgames.core.events import Event
from boardgames.core.language import say
from boardgames.core.table import Table
from boardgames.draw import theme
from boardgames.draw.html import join, tag
from boardgames.draw.svg import (
    Picture,
    Spots,
    at,
    changed_ring,
    label,
    path,
    rect,
    spot,
    use,
)
from boardgames.draw.zones import Region, table_picture
from boardgames.rights.draw.pieces import SHAPES, card, coins, pile
from boardgames.rights.draw.seat import SEAT_HEIGHT, SEAT_WIDTH, draw_seat, laid_down, money
from boardgames.rights.engine.scoring import winners
from boardgames.rights.engine.state import HIDDEN, PATTERNS, State
from boardgames.rights.trial_scoring import owners, scoring_events

_FELT, _RIM = "#dfe8d8", "#b99b6b"

# By the number of players: each seat's corner, the middle's corner, and arrows (x, y, degrees).
_SEATS = {
    3: ((12, 60), (674, 60), (343, 294)),
    4: ((12, 10), (674, 10), (674, 294), (12, 294)),
    5: ((12, 10), (343, 10), (674, 10), (674, 294), (12, 294)),
}
_MIDDLE = {3: (343, 48), 4: (343, 160), 5: (343, 280)}
_ARROWS = {
    3: ((500, 36, 0), (765, 415, 148), (235, 415, 212)),
    4: ((500, 70, 0), (500, 490, 180)),
    5: ((500, 528, 180),),
}


def draw_table(
    table: Table[State], before: Table[State] | None = None, spots: Spots | None = None
) -> Picture:
    state: State = table.state
    earlier: State = before.state if before and before.players == table.players else state
    count = len(state.players)
    scoring = scoring_events(state) if state.purses else ()
    owned = {
        pattern: names[0]
        for pattern, names in owners(scoring).items()
        if len(names) == 1 and (state.settled or pattern <= (state.pattern or 0))
    }
    won = winners(state) if state.settled else ()
    seats = (
        Region(
            *_SEATS[count][seat],
            SEAT_WIDTH,
            SEAT_HEIGHT,
            draw_seat(
                state,
                earlier,
                seat,
                _status(state, seat, won),
                [pattern for pattern, owner in owned.items() if owner == name],
                spots,
            ),
        )
        for seat, name in enumerate(state.players)
    )
    middle = (
        _scoring(state, scoring, won) if state.purses else _deck_and_offer(state, earlier, spots)
    )
    heading = label(157, 22, table.headings[0], 24, anchor="middle", bold=True)
    backdrop = (
        SHAPES,
        rect(40, 12, 920, 536, rx=250, fill=_FELT, stroke=_RIM, stroke_width=8),
        (_arrow(*place) for place in _ARROWS[count]),
    )
    parts = [Region(*_MIDDLE[count], SEAT_WIDTH, 236, (heading, middle)), *seats]
    return table_picture(_describe(table), backdrop, parts, "group" if spots else "img")


def _status(state: State, seat: int, won: tuple[str, ...]) -> str:
    if state.players[seat] in won:
        return say("rights.picture.wins")
    is_choosing = state.offer is not None or state.drawn is not None
    return say("rights.picture.to-move") if seat == state.mover and is_choosing else ""


def _arrow(x: float, y: float, degrees: float) -> Markup:
    shape = path("M-28 0H28m-11-9l11 9l-11 9", fill="none", stroke=theme.MUTED, stroke_width=3)
    return tag("g", shape, transform=f"translate({x} {y}) rotate({degrees})")


def _line(y: float, words: str, bold: bool = False) -> Markup:
    return label(157, y, words, 19, anchor="middle", bold=bold, width=310, lines=2, height=34)


def _deck_and_offer(state: State, before: State, spots: Spots | None) -> Markup:
    size, offer = len(state.deck), state.offer
    cards = pile(HIDDEN, size, 24, 52, "deck", 1.6)
    empty = {"rx": 8, "fill": "none", "stroke": theme.MUTED, "stroke_dasharray": "5 4"}
    deck = say("rights.picture.deck", count=size)
    parts = [
        spot(spots, "deck", deck, (20, 48, 85, 113), cards or rect(24, 52, 70, 99, **empty)),
        label(62, 174, deck, 17, anchor="middle"),
    ]
    if offer is None or state.mover is None:
        if state.mover is not None and state.drawn is not None:
            parts.append(
                _line(214, say("rights.picture.choose", who=state.players[state.mover]), True)
            )
        return join(
            parts,
            rect(140, 52, 70, 99, **empty),
            label(175, 174, say("rights.picture.no-offer"), 17, anchor="middle", fill=theme.MUTED),
        )
    box = (134, 46, 150 if offer.coins else 82, 111)
    name = say("rights.picture.spot.offer", card=offer.card, coins=offer.coins)
    goods = join(
        card(offer.card, 140, 52, 1.6, "offer"),
        offer.coins > 0 and coins(offer.coins, 250, 98, "offer"),
    )
    return join(
        parts,
        offer != before.offer and changed_ring(*box),
        spot(spots, "offer", name, box, goods),
        label(box[0] + box[2] / 2, 174, say("rights.picture.on-offer"), 17, anchor="middle"),
        _line(214, say("rights.picture.answer", who=state.players[state.mover]), bold=True),
    )


def _scoring(state: State, scoring: tuple[Event, ...], won: tuple[str, ...]) -> Markup:
    if won:
        crown = at(157, 92, use("crown", 0, 0), scale=3.5)
        words = say("rights.picture.winners", names=won)
        return join(
            crown,
            label(157, 170, words, 24, anchor="middle", bold=True, width=310, lines=4, height=80),
        )
    if state.pattern is None:
        row = (card(pattern, 10 + 50 * n, 70) for n, pattern in enumerate(PATTERNS))
        return join(row, _line(165, say("rights.picture.order")))
    names = owners(scoring)[state.pattern]
    key = ("unheld", "owner", "tied")[min(len(names), 2)]
    return join(
        card(state.pattern, 117, 48, scale=1.8),
        _line(190, say(f"rights.picture.{key}", who=names), bold=True),
    )


def _describe(table: Table) -> str:
    state: State = table.state
    parts = [say("rights.picture.alt.table", heading=table.headings[0], deck=len(state.deck))]
    for seat, who in enumerate(state.players):
        cards = [pattern for pattern in PATTERNS for _ in range(laid_down(state, seat, pattern))]
        parts.append(say("rights.picture.alt.seat", who=who, coins=money(state, seat), cards=cards))
        if HIDDEN not in state.hands[seat] and not state.purses:
            parts.append(say("rights.picture.alt.hand", cards=state.hands[seat]))
    if state.offer:
        parts.append(
            say("rights.picture.alt.offer", card=state.offer.card, coins=state.offer.coins)
        )
    return " ".join(parts)
