"""The middle of the table, which holds what matters now: rows, bids, the stock or the scores."""

from collections.abc import Iterator

from markupsafe import Markup

from boardgames.draw import theme
from boardgames.draw.html import Content, join
from boardgames.draw.numbers import signed
from boardgames.draw.svg import at, label, rect, spot
from boardgames.rialto.draw.boards import points
from boardgames.rialto.draw.scene import Scene, glow, name_of, words
from boardgames.rialto.draw.shapes import (
    CARD_HEIGHT,
    CARD_WIDTH,
    box,
    card,
    panel,
    shape,
    spread,
    tile,
)
from boardgames.rialto.engine.bids import best_bidder
from boardgames.rialto.engine.components import BUILDINGS, JOKER, LETTERS, STAGES, TOP_VALUE
from boardgames.rialto.engine.scoring import settle, tally
from boardgames.rialto.engine.state import Bid, State

WIDTH, HEIGHT = 346, 250
_TOP = 32
_ROOM = HEIGHT - _TOP - 3
_STRIPE = "#f6f1e4"


def draw_middle(scene: Scene) -> Markup:
    state = scene.state
    is_building = state.stage == "building" and (
        state.decision == "build" or state.allowance or state.stock != scene.before.stock
    )
    if state.stage == "end":
        content = _scores(scene)
    elif state.stage == "draft":
        content = _rows(scene)
    elif state.stage in STAGES and not is_building:
        return draw_bids(scene)
    else:
        content = _stock(scene)
    return join(panel(0, 0, WIDTH, HEIGHT), content)


def _title(title: str, note: str = "") -> Markup:
    return join(
        label(10, 17, title, 16, bold=True, width=176 if note else WIDTH - 20),
        note and label(WIDTH - 10, 17, note, anchor="end", width=146, fill=theme.MUTED),
    )


