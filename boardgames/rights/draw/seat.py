"""One player's place at the table: name, money, hand and face-up cards."""

from collections import Counter
from typing import NamedTuple

from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.html import Content, join, tag
from boardgames.draw.layout import Block, block, box, remembered, spread
from boardgames.draw.marks import (
    caption,
    changed,
    name_plate,
    nth,
    pill,
    plate_width,
    seat_spot,
    spot,
)
from boardgames.draw.numbers import signed
from boardgames.draw.svg import Spots, label, rect, shape, text_width
from boardgames.rights.draw.pieces import CARD_HEIGHT, CARD_WIDTH, card, coins, pile
from boardgames.rights.engine.state import HIDDEN, Cards

WIDTH = theme.NARROW // 3
_ROOM, _ROW, _Y = WIDTH - 14, 82, 49


def words(key: str, /, **facts: object) -> str:
    return say(f"rights.picture.{key}", **facts)


class Place(NamedTuple):
    seat: int
    who: str
    spots: Spots | None

    @remembered
    def heading(self, is_mover: bool, money: int | None, change: int) -> Block:
        seat, who, spots = self
        room = _ROOM if money is None else WIDTH - 43
        width = plate_width(who, room)
        x = 0 if money is None else -18 - min(8, (room - width) // 2)
        name = (
            name_plate(x, who, theme.SEATS[seat], room, is_mover),
            seat_spot(spots, seat, who, x, width),
        )
        if money is None:
            return block(WIDTH, 44, name, alt=f"{who}.")
        x, said, place = (
            x + width // 2 + 20,
            words("spot.coins", who=who, count=money),
            f"coins {seat}",
        )
        purse = spot(spots, place, said, box(x, 22, 40, 44), coins(money, x, 20, place))
        aside = (x + 30, 12) if x + 42 < WIDTH / 2 else (x, 37)  # Never over the amount.
        gain = change != 0 and pill(*aside, signed(change, "+"))
        return block(WIDTH, 48, name, purse, gain, alt=f"{said}.")

    @remembered
    def hand(self, cards: Cards, laid: Cards, new: int | None) -> Block:
        """A fan. The patterns in `laid` have joined the face-up cards, and leave a shadow."""
        drawn, place = [], f"hand {self.seat}"
        for index, x in enumerate(spread(len(cards), _ROOM - 4, CARD_WIDTH, -3)):
            pattern, y = cards[index], _Y + abs(x) // 16
            is_new = pattern == new != HIDDEN and pattern not in cards[index + 1 :]
            light = changed(is_new, box(x, y, CARD_WIDTH + 6, CARD_HEIGHT + 6))
            shadow = pattern in laid and shape(f"card-{pattern}", x, y, opacity=0.45)
            if laid == (pattern,):
                shadow = join(pile(pattern, 0, x, y, place), label(x, y, "↓", 22))
            said = words(
                "spot.hidden" if pattern == HIDDEN else "spot.card", who=self.who, card=pattern
            )
            where, face = box(x, y, CARD_WIDTH, CARD_HEIGHT), shadow or card(pattern, x, y, place)
            face = spot(self.spots, nth(self.spots, place, cards, index), said, where, light, face)
            drawn.append(tag("g", face, transform=f"rotate({x // 7} {x} {y})"))
        alt = words("alt.hand", cards=cards) if cards and HIDDEN not in cards else ""
        return block(
            WIDTH, _ROW, caption(0, 10, words("was-hand" if laid else "hand")), drawn, alt=alt
        )

    @remembered
    def face_up(self, cards: Cards, title: str, is_piled: bool, lit: Cards, owned: Cards) -> Block:
        """Card by card, or with a pile for each pattern."""
        place, said = f"table {self.seat}", words("spot.table", who=self.who, cards=cards)
        piles = [*Counter(cards).items()] if is_piled else [(pattern, 1) for pattern in cards]
        drawn: list[Content] = [not cards and pile(HIDDEN, 0, 0, _Y, place)]
        for index, x in enumerate(spread(len(piles), _ROOM, CARD_WIDTH)):
            pattern, count = piles[index]
            is_last = is_piled or pattern not in cards[index + 1 :]
            drawn += (
                changed(is_last and pattern in lit, box(x, _Y, CARD_WIDTH + 7, CARD_HEIGHT + 7)),
                pile(pattern, count, x, _Y, place),
                count > 1
                and rect(x - 19, _Y + 9, 22, 18, rx=5, fill=theme.WHITE, stroke=theme.INK),
                count > 1 and label(x - 8, _Y + 18, f"×{count}"[-2:], fill=theme.INK),
                is_last and pattern in owned and shape("crown", x - 7, _Y + 2, 0.7),
            )
        row = spot(self.spots, place, said, box(0, _Y, _ROOM + 4, CARD_HEIGHT + 8), drawn)
        return block(WIDTH, _ROW, caption(0, 10, title, WIDTH), row, alt=f"{said}.")


def award(title: str) -> Block:
    """Everyone has room for it, so that nothing moves when it is won."""
    crown = shape("crown", -round(text_width(title, theme.TEXT, bold=True) / 2) - 3, 11, 0.85)
    return block(
        WIDTH, 22, title and (crown, label(13, 11, title, bold=True)), alt=title and f"{title}."
    )
