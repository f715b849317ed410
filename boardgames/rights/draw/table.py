"""The Rights table, whole or in part: the players seated clockwise round the card on offer."""

from math import cos, radians, sin

from boardgames.core.table import Step, Table
from boardgames.draw import theme
from boardgames.draw.art import Zones, by_area, view_of
from boardgames.draw.html import Content, tag
from boardgames.draw.layout import Block, Layout, above, beside, block, box, fused
from boardgames.draw.marks import caption, changed, spot
from boardgames.draw.svg import Picture, Spots, circle, label, path, shape
from boardgames.rights.draw.pieces import FELT, card, coins, pile
from boardgames.rights.draw.seat import WIDTH, Place, award, words
from boardgames.rights.draw.zones import EVERYTHING, Area
from boardgames.rights.engine.scoring import winners
from boardgames.rights.engine.state import HIDDEN, PATTERNS, Cards, State
from boardgames.rights.trial_scoring import owners, scoring_events

# By the number of players: the seats on the left, at the top and on the right, and for each seat
# its bearing from the middle, in degrees clockwise from the right.
_SEATING = {3: ((0,), (1,), (2,)), 4: ((0, 3), (), (1, 2)), 5: ((0, 4), (1,), (2, 3))}
_BEARINGS = {3: (180, 270, 360), 4: (220, 320, 400, 500), 5: (215, 270, 325, 385, 515)}
_MIDDLE = 128
_SIDE_BY_SIDE = 5
"""So many cards can lie in a row with each one's number showing."""


def draw_table(table: Table[State], before: Table[State] | None, spots: Spots | None) -> Picture:
    earlier = before.state if before and before.players == table.players else table.state
    whole = _Table(table.state, earlier, EVERYTHING, spots).draw(table.headings[0])
    return Layout(whole, FELT, "table", table.variant.text)


def draw_close_up(step: Step, before: State, zones: Zones, spots: Spots | None) -> Picture:
    return Layout(_Table(step.table.state, before, zones, spots).draw(), FELT, view_of(zones))


def _money(state: State, seat: int) -> int:
    return (state.purses or state.coins)[seat]


def _laid_down(state: State, seat: int) -> Cards:
    """Face-up cards, which at scoring include the hand."""
    return tuple(sorted(state.tables[seat] + (state.hands[seat] if state.purses else ())))


def _on_ring(bearing: float, reach: float = 1) -> tuple[int, int]:
    turn = radians(bearing)
    return round(54 * reach * cos(turn)), 60 + round(40 * reach**2 * sin(turn))