def _lines(count: int) -> tuple[list[int], int]:
    """The centres of `count` lines under the title, and their height."""
    height = min(58, _ROOM // max(count, 1))
    return [_TOP + height * n + height // 2 for n in range(count)], height


def _stripe(y: int, height: int, changed: bool) -> Markup:
    if changed:
        return glow(True, WIDTH / 2, y, WIDTH - 16, height - 8)
    return rect(*box(WIDTH / 2, y, WIDTH - 12, height - 3), rx=6, fill=_STRIPE)


def _rows(scene: Scene) -> Iterator[Content]:
    state, before = scene.state, scene.before
    all_taken = state.takers.count(None) == 1
    limit = state.decision in ("green", "discard") and words("limit", limit=state.hand_limit)
    yield _title(words("rows"), limit or "")
    centres, height = _lines(len(state.rows))
    scale = min(1.1, (height - 4) / CARD_HEIGHT)
    size = (round(CARD_WIDTH * scale), round(CARD_HEIGHT * scale))
    for index, (y, row, taker) in enumerate(zip(centres, state.rows, state.takers, strict=True)):
        number = index + 1
        was = (before.rows[index], before.takers[index]) if index < len(before.rows) else None
        line: list[Content] = [
            _stripe(y, height, was not in (None, (row, taker))),
            label(22, y, number, 18, anchor="middle", bold=True),
        ]
        if taker is not None:
            taken = words("taken", who=scene.names[taker])
            line += (
                scene.badge(taker, 54, y),
                label(74, y, taken, width=260, lines=2, height=30),
            )
        for n, (kind, x) in enumerate(zip(row, spread(len(row), 226, size[0], 10), strict=True)):
            spots = scene.spots if all_taken else None
            face = card(kind, 42 + x, y, scale, f"row {number}")
            line.append(
                spot(spots, f"row {number} {n}", name_of(kind), box(42 + x, y, *size), face)
            )
        if all_taken and taker is None:
            line.append(label(306, y, words("leftover"), anchor="middle", width=64, lines=2))
        name = words("spot.row", row=number, cards=row)
        whole = box(WIDTH / 2, y, WIDTH - 12, height - 3)
        yield spot(None if all_taken else scene.spots, f"row {number}", name, whole, line)


def bid_status(state: State, seat: int) -> str:
    """Where a seat stands in this stage, as a key of the catalogue's `status`."""
    bid = state.bids[seat]
    if bid is None:
        return "to-bid" if seat == state.mover else "waits" if seat in state.waited else "to-come"
    if not bid.strength:
        return "passed"
    if None not in state.bids:  # Until the winner is announced, the picture lets the reader guess.
        return "won" if seat == state.winner else "bid"
    strengths = [bid.strength if bid else 0 for bid in state.bids]
    return "ahead" if seat == best_bidder(strengths, state.doge_order) else "bid"


def bidding_order(state: State) -> list[int]:
    """Clockwise from the leader."""
    count = len(state.bids)
    return [((state.lead or 0) + n) % count for n in range(count)]


def stage_title(stage: str) -> str:
    return words("stage", letter=LETTERS[stage], kind=stage)


def draw_bids(scene: Scene, panel_height: int = HEIGHT) -> Markup:
    state = scene.state
    centres, height = _lines(len(state.bids))
    return join(
        panel(0, 0, WIDTH, panel_height),
        _title(stage_title(state.stage), words("strength")),
        (_bidder(scene, *line, height) for line in zip(bidding_order(state), centres, strict=True)),
    )


def _bidder(scene: Scene, seat: int, y: int, height: int) -> Iterator[Content]:
    state, before = scene.state, scene.before
    bid, status = state.bids[seat], bid_status(state, seat)
    changed = (
        before.stage == state.stage
        and bool(before.bids)
        and (
            before.bids[seat] != bid
            or (seat in state.waited) != (seat in before.waited)
            or (seat == state.winner) != (seat == before.winner)
        )
    )
    note = words("leader" if seat == state.lead and status == "to-bid" else f"status.{status}")
    yield _stripe(y, height, changed)
    yield scene.badge(seat, 24, y)
    yield label(43, y - 9, scene.names[seat], bold=True, width=100)
    yield label(43, y + 9, note, width=100, bold=status in ("won", "ahead", "to-bid"))
    if bid is None:
        yield seat in state.waited and shape("yellow1", 162, y)
        return
    yield at(146, y, draw_laid(bid, seat, min(1, (height - 8) / CARD_HEIGHT), 152))
    won = status == "won"
    yield rect(
        *box(318, y, 28, 28), rx=6, fill=theme.GOLD if won else theme.WHITE, stroke=theme.INK
    )
    yield label(318, y, bid.strength or "–", 18, anchor="middle", bold=True)


def laid_pieces(bid: Bid) -> list[tuple[str, str]]:
    """Each card or building in a bid, with any yellow building that turned it."""
    return [
        *[(bid.kind, "")] * bid.cards,
        *((kind, "yellow2") for kind in bid.yellow2),
        *((kind, "yellow4") for kind in bid.yellow4),
        *[(JOKER, "")] * bid.jokers,
        *[("yellow3", "")] * bid.yellow3,
    ]


def draw_laid(bid: Bid, seat: int, scale: float, width: float) -> Iterator[Content]:
    pieces = laid_pieces(bid)
    for (kind, building), x in zip(
        pieces, spread(len(pieces), width, CARD_WIDTH * scale), strict=True
    ):
        yield (
            shape(kind, x, 0, scale)
            if kind == "yellow3"
            else card(kind, x, 0, scale, f"bid {seat}")
        )
        yield building and shape(building, x + 5 * scale, -12 * scale, 0.65 * scale)


def _stock(scene: Scene) -> Iterator[Content]:
    state = scene.state
    note = words("allowance", allowance=state.allowance) if state.allowance else ""
    yield _title(words("stock"), note)
    stock, was = state.stock, scene.before.stock
    for index, name in enumerate(BUILDINGS):
        x, y = 45.5 + 85 * (index % TOP_VALUE), 64 + 73 * (index // TOP_VALUE)
        left, hint = stock[name], words(f"hint.{name}")
        yield spot(
            scene.spots,
            f"stock {name}",
            words("spot.stock", building=name, count=left),
            box(x, y, 83, 71),
            rect(*box(x, y, 83, 71), rx=6, fill=_STRIPE),
            glow(left != was[name], x, y, 79, 69),
            tile(name, x - 12, y - 18, 0.9, "stock", left),
            label(x + 6, y - 14, f"×{left}", bold=True),
            label(x, y + 16, hint, anchor="middle", width=88, lines=2),
        )


def final_winner(state: State) -> int | None:
    """The winner's seat, once final scoring has nothing left to add."""
    if state.totals is None or state.settling:
        return None
    result = settle(tally(state))
    done = all(state.totals[state.players.index(who)] == n for who, n in result.scores.items())
    return state.players.index(result.winner) if done else None


def _scores(scene: Scene) -> Iterator[Content]:
    state = scene.state
    yield _title(words("scoring"), name_of(state.settling) if state.settling else "")
    seats = [seat for seat in range(len(state.players)) if seat != state.neutral]
    most = max(60, *(points(state, seat) for seat in seats))
    winner = final_winner(state)
    centres, height = _lines(len(seats))
    for seat, y in zip(seats, centres, strict=True):
        total = points(state, seat)
        gain = total - points(scene.before, seat)
        yield _stripe(y, height, gain != 0)
        yield scene.badge(seat, 24, y)
        yield label(43, y - 8, scene.names[seat], bold=True, width=210)
        yield rect(43, y + 3, round(205 * max(total, 0) / most), 10, rx=3, fill=scene.colours[seat])
        yield label(332, y, signed(total), 22, anchor="end", bold=True, width=42)
        yield gain != 0 and label(288, y, f"{gain:+}", anchor="end", width=36)
        yield seat == winner and shape("crown", 24, y - 17)
