"""The map: six islands, the twelve links between them, and the Grand Canal."""

from collections.abc import Iterator
from functools import cache
from itertools import permutations
from math import cos, radians, sin
from typing import NamedTuple

from markupsafe import Markup

from boardgames.draw import theme
from boardgames.draw.html import Content, join, tag
from boardgames.draw.svg import at, changed_ring, circle, label, path, piece, rect, spot, text_width
from boardgames.rialto.draw.scene import Scene, glow, name_of, words
from boardgames.rialto.draw.shapes import box, shape
from boardgames.rialto.engine.components import DISTRICTS, SIDE_BONUS, SIDES, Box, Link
from boardgames.rialto.engine.scoring import ranking
from boardgames.rialto.engine.state import Crossing

WIDTH, HEIGHT = 560, 354

_ROOMY = 3
"""Beside so many seats' councilmen, an island has room for the word "worth"."""

_LAGOON, _CANAL = "#b4dedd", "#2b7489"
# Land, roofs, ink.
SIDE_COLOURS = {
    "blue": ("#efeff2", "#dcdce3", "#4a4f5e"),
    "orange": ("#ffeacf", "#fad6a8", "#a04a08"),
}

# Six districts, each linked to four others, always form an octahedron. So one drawing with no
# crossed links serves every map. Sites n and n + 3 are the pairs that are not linked.
_SITES = ((78, 48), (280, 88), (482, 48), (426, 214), (280, 308), (134, 214))
_SIDE_TILES = dict(zip(SIDES, ((63, 113), (530, 331)), strict=True))
_COASTS = (
    "M-58-39-14-41 30-38 60-40Q70-39 70-28L68 2 70 28Q69 40 56 40L8 38-30 41-58 39Q-70 39-70 27"
    "L-68-4-70-27Q-70-38-58-39Z",
    "M-55-40-20-38 22-41 57-38Q70-38 70-25L71 6 68 29Q67 39 55 39L20 41-24 38-56 40Q-69 40-69 28"
    "L-71 0-69-28Q-68-40-55-40Z",
)


class _Route(NamedTuple):
    """A link's line, and where its tile lies, at an angle that points to the second site."""

    line: str
    x: int
    y: int
    angle: int


_ROUTES = {
    (0, 1): _Route("M140 70H220", 179, 70, 0),
    (1, 2): _Route("M340 70H420", 381, 70, 0),
    (0, 2): _Route("M140 24H420", 280, 24, 0),
    (0, 5): _Route("M108 80V180", 108, 131, 90),
    (2, 3): _Route("M452 80V180", 452, 131, 90),
    (1, 5): _Route("M232 119 180 183", 206, 151, 129),
    (1, 3): _Route("M328 119 380 183", 354, 151, 51),
    (5, 3): _Route("M200 226H360", 280, 226, 0),
    (5, 4): _Route("M158 248 218 308", 187, 277, 45),
    (3, 4): _Route("M402 248 342 308", 373, 277, 135),
    (0, 4): _Route("M28 80V205Q28 256 62 290T214 332", 62, 290, 45),
    (2, 4): _Route("M532 80V205Q532 256 498 290T346 332", 498, 290, 135),
}


class _Canal(NamedTuple):
    course: str
    width: int
    name_at: str


# By the sites of the first side. The first map has 6 links across the canal, the second 8.
_CANALS = {
    (0, 1, 2): _Canal(
        "M0 156C50 156 56 130 108 130S172 132 206 151 246 180 280 180 320 170 354 151 410 130"
        " 452 130 510 108 560 108",
        38,
        "translate(280 178)",
    ),
    (0, 1, 3): _Canal(
        "M0 156C50 156 56 130 108 130S180 134 206 151 262 204 280 226 330 246 356 264 400 276"
        " 440 274 514 270 514 214 496 140 452 131 381 120 381 70 366 30 366 0",
        26,
        "translate(252 190)rotate(45)",
    ),
}


