"""What lies before a player, each at any width: counters, buildings, a hand and a bid."""

from typing import NamedTuple

from markupsafe import Markup
from msgspec.structs import replace

from boardgames.draw import theme
from boardgames.draw.html import Content
from boardgames.draw.layout import Block, block, box, remembered, spread
from boardgames.draw.marks import (
    caption,
    changed,
    mat,
    name_plate,
    nth,
    piece,
    pill,
    plate_width,
    seat_spot,
    spot,
)
from boardgames.draw.numbers import signed
from boardgames.draw.svg import Spots, circle, label, shape, text_width
from boardgames.rialto.draw import shapes
from boardgames.rialto.draw.scene import Player, Scene, arrivals, bid_status, name_of, points, words
from boardgames.rialto.draw.shapes import CARD_WIDTH, TILE_HEIGHT, TILE_WIDTH, card, tile
from boardgames.rialto.engine.components import JOKER, STAGES
from boardgames.rialto.engine.state import HIDDEN, Bid, Board

COUNTERS = {"points": "star", "gold": "gold", "reserve": "pawn", "supply": "pawn"}
_BID_HEIGHT = 66


class Place(NamedTuple):
    player: Player
    board: Board
    before: Board
    is_mover: bool
    spots: Spots | None

    @remembered
    def heading(self, width: float, has_won: bool = False) -> Block:
        seat, name, colour, _ = self.player
        wide = plate_width(name, width - 12)
        plate = name_plate(0, name, colour, width - 12, self.is_mover)
        crown = shape("crown", transform=f"translate({4 - wide // 2} 8)rotate(-28)")
        choice = seat_spot(self.spots, seat, name, 0, wide)
        prize = has_won and piece("prize", f"prize {seat}", crown)
        return block(width, 40, plate, choice, prize, alt=f"{name}:")

    @remembered
    def counters(self, width: float, names: tuple[str, ...]) -> Block:
        """Where it is tight, a star and a coin need no word, and leave their room to the others."""
        cell = min(96, (width - 6) / len(names))
        cells = [cell if cell > 56 else cell + (7 if COUNTERS[n] == "pawn" else -7) for n in names]
        drawn = []
        for n, name in enumerate(names):
            x = round(sum(cells[:n]) + (cells[n] - sum(cells)) / 2)
            count, was = getattr(self.board, name), getattr(self.before, name)
            drawn.append(_counter(self.player, name, count, was, x, cells[n], self.spots))
        alt = " ".join(f"{words(name)} {signed(getattr(self.board, name))}." for name in names)
        return block(width, 46, drawn, alt=alt)

    @remembered
    def buildings(self, width: float, scale: float = 1) -> Block:
        """If they are all alike, and there is room, their power is put in words too."""
        owned, place = self.board.buildings, f"buildings {self.player.seat}"
        wide, y = round(TILE_WIDTH * scale), round(TILE_HEIGHT * scale / 2) + 2
        room = width - 14 - (wide + 2) * len(owned)
        hint = words(f"hint.{owned[0]}") if len({*owned}) == 1 == scale and room >= 94 else ""
        shift = round(min(room, text_width(hint, theme.TEXT)) / 2) if hint else 0
        places = [x - shift for x in spread(len(owned), width - 12, wide, 2)]
        lists = self.board.used, self.before.used, self.before.buildings
        ready, was_ready, new = ([*arrivals(owned, each)] for each in lists)
        drawn: list[Content] = []
        for n, (name, x) in enumerate(zip(owned, places, strict=True)):
            # As at the table, the gold paid lies on the tile until the round ends.
            gold = shape("gold", x + 8 * scale, y + 16 * scale, 0.9 * scale)
            said = name_of(name) if ready[n] else words("spot.used", building=name)
            face = (
                changed(new[n] or was_ready[n] > ready[n], box(x, y, wide + 4, 2 * y)),
                piece(name, place, tile(name, x, y, scale)),
                not ready[n] and piece("gold", place, gold),
            )
            where = box(x, y, wide, 2 * y - 4)
            id = nth(self.spots, f"building {self.player.seat}", owned, n)
            drawn.append(spot(self.spots, id, said, where, face))
        told = hint and label(places[-1] + 24, y + 3, hint, anchor="start", width=room, lines=2)
        alt = words("alt.owned", buildings=owned) if owned else ""
        return block(width, 2 * y, drawn, told, alt=alt)

    @remembered
    def hand(self, width: float, height: int, title: str = "") -> Block:
        """Face down it is a small fan, with its count. Face up, every card is whole."""
        cards, before, place = self.board.hand, self.before.hand, f"hand {self.player.seat}"
        count = words(title or "hand", count=len(cards), who=self.player.name)
        top = 24 if title else 0
        if HIDDEN in cards:
            scale = round(min(0.8, height / 56), 2)
            places = spread(min(len(cards), 4), width - 26, CARD_WIDTH * scale, -27 * scale)
            counts = (len(cards) - len(places) + 1, 1, 1, 1)
            backs = (
                card(HIDDEN, x - 9, height // 2, scale, place, counts[n])
                for n, x in enumerate(places)
            )
            number = label(places[-1] + 20 * scale - 7, height / 2, len(cards), anchor="start")
            return block(width, height, backs, number, alt=f"{count}.")
        scale, centres = shapes.dealt(
            len(cards), (5 - width / 2, top, width - 10, height - top - 2)
        )
        new, drawn = [*arrivals(cards, cards if HIDDEN in before else before)], []
        for n, (kind, (x, y)) in enumerate(zip(cards, centres, strict=True)):
            face = (
                changed(new[n], shapes.round_card(x, y, scale, 5)),
                card(kind, x, y, scale, place),
            )
            where = shapes.round_card(x, y, scale)
            drawn.append(
                spot(self.spots, nth(self.spots, place, cards, n), name_of(kind), where, face)
            )
        drawn = drawn or [mat(box(0, top + 27, min(width - 10, 300), 52))] * bool(title)
        named = title and caption(0, 11, count, width)
        return block(width, height, named, drawn, alt=words("alt.held", cards=cards))


@remembered
def _counter(
    player: Player, name: str, count: int, was: int, x: int, width: float, spots: Spots | None
) -> Markup:
    (seat, who, colour, _), change, is_roomy = player, count - was, width >= 70
    size, scale = (22, 1) if width >= 90 or (is_roomy and not change) else (17, 0.72)
    gain = signed(change, "+") if change and is_roomy else ""
    wide = text_width(signed(count), size, bold=True)
    left = round(x - (wide + 30 * bool(gain)) / 2)
    kind, icon = name, shape(COUNTERS[name], left - 1, 12, scale)
    if COUNTERS[name] == "pawn":
        kind, fill = f"councilman-{seat}", colour if name == "reserve" else "none"
        icon = shape("pawn", left - 1, 12, 0.8 * scale, fill=fill, stroke="currentColor")
    is_long = name == "reserve" and text_width(words(name), theme.TEXT) > width
    where, place = box(x, 22, round(width) - 2, 44), f"{name} {seat}"
    counter = (
        changed(change != 0 and not gain, where),
        piece(kind, place, icon, count=count),
        label(left + 11 * scale, 13, signed(count), size, bold=True, anchor="start"),
        width > 50 and caption(x, 34, words("reserve-short" if is_long else name)),
        gain and pill(left + wide + 11 * scale + 17, 12, gain),
    )
    spots = spots if name == "reserve" else None
    return spot(spots, place, words("spot.reserve", who=who, count=count), where, counter)


def place_of(scene: Scene, seat: int) -> Place:
    now, before = (replace(s.boards[seat], points=points(s, seat)) for s in scene[:2])
    return Place(scene.players[seat], now, before, seat == scene.state.mover, scene.spots)


def bid(scene: Scene, seat: int, width: float) -> Block:
    state, before = scene.state, scene.before
    if state.stage not in STAGES or not state.bids:
        return block(width, _BID_HEIGHT)
    is_new = before.stage == state.stage and before.bids[seat:][:1] not in ((), (state.bids[seat],))
    return _bid(seat, width, state.bids[seat], bid_status(state, seat), is_new)


@remembered
def _bid(seat: int, width: float, laid: Bid | None, status: str, is_new: bool) -> Block:
    """Cards laid on a mat, each with any yellow building that turned it, and their strength."""
    y, said = _BID_HEIGHT // 2, words(f"status.{status}")
    where = box(0, y, width - 10, _BID_HEIGHT - 6)
    drawn: list[Content] = [changed(is_new, where) or mat(where)]
    if laid is None or not laid.strength:
        return block(width, _BID_HEIGHT, drawn, caption(0, y, said), alt=f"{said}.")
    pieces = [
        *[(laid.kind, "")] * laid.cards,
        *((kind, "yellow2") for kind in laid.yellow2),
        *((kind, "yellow4") for kind in laid.yellow4),
        *[(JOKER, "")] * laid.jokers,
        *[("", "yellow3")] * laid.yellow3,
    ]
    for (kind, building), x in zip(
        pieces, spread(len(pieces), width - 54, CARD_WIDTH), strict=True
    ):
        drawn.append(card(kind, x - 18, y, 1, f"bid {seat}") if kind else tile(building, x - 18, y))
        drawn.append(kind and building and tile(building, x - 26, y - 14, 0.7))
    disc = circle(
        x + 20, y, 16, fill=theme.GOLD if status == "won" else theme.WHITE, stroke=theme.INK
    )
    strength = label(x + 20, y, laid.strength, 22, bold=True, fill=theme.INK, width=28)
    alt = words("alt.bid", cards=laid.laid, strength=laid.strength, status=status)
    return block(width, _BID_HEIGHT, drawn, disc, strength, alt=alt)
