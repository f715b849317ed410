"""A player in close-up, with only the rows asked for."""

from collections.abc import Iterator, Set
from math import ceil
from typing import Any

from boardgames.draw import theme
from boardgames.draw.html import Content
from boardgames.draw.numbers import signed
from boardgames.draw.svg import Picture, at, label, piece, rect, spot
from boardgames.draw.zones import PLATE, TEXT, caption, in_turn, seat_plate
from boardgames.rialto.draw.boards import counted, counter_name, counts
from boardgames.rialto.draw.middle import bid_status, draw_laid, final_winner, laid_pieces
from boardgames.rialto.draw.scene import Scene, arrivals, name_of, words
from boardgames.rialto.draw.shapes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    box,
    canvas,
    card,
    shape,
    spread,
    tile,
)
from boardgames.rialto.engine.components import STAGES
from boardgames.rialto.engine.state import HIDDEN, Bid

SHORT_HAND = 4
"""So many cards fit one line at full size."""

_WIDTH, _LEFT, _ROOM = 224, 12, 200
_COUNTERS = {"points": "star", "gold": "gold", "reserve": "meeple", "supply": "meeple"}
_LOW = 130
"""Places no taller than this are stacked, so that they sit well beside a district."""


def draw(scene: Scene, parts: Set[str], beside_others: bool) -> list[Picture]:
    if not parts & {*_COUNTERS, "hand", "bid", "buildings"}:
        return []
    seats = [n for n in range(len(scene.names)) if {"seats", f"seat {n}"} & parts]
    places = [_Place(scene, seat, parts) for seat in seats]
    per_zone = 3 if beside_others and all(place.height <= _LOW for place in places) else 1
    return [
        canvas(
            _WIDTH,
            sum(place.height + 4 for place in group) - 4,
            " ".join(place.alt for place in group),
            (at(0, (place.height + 4) * n, place.drawn) for n, place in enumerate(group)),
            role="group" if scene.spots else "img",
        )
        for group in (places[n : n + per_zone] for n in range(0, len(places), per_zone))
    ]


def running_count(bid: Bid) -> list[int]:
    """The strength after each piece in turn. Of Jokers that stand alone, the first adds nothing."""
    adds = [2 if building == "yellow4" else 1 for _, building in laid_pieces(bid)]
    return [bid.strength - sum(adds[n + 1 :]) for n in range(len(adds))]