@cache
def _survey(components: Box) -> tuple[tuple[str, ...], _Canal]:
    """The district on each site, and the canal that then parts the two sides."""
    links = set(map(frozenset, components.links))
    return next(
        (order, canal)
        for order in permutations(DISTRICTS)
        for bank, canal in _CANALS.items()
        if {order[site] for site in bank} == set(components.sides[0])
        and all(frozenset((order[a], order[b])) in links for a, b in _ROUTES)
    )


def draw_map(scene: Scene) -> Markup:
    order, canal = _survey(scene.state.box)
    links = [((order[a], order[b]), route) for (a, b), route in _ROUTES.items()]
    crossings = {frozenset(crossing.link): crossing for crossing in scene.state.crossings}
    free = "".join(route.line for link, route in links if frozenset(link) not in crossings)
    built = "".join(route.line for link, route in links if frozenset(link) in crossings)
    waves = ((196, 44), (366, 42), (130, 290), (432, 304), (240, 250), (322, 208), (56, 108))
    return join(
        rect(0, 0, WIDTH, HEIGHT, rx=8, fill=_LAGOON),
        (shape("wave", x, y) for x, y in waves),
        tag(
            "g",
            path(canal.course, stroke="#8cc6cb", stroke_width=canal.width + 10),
            path(canal.course, stroke=_CANAL, stroke_width=canal.width),
            free and path(free, stroke="#e6f4f3", stroke_width=5),
            free and path(free, stroke="#3d7079", stroke_width=2, stroke_dasharray="3 4"),
            built and path(built, stroke="#5d5546", stroke_width=7),
            built and path(built, stroke="#e9d9b4", stroke_width=5),
            fill="none",
        ),
        tag(
            "g",
            label(0, 0, words("canal"), anchor="middle", fill=theme.WHITE, font_style="italic"),
            transform=canal.name_at,
        ),
        (at(*_SITES[site], _island(scene, name, site)) for site, name in enumerate(order)),
        (_link(scene, link, route, crossings.get(frozenset(link))) for link, route in links),
        (at(*place, _side_bonus(scene, side)) for side, place in _SIDE_TILES.items()),
    )


def _island(scene: Scene, district: str, site: int) -> Markup:
    state = scene.state
    side = next(side for side in SIDES if district in state.box.side(side))
    land, roofs, ink = SIDE_COLOURS[side]
    is_current = district == state.district and state.stage not in ("setup", "end")
    worth, seats = state.worth(district), _seats_in(scene, district)
    its_round = words("round-of", round=state.districts.index(district) + 1)
    wide = round(text_width(its_round, theme.SMALL)) + 5
    coast = _COASTS[site % 2]
    return spot(
        scene.spots,
        f"district {district}",
        name_of(district),
        box(0, 0, 144, 84),
        district == state.settling and changed_ring(*box(0, 0, 142, 82), rx=16),
        path(coast, fill=ink, opacity=0.45, transform="translate(0 3)"),
        path(coast, fill=land, stroke=ink, stroke_width=4 if is_current else 1.2),
        shape("skyline", 0, 2, fill=roofs),
        label(-65, -26, name_of(district), bold=True),
        rect(67 - wide, -36, wide, 20, rx=4, fill=theme.GOLD if is_current else theme.WHITE),
        label(67 - wide / 2, -26, its_round, anchor="middle"),
        glow(worth != scene.before.worth(district), 50, 21, 26, 20),
        len(seats) <= _ROOMY and label(45, -2, words("worth"), anchor="middle"),
        _number(50, 20, worth, 24),
        _councilmen(scene, district, seats),
    )


def _number(x: float, y: float, number: object, size: float, fill: str | None = None) -> Markup:
    return label(x, y, number, size, anchor="middle", bold=True, fill=fill)


