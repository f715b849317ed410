"""Close-ups of Rights: each player's place, with only the rows that the steps are about."""

from collections.abc import Hashable, Iterator, Sequence, Set

from markupsafe import Markup

from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.table import Step
from boardgames.draw import theme
from boardgames.draw.art import CloseUps
from boardgames.draw.html import Content, join
from boardgames.draw.numbers import signed
from boardgames.draw.svg import Picture, Spots, at, label, picture, rect, spot
from boardgames.draw.zones import PLATE, TEXT, caption, seat_plate
from boardgames.rights.draw.pieces import CARD_HEIGHT, CARD_WIDTH, card, coins, pile, shapes_in
from boardgames.rights.draw.seat import laid_down, money
from boardgames.rights.engine.scoring import winners
from boardgames.rights.engine.state import CARDS_TO_END, HIDDEN, PATTERNS, State
from boardgames.rights.trial_scoring import owners, scoring_events

_WIDTH, _LEFT, _ROOM = 250, 13, 224
_BIG = 1.18
_CARD = CARD_WIDTH * _BIG, CARD_HEIGHT * _BIG

# By rule. "cards" is the face-up row, of the patterns shown; "table" is all of that row.
_ABOUT = {
    "setup": "seats hand coins deck",
    "draw": "hand deck",
    "keep": "hand table",
    "offer": "hand offer",
    **dict.fromkeys(("pay", "laps"), "offer coins"),
    **dict.fromkeys(("take", "forced-take"), "offer coins table"),
    "end": "seats table count",
    "reveal": "seats hand cards",
    **dict.fromkeys(("settle", "tie", "nobody-pays", "pay-each"), "seats cards coins"),
    **dict.fromkeys(("shortfall", "debt"), "seats cards coins"),
    "winner": "seats coins",
    "high-cards": "seats coins table",
}


def zones(step: Step) -> Iterator[str]:
    state, facts = step.table.state, step.event.facts
    yield from _ABOUT[step.rule.removeprefix("rights.")].split()
    yield from (f"seat {step.table.players.index(facts[k])}" for k in ("who", "to") if k in facts)
    if (
        state.mover is not None
        and max(map(len, state.tables)) + 2 >= CARDS_TO_END[len(state.tables)]
    ):
        yield "count"
    if "pattern" in facts and step.rule != "rights.high-cards":
        yield f"pattern {facts['pattern']}"


def scene(state: State) -> Hashable:
    return state.mover is None, state.pattern, state.settled


def spot_of(state: State, move: Move) -> str | None:
    if move.args:
        return f"card {state.mover} {move.args[0]}"
    return f"offer {state.mover}" if move == "take" else f"coins {state.mover}"


def draw(step: Step, before: State, parts: Set[str], spots: Spots | None) -> Sequence[Picture]:
    state: State = step.table.state
    seats = [n for n in range(len(state.players)) if {"seats", f"seat {n}"} & parts]
    places = [_Place(state, before, seat, parts, spots).draw() for seat in seats]
    return [*([_deck(state)] if "deck" in parts else []), *places]


def _canvas(width: float, height: float, alt: str, content: Content, role: str = "img") -> Picture:
    body = join(content)
    return picture(width, height, alt, shapes_in(body), body, role=role)


def _deck(state: State) -> Picture:
    size = len(state.deck)
    words = say("rights.picture.deck", count=size)
    cards = pile(HIDDEN, size, 22, 14, "deck", 1.4)
    return _canvas(
        106, 140, words, (cards, label(53, 124, words, TEXT, anchor="middle", width=100))
    )


