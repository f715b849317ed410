"""Venice: six islands, the twelve links between them and the Grand Canal, far off or near."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations

from boardgames.draw import theme
from boardgames.draw.html import Content, tag
from boardgames.draw.layout import Block, block, box, remembered, spread
from boardgames.draw.marks import in_turn, piece, pill, spot
from boardgames.draw.svg import at, circle, label, path, rect, shape, text_width
from boardgames.rialto.draw import describe
from boardgames.rialto.draw.scene import Scene, name_of, words
from boardgames.rialto.draw.shapes import LAGOON, STONE, crossing, kind_of
from boardgames.rialto.engine.components import DISTRICTS, GONDOLA, SIDES, Box, Link, Tile
from boardgames.rialto.engine.state import Board, State

Paid = tuple[tuple[int, int], ...]
"""Seats, with the points that a district has paid them."""

_FAR, _NEAR_HEIGHT = (108, 86), 132
_DOTS = {"stroke": "#2f6875", "stroke_width": 2.5, "stroke_dasharray": "0 6"}
_LAND = dict(zip(SIDES, ("#fbf4e0", "#f6dcae"), strict=True))

# Six districts, each linked to four others, always form an octahedron. So one drawing with no
# crossed links serves every map. Sites n and n + 3 are the pairs that are not linked.
_SITES = ((62, 64), (225, 102), (388, 64), (346, 222), (225, 322), (104, 222))
_SIDE_TILES = dict(zip(SIDES, ((225, 163), (225, 248)), strict=True))
# Each link's line, and where its tile lies, at an angle that points to the second site.
_ROUTES = {
    (0, 1): ("M110 76H174", 143, 76, 0),
    (1, 2): ("M276 76H340", 307, 76, 0),
    (0, 2): ("M106 38Q225 6 344 38", 225, 22, 0),
    (0, 5): ("M62 104V186", 62, 142, 90),
    (2, 3): ("M388 104V186", 388, 142, 90),
    (1, 5): ("M186 132 140 188", 159, 164, 130),
    (1, 3): ("M264 132 310 188", 291, 164, 50),
    (5, 3): ("M150 222H300", 225, 222, 0),
    (5, 4): ("M118 258 176 316", 146, 286, 45),
    (3, 4): ("M332 258 274 316", 304, 286, 135),
    (0, 4): ("M24 100V230Q24 348 176 348", 62, 318, 42),
    (2, 4): ("M426 100V230Q426 348 274 348", 388, 318, 138),
}
# By the sites of the first side: the canal that parts them from the others, and its name's place.
_CANALS = {(0, 1, 2): ("canal-0", 225, 192), (0, 1, 3): ("canal-1", 372, 284)}


@cache
def _survey(components: Box) -> tuple[tuple[str, ...], tuple[str, int, int]]:
    """The district on each site, and the canal that then parts the two sides."""
    links = set(map(frozenset, components.links))
    return next(
        (order, canal)
        for order in permutations(DISTRICTS)
        for bank, canal in _CANALS.items()
        if {order[site] for site in bank} == set(components.sides[0])
        and all(frozenset((order[a], order[b])) in links for a, b in _ROUTES)
    )


def _city(scene: Scene) -> Scene:
    """Only what is on the map, so that one drawing serves many steps and every viewer."""

    def on_the_map(state: State) -> State:
        boards = tuple([Board(councilmen=board.councilmen) for board in state.boards])
        seats = state.box, state.players, boards, state.doge_order
        stage = "end" if state.stage == "end" else "draft"
        city = state.districts, state.crossings, (), state.side_bonuses
        return State(*seats, *city, deck=(), discards=(), seed=0, round=state.round, stage=stage)

    return scene._replace(state=on_the_map(scene.state), before=on_the_map(scene.before))


def draw_map(scene: Scene, has_rounds: bool = True, link: Link | None = None) -> Block:
    """The next tile is shown, faintly, on `link` while that is free."""
    tile = _waiting(scene.state, link) if link else None
    return _map(_city(scene), has_rounds, link if tile else None, tile)


def _waiting(state: State, names: tuple[str, ...]) -> Tile | None:
    tiles = (GONDOLA,) * state.gondolas if state.stage == "gondola" else state.bridges
    return tiles[0] if tiles and any({*names} == {*link} for link in state.free_links) else None


@remembered
def _map(scene: Scene, has_rounds: bool, wanted: Link | None, tile: Tile | None) -> Block:
    state = scene.state
    order, (canal, *name_at) = _survey(state.box)
    routes = {(order[a], order[b]): route for (a, b), route in _ROUTES.items()}
    taken = [{*each.link} for each in state.crossings]
    built = "".join(line for link, (line, *_) in routes.items() if {*link} in taken)
    drawn: list[Content] = [
        shape("lagoon"),
        shape(canal),
        _dotted("".join(line for line, *_ in routes.values())),
        built and path(built, fill="none", stroke="#f3e6c6", stroke_width=5),
        label(name_at[0], name_at[1], words("canal"), font_style="italic"),
    ]
    for name, (x, y) in zip(order, _SITES, strict=True):
        number = state.districts.index(name) + 1
        paper = theme.GOLD if number == state.round else theme.WHITE
        is_to_come = has_rounds and number >= state.round and state.stage != "end"
        drawn.append(at(x, y, _island(scene, name, *_FAR)))
        drawn.append(is_to_come and pill(x, y - 49, words("round-of", round=number), paper))
    for link, (_, x, y, angle) in routes.items():
        drawn.append(at(x, y, _link(scene, link, angle)))
        if tile and {*link} == {*(wanted or ())}:
            drawn.append(
                at(x, y, piece(kind_of(tile), "stack", crossing(tile, angle)), opacity=0.6)
            )
    for side in scene.before.side_bonuses:
        prize = f"+{state.box.side_bonus}" if side in state.side_bonuses else words("side-taken")
        drawn.append(pill(*_SIDE_TILES[side], words(f"side.{side}", prize=prize), _LAND[side]))
    content = at(-theme.NARROW / 2, 0, drawn, fill=theme.INK)
    return block(theme.NARROW, 372, content, alt=describe.districts(state))


def draw_near(scene: Scene, names: tuple[str, ...], is_linked: bool, paid: Paid) -> Block:
    """Up to three islands, or the two ends of a link, with the tile that may go there."""
    tile = _waiting(scene.state, names) if is_linked else None
    return _near(_city(scene), names, is_linked, tile, paid)


@remembered
def _near(
    scene: Scene, names: tuple[str, ...], is_linked: bool, tile: Tile | None, paid: Paid
) -> Block:
    gap, y = 76 if is_linked else 12, _NEAR_HEIGHT // 2 + 29
    wide = min(100 + 40 * len(scene.players), (theme.NARROW - 24 + gap) // len(names) - gap)
    width, height = (wide + gap) * len(names) - gap + 24, _NEAR_HEIGHT + 46
    drawn: list[Content] = [rect(3 - width / 2, 3, width - 6, height - 6, rx=14, fill=LAGOON)]
    drawn += shape("wave", 28 - width // 2, 18), shape("wave", width // 2 - 28, height - 10)
    for name, x in zip(names, spread(len(names), width, wide, gap), strict=True):
        drawn.append(at(x, y, _island(scene, name, wide, _NEAR_HEIGHT, paid)))
    drawn.append(is_linked and at(0, y - 34, _link(scene, (names[0], names[1]), 0, 1.9)))
    if tile:
        drawn.append(piece(kind_of(tile), "stack", at(0, y + 32, crossing(tile, 0, 1.1))))
        drawn.append(label(0, y + 62, words("to-place")))
    alt = " ".join(describe.district(scene.state, name) for name in names)
    return block(width, height, tag("g", drawn, fill=theme.INK), alt=alt)


def _island(scene: Scene, name: str, width: int, height: int, paid: Paid = ()) -> Content:
    """Its worth is the ends that face it, which are added up where there is room."""
    state, index, is_near = scene.state, DISTRICTS.index(name), height == _NEAR_HEIGHT
    side = next(side for side in SIDES if name in state.box.side(side))
    ends, top, scale = state.ends_facing(name), -height // 2, 1.25 if is_near else 0.85
    working = f"{'+'.join(map(str, ends))} = " if ends[1:] and is_near else ""
    said, y = words("worth-is", worth=f"{working}{sum(ends)}"), -top - round(13 * scale)
    worth = shape("star", -round(text_width(said, theme.TEXT) / 2) - 2, y, 0.75), label(8, y, said)
    stretch = f"scale({width / 104:.3g} {height / 80:.3g})"
    content = (
        shape(f"coast-{index % 3}", fill=_LAND[side], transform=stretch),
        shape(f"skyline-{index % 2}", 0, top, 1.1 * scale),
        label(0, top + 18 * scale, name_of(name), 16 + 4 * is_near, bold=True, width=width),
        _councilmen(scene, name, width - 4 - 16 * is_near, scale, dict(paid)),
        in_turn(0, worth) if is_near else bool(ends) and worth,
    )
    where = box(0, 0, width + 2, height + 2)
    return spot(scene.spots, f"district {name}", name_of(name), where, content)


def _councilmen(
    scene: Scene, district: str, width: int, scale: float, paid: dict[int, int]
) -> Iterator[Content]:
    """Each party stands together, or where there is no room, one stands for all."""
    now, before = ([board.present(district) for board in state.boards] for state in scene[:2])
    parties = [player for player in scene.players if now[player.seat] + before[player.seat]]
    room, y = min(84, width / max(len(parties), 1)), -6
    is_named = scale > 1 and all(text_width(f"{p.name}×0", theme.TEXT) < room + 2 for p in parties)
    for (seat, name, colour, initial), x in zip(
        parties, spread(len(parties), width, room, 0), strict=True
    ):
        men, light = now[seat], box(x, 3, round(room) - 1, 48 * scale)
        fits = men > 0 and 22 * scale + 7 * (men - 1) <= room
        places = spread(men if fits else 1, room - 2, 22 * scale, -8)
        yield men != before[seat] and rect(*light, rx=9, fill=theme.CHANGED, stroke=STONE)
        for n, aside in enumerate(places):
            pawn = shape(
                "pawn", x + aside, y, scale, fill=colour if men else theme.LINE, stroke=theme.WHITE
            )
            yield piece(
                f"councilman-{seat}", district, pawn, count=1 if n else men - len(places) + 1
            )
        count = f"{name}×{men}" if is_named else f"×{men}" if room > 24 else str(men)
        front = x + places[-1], y + 4 * scale
        disc = not initial.isascii() and circle(*front, 10, fill=colour)  # A wide letter needs one.
        mark = disc, label(*front, initial, bold=True, fill=theme.WHITE)
        yield initial and (
            not is_named and mark,
            label(x, y + 24 * scale, count, bold=True, fill=colour),
        )
        yield seat in paid and in_turn(1, pill(x + 6, y - 9, f"+{paid[seat]}"))


def _dotted(line: str) -> Content:
    return path(line, fill="none", stroke_linecap="round", **_DOTS)


def _link(scene: Scene, link: Link, angle: int, scale: float = 1) -> Iterator[Content]:
    state, turn = scene.state, f"rotate({angle})" if angle else None
    if built := next((each for each in state.crossings if {*each.link} == {*link}), None):
        ends = built.ends if built.link == link else (built.ends[1], built.ends[0])
        light = rect(*box(0, 0, 74, 34), rx=17, fill=theme.CHANGED, opacity=0.7, transform=turn)
        yield scale == 1 and built not in scene.before.crossings and light
        yield piece(kind_of(ends), "+".join(sorted(link)), crossing(ends, angle, scale))
    else:
        yield scale > 1 and _dotted("M-44 0H44")
        if state.stage != "end" and {*(state.target or ())} == {*link}:
            yield circle(0, 0, 12, fill=theme.NEUTRAL, stroke=theme.WHITE)
            yield label(0, 0, scene.players[-1].initial, bold=True, fill=theme.WHITE)
    spots, halves = scene.spots, []
    for (a, b), x in ((link, -17), (link[::-1], 17)) if spots else ():
        id, said = f"link {a} {b}", words("spot.link", near=a, far=b)
        is_open = spots is not None and id in spots.open
        # The glow is small, to leave the islands clear. What a finger can hit is not.
        reach = rect(*box(x, 0, 32, 32), fill="transparent")
        pad = is_open and circle(x * 0.8, 0, 9, fill=theme.WHITE)
        halves.append(spot(spots, id, said, box(x * 0.8, 0, 18, 18), reach, pad))
    yield bool(halves) and tag("g", halves, transform=turn)