def _seats_in(scene: Scene, district: str) -> list[int]:
    """In rank order. A seat whose last man has just left still shows, with 0."""
    now, before = (
        [seat for seat, _ in ranking(state, district)] for state in (scene.state, scene.before)
    )
    return now + sorted(set(before) - set(now))


def _councilmen(scene: Scene, district: str, seats: list[int]) -> Iterator[Content]:
    now, before = (
        [board.present(district) for board in state.boards] for state in (scene.state, scene.before)
    )
    step = min(30, 104 / max(len(seats), 1))
    for place, seat in enumerate(seats):
        x = round(step * (place + 0.5)) - 68
        yield glow(now[seat] != before[seat], x, 12, step - 2, 46)
        man = shape("meeple", x, 3, min(1.15, step / 22), fill=scene.colours[seat])
        yield piece(f"councilman-{seat}", district, man, count=now[seat])
        yield _number(x, 9, now[seat], theme.SMALL, theme.WHITE)
        yield label(x, 28, scene.initials[seat], anchor="middle", fill=scene.colours[seat])


def crossing_tile(ends: tuple[int, int], angle: int = 0, gondola: bool = False) -> Markup:
    """A bridge or gondola on the origin. Its numbers stay upright, the second towards `angle`."""
    x, y = round(21 * cos(radians(angle))), round(21 * sin(radians(angle)))
    turn = f"rotate({angle})" if angle else None
    if gondola:
        return join(
            shape("mooring", 0, 0, transform=turn),
            shape("boat", 0, 0, 0.8),
            _number(-x, -y, ends[0], 16, theme.WHITE),
            _number(x, y, ends[1], 16, theme.WHITE),
        )
    return join(
        shape("stone", 0, 0, transform=turn),
        shape("bridge", 0, 0, 0.6),
        (
            (
                circle(x * way, y * way, 11.5, fill=theme.WHITE, stroke="#5d5546"),
                _number(x * way, y * way, end, 17),
            )
            for way, end in zip((-1, 1), ends, strict=True)
        ),
    )


def _link(scene: Scene, link: Link, route: _Route, crossing: Crossing | None) -> Markup:
    turn = f"rotate({route.angle})" if route.angle else None
    if crossing:
        ends = crossing.ends if crossing.link == link else (crossing.ends[1], crossing.ends[0])
        is_new = crossing not in scene.before.crossings
        drawn = join(
            is_new and tag("g", changed_ring(*box(0, 0, 66, 26), rx=16), transform=turn),
            piece(
                "gondola" if crossing.is_gondola else "bridge",
                "+".join(sorted(link)),
                crossing_tile(ends, route.angle, crossing.is_gondola),
            ),
        )
    else:
        drawn = shape("slot", 0, 0, transform=turn)
    state = scene.state
    if state.stage != "end" and set(state.target or ()) == set(link):
        target = circle(0, 0, 16, fill=theme.WHITE, stroke=theme.NEUTRAL, stroke_width=2)
        drawn += join(target, scene.badge(len(state.players) - 1, 0, 0))
    halves = scene.spots is not None and (
        spot(scene.spots, f"link {a} {b}", words("spot.link", near=a, far=b), (x, -14, 32, 28))
        for (a, b), x in ((link, -33), (link[::-1], 1))
    )
    return at(route.x, route.y, drawn, halves and tag("g", halves, transform=turn))


def _side_bonus(scene: Scene, side: str) -> Markup:
    land, _, ink = SIDE_COLOURS[side]
    is_there, was_there = (side in state.side_bonuses for state in (scene.state, scene.before))
    prize = f"+{SIDE_BONUS}" if is_there else words("side-taken")
    return join(
        glow(is_there != was_there, 0, 0, 48, 36),
        is_there and rect(*box(0, 0, 50, 38), rx=4, fill=land, stroke=ink, stroke_width=1.5),
        (is_there or was_there)
        and (
            label(0, -9, words(f"side.{side}"), anchor="middle"),
            _number(0, 9, prize, theme.SMALL),
        ),
    )