class _Place:
    def __init__(
        self, state: State, before: State, seat: int, parts: Set[str], spots: Spots | None
    ) -> None:
        self.state, self.before, self.seat = state, before, seat
        self.parts, self.spots, self.who = parts, spots, state.players[seat]
        self.alt: list[str] = []
        self._patterns = [n for n in PATTERNS if f"pattern {n}" in parts and "table" not in parts]
        """Those that the face-up row is limited to, if any."""

    def draw(self) -> Picture:
        state, parts = self.state, self.parts
        rows: list[Content] = []
        y = PLATE
        for names, height, row in (
            ({"coins", "offer"}, 92, self._coins_and_offer),
            ({"hand"}, 106, self._hand),
            ({"cards", "table"}, 112, self._face_up),
        ):
            if names & parts:
                rows.append(at(0, y, row()))
                y += height
        is_asked = state.mover == self.seat and (state.offer or state.drawn) is not None
        prize = self._prize()
        tab = prize or (say("rights.picture.to-move") if is_asked else "")
        plate = seat_plate(
            _WIDTH, y + 8, self.who, theme.SEATS[self.seat], tab, bool(prize), is_asked
        )
        whole = spot(
            self.spots, f"seat {self.seat}", self.who, (2, 2, _WIDTH - 4, y + 4), plate, rows
        )
        alt = " ".join([f"{self.who}{': ' + tab if tab else ''}.", *(f"{s}." for s in self.alt)])
        return _canvas(_WIDTH, y + 8, alt, whole, "group" if self.spots else "img")

    def _prize(self) -> str:
        state = self.state
        if state.settled:
            return say("rights.picture.wins") if self.who in winners(state) else ""
        is_shown = state.pattern and f"pattern {state.pattern}" in self.parts
        is_owner = is_shown and owners(scoring_events(state))[state.pattern or 0] == [self.who]
        return say("rights.picture.owns-pattern", pattern=state.pattern) if is_owner else ""

    def _coins_and_offer(self) -> Iterator[Content]:
        state, seat = self.state, self.seat
        amount = money(state, seat)
        change, name = amount - money(self.before, seat), f"coins {seat}"
        self.alt.append(say("rights.picture.spot.coins", who=self.who, count=amount))
        yield spot(self.spots, name, self.alt[-1], (9, 5, 60, 63), coins(amount, 39, 33, name))
        yield caption(39, 80, say("rights.picture.coins"), "middle")
        yield change != 0 and label(
            68, 33, f"({signed(change, '+')})", 21, fill=theme.CHANGED, bold=True, width=54
        )
        if "offer" in self.parts and state.offer and state.mover == seat:
            offer, name = state.offer, f"offer {seat}"
            self.alt.append(say("rights.picture.spot.offer", card=offer.card, coins=offer.coins))
            goods = (
                rect(122, 5, 120, 85, rx=8, fill=theme.GLOW),
                card(offer.card, 129, 11, _BIG, name),
                coins(offer.coins, 212, 44, name)
                if offer.coins
                else label(
                    212,
                    47,
                    say("rights.picture.on-offer"),
                    TEXT,
                    anchor="middle",
                    width=54,
                    lines=2,
                ),
            )
            yield spot(self.spots, name, self.alt[-1], (122, 5, 120, 85), goods)

    def _hand(self) -> Iterator[Content]:
        hand = self.state.hands[self.seat]
        yield caption(_LEFT, 15, say("rights.picture.hand"))
        if hand and HIDDEN not in hand:
            self.alt.append(say("rights.picture.alt.hand", cards=hand).rstrip(".。"))
        for index, pattern in enumerate(hand):
            x = _LEFT + 57 * index
            if self.state.purses and pattern in (self._patterns or PATTERNS):  # It lies below now.
                yield rect(x, 30, *_CARD, rx=6, fill="none", stroke=theme.LINE, stroke_width=2)
                yield label(x + _CARD[0] / 2, 66, "↓", 26, anchor="middle", fill=theme.MUTED)
                continue
            yield spot(
                self.spots,
                f"card {self.seat} {pattern}",
                say("rights.picture.spot.card", who=self.who, card=pattern),
                (x + 1, 30, _CARD[0] - 2, _CARD[1]),
                card(pattern, x, 30, _BIG, f"hand {self.seat}"),
            )

    def _face_up(self) -> Iterator[Content]:
        state, seat = self.state, self.seat
        wanted = self._patterns
        held = {n: count for n in wanted or PATTERNS if (count := laid_down(state, seat, n))}
        cards = [pattern for pattern, count in held.items() for _ in range(count)]
        self.alt.append(say("rights.picture.spot.table", who=self.who, cards=cards))
        facts = {"count": len(state.tables[seat]), "target": CARDS_TO_END[len(state.players)]}
        if len(wanted) == 1:
            title = say("rights.picture.of-pattern", count=len(cards), pattern=wanted[0])
        else:
            is_counted = "count" in self.parts and not state.purses
            title = say(f"rights.picture.{'face-up' if is_counted else 'shown'}", **facts)
        yield caption(_LEFT, 15, title)
        seats = range(len(state.players))
        most = max(sum(laid_down(state, s, n) for n in wanted or PATTERNS) for s in seats)
        if len(wanted) == 1 or most <= 4:
            pitch = min(57, (_ROOM - _CARD[0]) / max(len(cards) - 1, 1))
            yield (
                card(c, _LEFT + pitch * n, 30, _BIG, f"table {seat}") for n, c in enumerate(cards)
            )
        else:
            yield (self._stack(n, *each, len(held)) for n, each in enumerate(held.items()))

    def _stack(self, index: int, pattern: int, count: int, stacks: int) -> Markup:
        pitch = min(50, _ROOM / stacks)
        x, scale = _LEFT + pitch * index, min(0.9, pitch / 44 - 0.02)
        is_new = (
            count != laid_down(self.before, self.seat, pattern) or pattern == self.state.pattern
        )
        return join(
            is_new and rect(x - 3, 26, 44 * scale + 6, 88, rx=6, fill=theme.GLOW),
            pile(pattern, count, x, 29, f"table {self.seat}", scale),
            label(x + 22 * scale, 103, f"×{count}", TEXT, anchor="middle", bold=True),
        )


CLOSE_UPS = CloseUps(
    zones,
    scene,
    draw,
    spot_of,
    parts=("seats", "hand", "coins", "offer", "table", "count", "deck", "pattern"),
    guesses={
        "rights.settle.owned": "owners",
        "rights.settle.paid": "fee",
    },
)
