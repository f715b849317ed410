"""What belongs to nobody: the rows of cards, the stock of buildings, the piles and the round."""

from collections.abc import Collection

from boardgames.draw import theme
from boardgames.draw.html import Content, tag
from boardgames.draw.layout import Block, block, box, fused, in_rows, remembered
from boardgames.draw.marks import caption, changed, mat, piece, spot
from boardgames.draw.svg import Spots, at, circle, label, rect, shape, text_width
from boardgames.rialto.draw.scene import Scene, name_of, words
from boardgames.rialto.draw.shapes import card, crossing, dealt, kind_of, round_card, tile
from boardgames.rialto.engine.components import COLOUR, GONDOLA, LETTERS, ROUNDS, VALUE, Tile
from boardgames.rialto.engine.state import HIDDEN

_HALF, _THIRD, _ROW = theme.NARROW // 2, theme.NARROW // 3, 58
_SIGNS = {
    "setup": "",
    "draft": "slip",
    **{kind: kind for kind in LETTERS},
    "blue": "star",
    "end": "",
}


def rows(scene: Scene) -> Block:
    """Once everyone has a row, only the one left over matters, and its cards can be clicked."""
    state, count = scene.state, len(scene.state.players_in_order) + 1
    height = _ROW * ((count + 1) // 2)
    if state.takers.count(None) == 1:
        return _leftover(state.takers.index(None) + 1, state.leftover, height, scene.spots)
    laid = [
        _row(number, cards, "" if taker is None else scene.players[taker].name, scene.spots)
        for number, (cards, taker) in enumerate(zip(state.rows, state.takers, strict=True), 1)
    ]
    waiting = block(theme.NARROW, height, caption(0, height / 2, words("not-dealt")))
    return in_rows(laid, 2) if laid else waiting


@remembered
def _row(number: int, cards: tuple[str, ...], taker: str, spots: Spots | None) -> Block:
    scale, centres = dealt(len(cards), box(11, 29, _HALF - 36, 52))
    where, place = box(0, 29, _HALF - 8, 52), f"row {number}"
    content = (
        mat(where),
        label(17 - _HALF / 2, 29, number, 18, bold=True),
        taker and caption(10, 29, words("taken", who=taker), _HALF - 40),
        [card(kind, x, y, scale, place) for kind, (x, y) in zip(cards, centres, strict=True)],
    )
    row = spot(spots, place, words("spot.row", row=number, cards=cards), where, content)
    return block(_HALF, _ROW, row, alt=words("alt.row", row=number, cards=cards) if cards else "")


@remembered
def _leftover(number: int, cards: tuple[str, ...], height: int, spots: Spots | None) -> Block:
    scale, centres = dealt(len(cards), box(0, height / 2 + 10, theme.NARROW - 20, 62))
    drawn = [caption(0, height / 2 - 34, words("leftover"))] if cards else []
    for n, (kind, (x, y)) in enumerate(zip(cards, centres, strict=True)):
        face = card(kind, x, y, scale, f"row {number}")
        drawn.append(spot(spots, f"row {number} {n}", name_of(kind), round_card(x, y, scale), face))
    return block(theme.NARROW, height, drawn, alt=words("alt.row", row=number, cards=cards))


def stock(scene: Scene, colours: Collection[str], is_counted: bool = False) -> Block:
    """A column for each colour. If `is_counted`, there is a dot for each copy that is left."""
    now, before = scene.state.stock, scene.before.stock
    names = sorted((name for name in COLOUR if COLOUR[name] in colours), key=VALUE.__getitem__)
    cells = [_in_stock(n, now[n], now[n] != before[n], is_counted, scene.spots) for n in names]
    return fused(in_rows(cells, max(2, len(colours))))._replace(alt=f"{words('stock')}.")


@remembered
def _in_stock(
    name: str, left: int, is_changed: bool, is_counted: bool, spots: Spots | None
) -> Block:
    where, said = box(0, 25, _THIRD - 7, 45), words("spot.stock", building=name, count=left)
    content = (
        changed(is_changed, where),
        is_counted and [circle(-67, 43 - 7 * n, 2) for n in range(left)],
        piece(name, "stock", tile(name, -46, 26, 0.88), count=left),
        label(-27, 26, words(f"hint.{name}"), anchor="start", width=102, lines=2),
    )
    drawn = content if left else tag("g", content, opacity=0.45)
    return block(_THIRD, 50, spot(spots, f"stock {name}", said, where, drawn))


def piles(scene: Scene) -> list[Block]:
    state = scene.state
    return [
        _cards_pile("deck", len(state.deck), scene.spots),
        _cards_pile("discards", len(state.discards), None),
        _tiles_pile(state.bridges[0] if state.bridges else GONDOLA, len(state.bridges)),
        _tiles_pile(GONDOLA, state.gondolas),
    ]


@remembered
def _cards_pile(name: str, count: int, spots: Spots | None) -> Block:
    said = words(f"pile.{name}", count=count)
    width = round(text_width(words(f"pile.{name}", count=99), theme.TEXT)) + 36
    x = 17 - width // 2
    top = card(HIDDEN, x, 19, 0.58, name, count) if count else mat(round_card(x, 19, 0.58))
    pile = top, label(x + 16, 19, said, anchor="start", opacity=0.85)
    return block(
        width, 38, spot(spots, name, said, box(0, 19, width - 4, 34), pile), alt=f"{said}."
    )


@remembered
def _tiles_pile(top: Tile, count: int) -> Block:
    drawn = piece(kind_of(top), "stack", at(-12, 20, crossing(top)), count=count)
    return block(94, 38, count > 0 and (drawn, caption(33, 20, f"×{count}")))


@remembered
def progress(number: int, stage: str, note: str) -> Block:
    """The round's steps as a chain of signs. The present one is named, or has the `note`."""
    title = f"{LETTERS[stage]} {name_of(stage)}" if stage in LETTERS else words(f"step.{stage}")
    chain: list[Content] = []
    x, wide = -104, round(text_width(note or title, theme.TEXT, bold=True)) + 12
    for name, sign in _SIGNS.items():
        is_now = name == stage
        width = 23 * bool(sign) + wide * is_now
        link = (
            rect(x, 7, width, 24, rx=12, fill=theme.GLOW if is_now else theme.PAPER),
            sign and shape(sign, x + 12, 19, 0.66),
            is_now
            and label(x + width - wide / 2 - 2, 19, note or title, bold=True, fill=theme.INK),
        )
        chain.append(width > 0 and tag("g", link, opacity=None if is_now else 0.6))
        x += width + 1
    heading = words("round", round=number, rounds=ROUNDS)
    return block(theme.NARROW, 36, label(-219, 19, heading, 17, bold=True, anchor="start"), chain)