class _Table:
    def __init__(self, state: State, before: State, zones: Zones, spots: Spots | None) -> None:
        self.state, self.before, self.shown, self.spots = state, before, by_area(zones), spots
        self.is_whole = zones is EVERYTHING
        limit = Area.TABLE not in self.shown and self.shown.get(Area.PATTERN)
        self.patterns = tuple(limit or PATTERNS)
        self.cards = [
            tuple(pattern for pattern in _laid_down(state, seat) if pattern in self.patterns)
            for seat in range(len(state.players))
        ]
        self.owners = owners(scoring_events(state)) if state.purses else {}

    def draw(self, heading: str = "") -> Block:
        shown, count, nothing = self.shown, len(self.state.players), block(0, 0)
        title = block(WIDTH, 24, label(0, 12, heading, 18, bold=True), alt=f"{heading}.")
        title, deck = title if heading else nothing, self._deck() if Area.DECK in shown else nothing
        is_settling = self.is_whole and self.state.purses
        ring = self._settling() if is_settling else Area.OFFER in shown and self._ring()
        seats = range(count) if Area.SEATS in shown or ring else shown.get(Area.SEAT, ())
        if len(seats) < 3:
            return beside(deck, *map(self._seat, seats))
        left, top, right = ([self._seat(seat) for seat in side] for side in _SEATING[count])
        if count > 3:
            return beside(above(*left), above(*top, title, deck, ring), above(*right))
        # The seats at the sides are nearer, which leaves the far corners free.
        middle, sides = fused(*top, ring), ((deck, left[0]), (title, right[0]))
        height = max(middle.height, *(max(18, c.height) + seat.height for c, seat in sides))
        drop = _MIDDLE - 20 if ring else max(18, deck.height)
        first, last = (
            fused(corner._replace(height=min(drop, height - seat.height)), seat)
            for corner, seat in sides
        )
        return beside(*(each._replace(height=height) for each in (first, middle, last)))

    def _seat(self, seat: int) -> Block:
        state, shown = self.state, self.shown
        place, cards = Place(seat, state.players[seat], self.spots), state.hands[seat]
        is_asked = state.mover == seat and (state.offer or state.drawn) is not None
        money = _money(state, seat) if Area.COINS in shown else None
        has_cards = Area.TABLE in shown or Area.PATTERN in shown
        # The backs of cards tell nothing, unless cards are drawn or about to be turned over.
        is_drawing = Area.DECK in shown and (Area.OFFER not in shown or self.is_whole)
        is_telling = HIDDEN not in cards or is_drawing or Area.PATTERN in shown
        laid = self.patterns if state.purses and has_cards else ()
        new = state.drawn if seat == state.mover and self.before.drawn is None else None
        return fused(
            place.heading(is_asked, money, _money(state, seat) - _money(self.before, seat)),
            Area.HAND in shown and is_telling and place.hand(cards, laid, new),
            has_cards and self._face_up(place),
            Area.AWARD in shown and award(self._award(place.who)),
        )

    def _face_up(self, place: Place) -> Block:
        state, cards, was = self.state, self.cards[place.seat], _laid_down(self.before, place.seat)
        if len(self.patterns) == 1:
            title = words("of-pattern", count=len(cards), pattern=self.patterns[0])
            return place.face_up(cards, title, False, (), ())
        key = "all-cards" if state.purses else "face-up" if Area.COUNT in self.shown else "shown"
        title = words(key, count=len(cards), target=state.cards_to_end)
        lit = tuple(n for n in PATTERNS if cards.count(n) > was.count(n) or n == state.pattern)
        settled = (n for n in PATTERNS if state.settled or n <= (state.pattern or 0))
        owned = tuple(n for n in settled if self.owners.get(n) == [place.who])
        return place.face_up(cards, title, max(map(len, self.cards)) > _SIDE_BY_SIDE, lit, owned)

    def _award(self, who: str) -> str:
        state = self.state
        if state.settled:
            return words("wins") if who in winners(state) else ""
        is_shown = state.pattern in self.shown.get(Area.PATTERN, ())
        is_owner = is_shown and self.owners[state.pattern or 0] == [who]
        return words("owns-pattern", pattern=state.pattern) if is_owner else ""

    def _deck(self) -> Block:
        size = len(self.state.deck)
        said, cards = words("deck", count=size), pile(HIDDEN, size, 0, 33, "deck")
        deck = spot(self.spots, "deck", said, box(0, 36, 44, 64), cards)
        return block(WIDTH, 90, deck, caption(0, 78, said), alt=f"{said}.")

    def _ring(self) -> Block:
        """The way that an offer goes round, and the card before the player who must answer."""
        state, offer, bearings = self.state, self.state.offer, _BEARINGS[len(self.state.players)]
        ring: list[Content] = []
        for seat, end in enumerate((*bearings[1:], bearings[0] + 360)):
            (x, y), (to_x, to_y) = _on_ring(bearings[seat] + 13), _on_ring(end - 17)
            arc = path(f"M{x} {y}A54 40 0 0 1 {to_x} {to_y}", fill="none", stroke="currentColor")
            head = shape(
                "pointer", transform=f"translate({to_x} {to_y})rotate({end + 68})scale(.6)"
            )
            stop = circle(*_on_ring(bearings[seat]), 6, fill=theme.SEATS[seat], stroke=theme.WHITE)
            ring += tag("g", arc, head, opacity=0.6, stroke_width=2), stop
        if offer is None or state.mover is None:
            return block(WIDTH, _MIDDLE, ring, caption(0, 118, words("ring")))
        (x, y), place = _on_ring(bearings[state.mover], 0.66), f"offer {state.mover}"
        said, where = words("spot.offer", card=offer.card, coins=offer.coins), box(x, y, 54, 72)
        money = offer.coins > 0 and coins(offer.coins, x + 12, y + 14, place)
        goods = spot(self.spots, "offer", said, where, card(offer.card, x, y, place, 1.2), money)
        to = label(0, 118, words("offered", who=state.players[state.mover]), width=WIDTH)
        light = changed(offer != self.before.offer, where)
        return block(WIDTH, _MIDDLE, ring, light, goods, to, alt=f"{said}.")

    def _settling(self) -> Block:
        state = self.state
        drawn, said = shape(f"card-{state.pattern or PATTERNS[0]}", 0, 38, 1.15), words("order")
        if state.settled:
            drawn, said = shape("crown", 0, 40, 2.6), words("winners", names=winners(state))
        elif state.pattern:
            names = self.owners[state.pattern]
            said = words(("unheld", "owner", "tied")[min(len(names), 2)], who=names)
        told = label(0, 99, said, 18, bold=True, width=WIDTH - 8, lines=3)
        return block(WIDTH, _MIDDLE, drawn, told, alt=f"{said}.")
