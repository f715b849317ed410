"""The Rialto table, whole or in part: which pieces lie where, and how large."""

from enum import Enum
from math import ceil
from typing import Any, Literal

from boardgames.core.events import Event
from boardgames.core.table import Step, Table
from boardgames.draw import theme
from boardgames.draw.art import Zones, by_area, view_of
from boardgames.draw.layout import Block, Layout, above, beside, block, fused, in_rows, remembered
from boardgames.draw.marks import mat
from boardgames.draw.svg import Picture, Spots, label
from boardgames.rialto.draw import describe, shared, venice
from boardgames.rialto.draw.scene import (
    Scene,
    bidding_order,
    final_winner,
    name_of,
    scene_of,
    words,
)
from boardgames.rialto.draw.seat import COUNTERS, Place, bid, place_of
from boardgames.rialto.draw.shapes import BAIZE, WATER
from boardgames.rialto.draw.track import track
from boardgames.rialto.draw.zones import Area
from boardgames.rialto.engine.components import COLOURS, DISTRICTS, STAGES
from boardgames.rialto.engine.scoring import ranking
from boardgames.rialto.engine.state import State

_WIDEST, _MIDDLE_HEIGHT, _THIRD, _HALF = 980, 212, theme.NARROW // 3, theme.NARROW // 2 - 3
_TO_TOUCH = 12
"""So many cards fit across a phone, each wide enough for a finger."""
_ONE_LINE, _TWO_LINES = 780, 340
"""A close-up wider than the first takes two lines, if they are no taller than the second."""


