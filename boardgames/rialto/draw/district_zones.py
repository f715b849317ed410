"""Close-ups of the map: a district with its worth and its councilmen, and a link between two."""

from collections.abc import Iterator, Set

from boardgames.core.events import Event
from boardgames.draw import theme
from boardgames.draw.html import Content, join
from boardgames.draw.svg import Picture, at, circle, label, piece, rect, spot
from boardgames.draw.zones import PLATE, TEXT, caption, in_turn, name_plate
from boardgames.rialto.draw import describe, venice
from boardgames.rialto.draw.scene import Scene, name_of, words
from boardgames.rialto.draw.shapes import canvas, shape, spread
from boardgames.rialto.engine.components import DISTRICTS, GONDOLA, SIDES
from boardgames.rialto.engine.scoring import ranking

_WIDTH, _SPAN, _TOP, _LINE = 232, 92, PLATE + 72, 40
_MOST_DISTRICTS = 3
_MAP_SCALE = 1.12
"""So that its labels are as large as the other close-ups'."""


def draw(scene: Scene, event: Event, parts: Set[str]) -> Iterator[Picture]:
    links = sorted(zone.split()[1:] for zone in parts if zone.startswith("link "))
    linked = {name for link in links for name in link}
    alone = [name for name in DISTRICTS if f"district {name}" in parts and name not in linked]
    height, role = _TOP + _LINE * len(scene.names) + 8, "group" if scene.spots else "img"
    if len(links) > 1 or len(alone) + len(linked) > _MOST_DISTRICTS:
        alt = describe.districts(scene.state)
        whole = at(0, 0, venice.draw_map(scene), scale=_MAP_SCALE)
        yield canvas(venice.WIDTH * _MAP_SCALE, venice.HEIGHT * _MAP_SCALE, alt, whole, role=role)
        return
    for first, second in links:
        content = (
            at(_WIDTH + _SPAN / 2, PLATE + 44, _crossing(scene, first, second)),
            _district(scene, event, first, height),
            at(_WIDTH + _SPAN, 0, _district(scene, event, second, height)),
        )
        alt = " ".join(describe.district(scene.state, name) for name in (first, second))
        yield canvas(2 * _WIDTH + _SPAN, height, alt, content, role=role)
    for name in alone:
        content_alone = _district(scene, event, name, height)
        yield canvas(_WIDTH, height, describe.district(scene.state, name), content_alone, role=role)


def _crossing(scene: Scene, first: str, second: str) -> Iterator[Content]:
    state = scene.state
    yield rect(-_SPAN / 2 - 2, -24, _SPAN + 4, 48, fill="#b4dedd")
    built = next((each for each in state.crossings if {*each.link} == {first, second}), None)
    if built:
        ends = built.ends if built.link[0] == first else (built.ends[1], built.ends[0])
        drawn = at(0, 0, venice.crossing_tile(ends, 0, built.is_gondola), scale=1.3)
        kind = "gondola" if built.is_gondola else "bridge"
        yield piece(kind, "+".join(sorted((first, second))), drawn)
        return
    yield shape("slot", 0, 0, 1.3)
    is_gondola = state.stage == "gondola"
    if left := state.gondolas if is_gondola else len(state.bridges):
        waiting = venice.crossing_tile(GONDOLA if is_gondola else state.bridges[0], 90, is_gondola)
        yield piece(
            "gondola" if is_gondola else "bridge",
            "stack",
            at(0, 78, waiting, scale=1.3),
            count=left,
        )
        yield label(0, 136, words("to-place"), TEXT, anchor="middle", fill=theme.MUTED, width=88)


def _district(scene: Scene, event: Event, name: str, height: float) -> Content:
    state = scene.state
    side = next(side for side in SIDES if name in state.box.side(side))
    is_settling = name == state.settling and event.facts.get("district") == name
    ranks = ranking(state, name) if is_settling else []
    paid = dict(ranks[: event.facts.get("place", _places_paid(event, scene, ranks))])
    unpaid = sum(points for seat, points in ranks if seat not in paid)
    content = join(
        name_plate(_WIDTH, height, name_of(name), venice.SIDE_COLOURS[side][2]),
        _worth(state.ends_facing(name)),
        piece("points", name, rect(_WIDTH - 50, PLATE + 30, 30, 30, fill="none"), count=unpaid),
        (
            at(0, _TOP + _LINE * (seat + 0.5), _councilmen(scene, seat, name, paid.get(seat)))
            for seat in range(len(scene.names))
        ),
    )
    where = (2, 2, _WIDTH - 4, height - 4)
    return spot(scene.spots, f"district {name}", name_of(name), where, content)


def _places_paid(event: Event, scene: Scene, ranks: list[tuple[int, int]]) -> int:
    """A tie is told just before the first of the tied players is paid."""
    names = [scene.state.players[seat] for seat, _ in ranks]
    return names.index(event.facts["tied"][0]) if names and "tied" in event.facts else 0


def _worth(ends: tuple[int, ...]) -> Iterator[Content]:
    y = PLATE + 46
    yield caption(12, PLATE + 16, words("worth"))
    for index, end in enumerate(ends):
        x = 26 + 44 * index
        yield in_turn(
            index,
            index > 0 and label(x - 22, y, "+", TEXT, anchor="middle"),
            circle(x, y, 15, fill=theme.WHITE, stroke="#5d5546", stroke_width=1.5),
            label(x, y, end, 21, anchor="middle", bold=True),
        )
    total = "0" if not ends else f"= {sum(ends)}" if ends[1:] else ""
    yield in_turn(len(ends), label(max(12, 44 * len(ends) + 1), y, total, 23, bold=True))
    yield rect(12, _TOP - 2, _WIDTH - 24, 1, fill=theme.LINE)


def _councilmen(scene: Scene, seat: int, district: str, paid: int | None) -> Iterator[Content]:
    count, colour = scene.state.boards[seat].present(district), scene.colours[seat]
    is_new = count != scene.before.boards[seat].present(district)
    yield is_new and rect(7, -18, _WIDTH - 14, 37, rx=6, fill=theme.GLOW)
    yield label(
        12, 0, scene.names[seat], TEXT, bold=True, fill=colour, width=66, lines=2, height=42
    )
    for x in spread(count, 92 if count <= 4 else 82, 22, 1):
        man = shape("meeple", 79 + x, -1, 1, fill=colour, stroke=theme.WHITE)
        yield piece(f"councilman-{seat}", district, man)
    yield count > 4 and label(164, 0, count, TEXT, bold=True, fill=colour)
    if paid is not None and seat != scene.state.neutral:
        yield label(_WIDTH - 10, 0, f"+{paid}", 21, anchor="end", bold=True, fill=theme.CHANGED)