class _Place:
    def __init__(self, scene: Scene, seat: int, parts: Set[str]) -> None:
        self.scene, self.state, self.seat = scene, scene.state, seat
        self.board, self.is_long = scene.state.boards[seat], "long-hand" in parts
        self.is_long |= len(self.board.hand) > SHORT_HAND
        self.counters = [name for name in _COUNTERS if name in parts]
        self._said: list[str] = []
        rows: list[Content] = []
        y = PLATE
        for is_shown, height, row in (
            (self.counters, 4 + 46 * ceil(len(self.counters) / 2), self._counters),
            ("buildings" in parts, 50, self._buildings),
            ("hand" in parts, 128 if self.is_long else 94, self._hand),
            ("bid" in parts, 110, self._bid),
        ):
            if is_shown:
                rows.append(at(0, y, row()))
                y += height
        self.height, name = y + 6, scene.names[seat]
        tab, is_prize = self._tab("bid" in parts)
        is_lit = seat == self.state.mover
        plate = seat_plate(_WIDTH, self.height, name, scene.colours[seat], tab, is_prize, is_lit)
        self.drawn = spot(scene.spots, f"seat {seat}", name, (2, 2, _WIDTH - 4, y + 2), plate, rows)
        self.alt = words("alt.place", who=name, things=[*filter(None, [tab]), *self._said])

    def _tab(self, shows_bids: bool) -> tuple[str, bool]:
        state = self.state
        if self.seat == final_winner(state):
            return words("status.won"), True
        if shows_bids and self.seat == state.winner:
            return words("bonus-tab"), True
        return words("to-move") if self.seat == state.mover else "", False

    def _counters(self) -> Iterator[Content]:
        if self.seat == self.state.neutral:
            return
        now, before = (
            dict(zip(_COUNTERS, counts(state, self.seat), strict=True))
            for state in (self.state, self.scene.before)
        )
        styles: dict[str, dict[str, Any]] = {
            "reserve": {"fill": self.scene.colours[self.seat]},
            "supply": {"fill": "none", "stroke": theme.MUTED, "stroke_width": 2},
        }
        for index, name in enumerate(self.counters):
            x, y = _LEFT + 104 * (index % 2), 46 * (index // 2)
            change = now[name] - before[name]
            icon = shape(_COUNTERS[name], x + 13, y + 25, 1.2, **styles.get(name, {}))
            figure = signed(now[name])
            self._said.append(f"{words(name)} {figure}")
            yield piece(counted(name, self.seat), f"{name} {self.seat}", icon, count=now[name])
            yield label(x + 31, y + 17, figure, 24, bold=True, width=40)
            yield change != 0 and label(
                x + 36 + 14 * len(figure),
                y + 17,
                f"({signed(change, '+')})",
                TEXT,
                bold=True,
                fill=theme.CHANGED,
            )
            room = _ROOM - 31 if len(self.counters) == 1 else 72
            yield caption(x + 31, y + 38, counter_name(name, TEXT, room))

    def _buildings(self) -> Iterator[Content]:
        owned, place = self.board.buildings, f"buildings {self.seat}"
        self._said += map(name_of, owned)
        places = spread(len(owned), _ROOM, 36, 4)
        for name, x, is_ready in zip(owned, places, arrivals(owned, self.board.used), strict=True):
            drawn = (
                tile(name, _LEFT + x, 28, 1.3, place),
                not is_ready and piece("gold", place, shape("gold", _LEFT + x + 9, 13, 0.85)),
            )
            where = box(_LEFT + x, 28, 40, 46)
            yield spot(
                self.scene.spots, f"building {self.seat} {name}", name_of(name), where, drawn
            )

    def _hand(self) -> Iterator[Content]:
        hand = self.board.hand
        title = words("hand", count=len(hand))
        self._said.append(title if HIDDEN in hand else words("alt.held", cards=hand))
        yield caption(_LEFT, 14, title)
        scale, across = (1.15, max(5, ceil(len(hand) / 2))) if self.is_long else (1.5, SHORT_HAND)
        width, height = CARD_WIDTH * scale + 3, CARD_HEIGHT * scale + 3
        places = spread(across, _ROOM, width)
        for index, kind in enumerate(hand):
            x, y = _LEFT + places[index % across], 26 + height * (index // across + 0.5)
            face = card(kind, x, y, scale, f"hand {self.seat}")
            name = title if kind == HIDDEN else name_of(kind)
            yield spot(
                self.scene.spots, f"card {self.seat} {kind}", name, box(x, y, width, height), face
            )

    def _bid(self) -> Iterator[Content]:
        state = self.state
        if state.stage not in STAGES or not state.bids:
            return
        bid = state.bids[self.seat]
        yield caption(_LEFT, 14, words("bid-of", kind=state.stage))
        if bid is None or not bid.strength:
            status = words(f"status.{bid_status(state, self.seat)}")
            self._said.append(status)
            yield label(_LEFT, 58, status, 20, font_style="italic", fill=theme.MUTED)
            return
        self._said.append(words("alt.bid", cards=bid.laid, strength=bid.strength))
        yield at(_LEFT, 57, draw_laid(bid, self.seat, 1.4, 150))
        count = running_count(bid)
        for index, x in enumerate(spread(len(count), 150, CARD_WIDTH * 1.4)):
            yield in_turn(index, caption(_LEFT + x, 100, str(count[index] or "–"), "middle"))
        paper = theme.GOLD if self.seat == state.winner else theme.WHITE
        yield in_turn(
            len(count),
            rect(168, 35, 44, 44, rx=9, fill=paper, stroke=theme.INK, stroke_width=2),
            label(190, 57, bid.strength, 28, anchor="middle", bold=True),
        )