def draw_table(table: Table[State], before: Table[State] | None, spots: Spots | None) -> Picture:
    """A viewer's own place is large and near. Otherwise all the places are alike."""
    state = table.state
    scene, winner = scene_of(state, before.state if before else None, spots), final_winner(state)
    piles, middle, city = shared.piles(scene), _middle(scene, winner), venice.draw_map(scene)
    seats = [seat for seat in range(len(state.players)) if seat != state.viewer]
    if state.viewer is None:
        top = beside(above(middle, beside(track(scene, 38, 5), fused(in_rows(piles, 2)))), city)
        bottom = [_board(scene, seat, min(_HALF, _WIDEST // len(seats))) for seat in seats]
    else:
        top = beside(above(middle, _own_board(scene, state.viewer)), above(city, beside(*piles)))
        width = min(_HALF, (_WIDEST - 204) // len(seats))
        bottom = [track(scene, 38, 5), *(_board(scene, seat, width) for seat in seats)]
    whole = above(top, beside(*bottom))._replace(alt=describe.table(state, city.alt))
    return Layout(whole, BAIZE, "table", table.variant.text)


@remembered
def _on_mat(*parts: Block) -> Block:
    width, height, content, alt, *_ = fused(*parts, block(0, 3))
    return block(width, height, mat((3 - width / 2, 2, width - 6, height - 3)), content, alt=alt)


def _board(scene: Scene, seat: int, width: int) -> Block:
    place, state = place_of(scene, seat), scene.state
    if seat == state.neutral:
        note = label(0, 18, words("neutral"), width=width - 14, lines=2, opacity=0.85)
        told = block(width, 36 if state.masked else 84, note)
        return _on_mat(place.heading(width), told, place.hand(width, 48))
    means = place.counters(width, tuple(COUNTERS)), place.buildings(width, 0.72)
    if state.hides_hand(seat):
        return _on_mat(beside(place.heading(width - 58), place.hand(58, 32)), *means)
    return _on_mat(place.heading(width), *means, place.hand(width, 48))


def _own_board(scene: Scene, seat: int) -> Block:
    """Its cards and buildings are large enough to touch."""
    place = place_of(scene, seat)
    top = beside(place.heading(_THIRD), place.counters(2 * _THIRD - 8, tuple(COUNTERS)))
    hand = place.hand(theme.NARROW, 54 * max(1, ceil(len(place.board.hand) / _TO_TOUCH)))
    return _on_mat(block(0, 4), top, place.buildings(theme.NARROW, 0.9), hand)


def _middle(scene: Scene, winner: int | None) -> Block:
    """What matters now: the rows, the bids, the stock or the scores."""
    state, note = scene.state, ""
    is_building = state.stage == "building" and (
        state.decision == "build" or state.allowance or state.stock != scene.before.stock
    )
    if state.stage == "end":
        note = name_of(state.settling) if state.settling else ""
        places = {n: place_of(scene, n) for n in range(len(state.players)) if n != state.neutral}
        scores = [
            fused(p.heading(_THIRD, n == winner), p.counters(_THIRD, ("points",)))
            for n, p in places.items()
        ]
        content = in_rows(scores, 2 if len(scores) == 4 else 3)
    elif state.stage == "draft":
        is_limited = state.decision in ("green", "discard")
        note, content = words("limit", limit=state.hand_limit) * is_limited, shared.rows(scene)
    elif state.stage in STAGES and not is_building:
        bids = [
            fused(place_of(scene, n).heading(_THIRD, n == state.winner), bid(scene, n, _THIRD))
            for n in bidding_order(state)
        ]
        content = in_rows(bids, 2 if len(bids) == 4 else 3)
    else:
        note = words("allowance", allowance=state.allowance) if state.allowance else ""
        content = shared.stock(scene, COLOURS, is_counted=True)
    margin = block(0, (_MIDDLE_HEIGHT - content.height) / 2)
    return fused(shared.progress(state.round, state.stage, note), margin, content, margin)


def draw_close_up(step: Step, before: State, zones: Zones, spots: Spots | None) -> Picture:
    scene, shown = scene_of(step.table.state, before, spots), by_area(zones)
    spaces, city = shown.get(Area.SPACE, [0]), _districts(scene, step.event, shown)
    length = min(8, max(4, spaces[-1] - spaces[0] + 1))
    deck = Area.DECK in shown and beside(*shared.piles(scene)[:2])
    things = (
        Area.TRACK in shown and track(scene, 46, length, spaces),
        fused(shared.rows(scene), deck) if Area.ROWS in shown else deck,
        Area.STOCK in shown and shared.stock(scene, shown[Area.STOCK] or COLOURS),
        city,
    )
    places, held = _places(scene, shown)
    rest, view = beside(*things), view_of(zones)
    if not places:
        return Layout(rest, WATER if rest is city else BAIZE, view)
    if held and held.width == _THIRD:
        # It lies under the first place, whose it is, and what is small enough lies beside it.
        room = places.width - held.width
        tucked, rest = (rest, beside()) if rest.width <= room else (beside(), rest)
        held = beside(held, fused(tucked)._replace(width=room))
    one, two = (
        beside(above(places, held), *(rest.parts if rest.is_row else [rest])),
        above(rest, places, held),
    )
    fits_two = one.width > _ONE_LINE and (two.height <= _TWO_LINES or one.width > _WIDEST)
    return Layout(two if fits_two else one, BAIZE, view)


def _places(scene: Scene, shown: dict[Enum, list[Any]]) -> tuple[Block | None, Block | None]:
    """The players' places. A hand that is the only one shown comes apart, as if held."""
    state, counters = scene.state, tuple(name for name in COUNTERS if Area[name.upper()] in shown)
    seats = (Area.SEATS not in shown and shown.get(Area.SEAT)) or range(len(scene.players))
    has_pieces = shown.keys() & {Area.HAND, Area.BID, Area.BUILDINGS}
    if not (counters or has_pieces):
        return None, None
    # The backs of cards tell nothing, unless cards are being drawn.
    is_drawing = Area.DECK in shown or Area.ROWS in shown
    hands = [n for n in seats if Area.HAND in shown and (is_drawing or not state.hides_hand(n))]
    cards, winner = (
        max(shown.get(Area.CARDS, [0])),
        state.winner if Area.BID in shown else final_winner(state),
    )
    is_full = counters[2:] or (hands[1:] and cards > 8) or (len(seats) < 3 and has_pieces)
    width = min(_HALF if is_full else _THIRD, _WIDEST // len(seats))

    places = [
        _place(
            place_of(scene, seat),
            width,
            has_won=seat == winner,
            counters=counters,
            is_neutral=seat == state.neutral,
            laid=Area.BID in shown and bid(scene, seat, width),
            has_buildings=Area.BUILDINGS in shown,
            hand=(82 if cards <= width // 34 else 112) if seat in hands and hands[1:] else 0,
            is_alone=len(seats) == 1 and bool(hands or Area.BID not in shown),
        )
        for seat in seats
    ]
    tallest = max(each.height for each in places)
    places = [each._replace(height=tallest) for each in places]
    is_crowded = len(seats) > 3 or hands[1:] or (seats[1:] and counters[1:])
    row = beside(*map(_on_mat, places) if is_crowded else places)
    if len(hands) != 1:
        return row, None
    is_small = cards <= 4 and hands[0] == seats[0] and row.width == theme.NARROW
    size = _THIRD if is_small else theme.NARROW, 84 if cards <= _TO_TOUCH else 118
    return row, place_of(scene, hands[0]).hand(*size, "hand-of" if seats[1:] else "hand")


@remembered
def _place(
    place: Place,
    width: int,
    *,
    has_won: bool,
    counters: tuple[str, ...],
    is_neutral: bool,
    laid: Block | Literal[False],
    has_buildings: bool,
    hand: int,
    is_alone: bool,
) -> Block:
    """The `hand` is so high. A place by itself lies sideways, to be lower."""
    means = place.counters(width, counters) if counters else block(0, 0)
    name = place.heading(width, has_won), block(width, means.height) if is_neutral else means
    pieces = (
        laid,
        has_buildings and place.buildings(width),
        hand > 0 and place.hand(width, hand, "hand"),
    )
    if not is_alone:
        return fused(*name, *pieces)
    return fused(beside(above(*name), above(*pieces)) if any(pieces) else beside(*name))


def _districts(scene: Scene, event: Event, shown: dict[Enum, list[Any]]) -> Block | None:
    linked = {name for link in shown.get(Area.LINK, ()) for name in link}
    names = tuple(n for n in DISTRICTS if n in linked or n in shown.get(Area.DISTRICT, ()))
    if len(names) > (2 if linked else 3):
        return venice.draw_map(scene, False, shown[Area.LINK][0] if len(linked) == 2 else None)
    paid = _paid(scene.state, event) if names == (scene.state.settling,) else ()
    return venice.draw_near(scene, names, bool(linked), paid) if names else None


def _paid(state: State, event: Event) -> venice.Paid:
    """What the district being scored has paid so far. A tie is told before it is paid."""
    if not state.settling or event.facts.get("district") != state.settling:
        return ()
    ranks = ranking(state, state.settling)
    names = [state.players[seat] for seat, _ in ranks]
    told = names.index(event.facts["tied"][0]) if "tied" in event.facts else 0
    return tuple(
        rank for rank in ranks[: event.facts.get("place", told)] if rank[0] != state.neutral
    )
