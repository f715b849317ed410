"""One player's place at the table: name, hand, money and face-up cards."""

from collections import Counter
from collections.abc import Collection

from markupsafe import Markup

from boardgames.core.language import say
from boardgames.draw import theme
from boardgames.draw.html import Content, join
from boardgames.draw.numbers import signed
from boardgames.draw.svg import Spots, changed_ring, label, path, rect, spot, text_width
from boardgames.rights.draw.pieces import CARD_HEIGHT, CARD_WIDTH, card, coins, pile
from boardgames.rights.engine.state import CARDS_TO_END, HIDDEN, PATTERNS, State

SEAT_WIDTH, SEAT_HEIGHT = 314, 256

_HAND_Y, _STACKS_Y, _PITCH = 64, 160, 50


def money(state: State, seat: int) -> int:
    return (state.purses or state.coins)[seat]


def laid_down(state: State, seat: int, pattern: int) -> int:
    """Face-up cards, which at scoring include the hand."""
    return state.holding(seat, pattern) if state.purses else state.tables[seat].count(pattern)


def draw_seat(
    state: State, before: State, seat: int, status: str, owned: Collection[int], spots: Spots | None
) -> Markup:
    colour = theme.SEATS[seat]
    return join(
        rect(
            0,
            0,
            SEAT_WIDTH,
            SEAT_HEIGHT,
            rx=12,
            fill=theme.WHITE,
            stroke=colour,
            stroke_width=6 if status else 1.5,
        ),
        _name_plate(state.players[seat], status, colour),
        _hand(state, before, seat, spots),
        _money(state, before, seat, spots),
        _face_up(state, before, seat, owned, spots),
    )


def _name_plate(name: str, status: str, colour: str) -> Markup:
    pill = text_width(status, 16, bold=True) + 18 if status else 0
    room, left = SEAT_WIDTH - 26 - pill, SEAT_WIDTH - 8 - pill
    return join(
        path(f"M0 38V12q0-12 12-12H{SEAT_WIDTH - 12}q12 0 12 12V38z", fill=colour),
        label(12, 19, name, 22, bold=True, fill=theme.WHITE, width=room, lines=2, height=36),
        status and rect(left, 7, pill, 24, rx=12, fill=theme.WHITE),
        status and label(left + pill / 2, 19, status, 16, anchor="middle", bold=True, fill=colour),
    )


def _caption(x: float, y: float, words: str, anchor: str = "start") -> Markup:
    return label(x, y, words, 16, fill=theme.MUTED, anchor=anchor)


def _hand(state: State, before: State, seat: int, spots: Spots | None) -> Markup:
    hand = state.hands[seat]
    gained = Counter(hand) - Counter(before.hands[seat])
    last_copy = {pattern: index for index, pattern in enumerate(hand)}
    parts = [
        _caption(10, 50, say("rights.picture.was-hand" if state.purses else "rights.picture.hand"))
    ]
    for index, pattern in enumerate(hand):
        x = 10 + (_PITCH + 4) * index
        if state.purses:
            parts.append(card(pattern, 10 + 39 * index, _HAND_Y, scale=0.8))
            continue
        if pattern in gained and index == last_copy[pattern]:
            parts.append(changed_ring(x, _HAND_Y, CARD_WIDTH, CARD_HEIGHT))
        key = "rights.picture.spot.hidden" if pattern == HIDDEN else "rights.picture.spot.card"
        name = say(key, who=state.players[seat], card=pattern) if spots else ""
        box = (x - 2, _HAND_Y - 2, CARD_WIDTH + 4, CARD_HEIGHT + 4)
        parts.append(
            spot(
                spots,
                f"hand {seat} {index}",
                name,
                box,
                card(pattern, x, _HAND_Y, place=f"hand {seat}"),
            )
        )
    return join(parts)


def _money(state: State, before: State, seat: int, spots: Spots | None) -> Markup:
    amount = money(state, seat)
    change = amount - money(before, seat)
    box = (247, _HAND_Y - 1, 56, 64)
    name = say("rights.picture.spot.coins", who=state.players[seat], count=amount)
    return join(
        _caption(275, 50, say("rights.picture.coins"), anchor="middle"),
        bool(change) and changed_ring(*box),
        spot(spots, f"coins {seat}", name, box, coins(amount, 275, _HAND_Y + 27, f"coins {seat}")),
        bool(change)
        and label(238, _HAND_Y + 31, signed(change, "+"), 22, anchor="end", bold=True, width=70),
    )


def _face_up(
    state: State, before: State, seat: int, owned: Collection[int], spots: Spots | None
) -> Markup:
    count, target = len(state.tables[seat]), CARDS_TO_END[len(state.players)]
    key = "rights.picture.all-cards" if state.purses else "rights.picture.face-up"
    stacks: list[Content] = []
    for index, pattern in enumerate(PATTERNS):
        x, copies = 10 + _PITCH * index, laid_down(state, seat, pattern)
        is_settling = copies > 0 and pattern == state.pattern
        if is_settling or copies != laid_down(before, seat, pattern):
            stacks.insert(0, changed_ring(x + 1, _STACKS_Y, CARD_WIDTH - 2, 89))
        stacks.append(_stack(pattern, copies, x, f"table {seat}"))
        if pattern in owned:
            stacks.append(_owner_tab(x + CARD_WIDTH / 2))
    name = say("rights.picture.spot.table", who=state.players[seat], cards=state.tables[seat])
    return join(
        _caption(10, 145, say(key, count=count, target=target)),
        spot(spots, f"table {seat}", name, (6, _STACKS_Y - 4, 302, 96), stacks),
    )


def _stack(pattern: int, copies: int, x: float, place: str) -> Markup:
    middle = x + CARD_WIDTH / 2
    if not copies:
        outline = {"fill": "none", "stroke": theme.LINE, "stroke_dasharray": "4 3"}
        number = label(middle, _STACKS_Y + 31, pattern, 18, anchor="middle", fill=theme.LINE)
        return join(rect(x, _STACKS_Y, CARD_WIDTH, CARD_HEIGHT, rx=5, **outline), number)
    return join(
        pile(pattern, copies, x, _STACKS_Y, place),
        label(middle, _STACKS_Y + 81, f"×{copies}", 17, anchor="middle", bold=True),
    )


def _owner_tab(x: float) -> Markup:
    return join(
        rect(x - 24, _STACKS_Y - 3, 48, 18, rx=9, fill=theme.GOLD),
        label(x, _STACKS_Y + 6, say("rights.picture.owns"), 16, anchor="middle", bold=True),
    )
