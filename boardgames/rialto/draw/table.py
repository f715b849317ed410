"""The whole Rialto table."""

from collections.abc import Iterator

from boardgames.core.table import Table
from boardgames.draw import theme
from boardgames.draw.html import Content, join, tag
from boardgames.draw.svg import Picture, Spots, at, label, path, piece, spot, text_width
from boardgames.draw.zones import Region, table_picture
from boardgames.rialto.draw import describe, middle, track, venice
from boardgames.rialto.draw.boards import draw_boards
from boardgames.rialto.draw.middle import draw_middle
from boardgames.rialto.draw.scene import Scene, glow, name_of, words
from boardgames.rialto.draw.shapes import box, card, defs, panel, shape
from boardgames.rialto.draw.track import draw_track
from boardgames.rialto.draw.venice import crossing_tile, draw_map
from boardgames.rialto.engine.components import GONDOLA, LETTERS, ROUNDS, STAGES
from boardgames.rialto.engine.state import HIDDEN, State


def draw_table(
    table: Table[State], before: Table[State] | None = None, spots: Spots | None = None
) -> Picture:
    scene = Scene(table, before, spots)
    parts = [
        Region(8, 42, venice.WIDTH, venice.HEIGHT, draw_map(scene)),
        Region(574, 42, track.WIDTH, track.HEIGHT, draw_track(scene)),
        Region(
            574, 146, track.WIDTH, middle.HEIGHT, (draw_middle(scene), at(352, 0, _piles(scene)))
        ),
        *draw_boards(scene, 8, 406),
    ]
    parts = [part._replace(content=join(part.content)) for part in parts]
    progress = at(8, 21, _progress(scene))
    backdrop = defs(join(progress, (part.content for part in parts))), progress
    alt, heading = describe.table(scene.state), " · ".join(table.headings)
    return table_picture(alt, backdrop, parts, "group" if spots else "img", heading)


def _progress(scene: Scene) -> Iterator[Content]:
    """The round, then its phases and stages as a row of arrows."""
    state = scene.state
    heading = words("round", round=state.round, rounds=ROUNDS)
    yield glow(state.round != scene.before.round, 56, 0, 112, 26)
    yield label(4, 0, words("setup") if state.stage == "setup" else heading, 16, bold=True)
    captions = {
        "draft": words("step.draft"),
        "bidding": words("step.bidding"),
        **{stage: f"{LETTERS[stage]} {name_of(stage)}" for stage in STAGES},
        "blue": words("step.blue"),
        "end": words("step.end"),
    }
    widths = {
        stage: text_width(caption, theme.SMALL) + (33 if stage in STAGES else 16)
        for stage, caption in captions.items()
    }
    x, stretch = 118, 862 / sum(widths.values())
    for stage, caption in captions.items():
        width, is_now = round(widths[stage] * stretch), stage == state.stage
        paper = theme.GOLD if is_now else theme.WHITE if stage in STAGES else "#efe8d6"
        yield path(
            f"M{x}-14h{width - 3}l7 14-7 14h{3 - width}l7-14Z",
            fill=paper,
            stroke=theme.INK if is_now else theme.LINE,
            stroke_width=2.5 if is_now else None,
        )
        indent = 18 if stage in STAGES else 0
        yield indent > 0 and shape(stage, x + 19, 0, 0.7)
        yield label(x + (width + indent) // 2 + 4, 0, caption, anchor="middle")
        x += width


def _piles(scene: Scene) -> Iterator[Content]:
    """What waits beside the board: the deck, the discards, the bridges and the gondolas."""
    state, before = scene.state, scene.before
    yield panel(0, 0, 66, middle.HEIGHT)
    for y, key, pile in ((26, "deck", state.deck), (91, "discards", state.discards)):
        yield spot(
            scene.spots if key == "deck" else None,
            key,
            words("spot.deck", count=len(pile)),
            box(33, y + 7, 60, 62),
            tag("g", card(HIDDEN, 21, y, 0.9, key, len(pile)), opacity=None if pile else 0.2),
            label(49, y, len(pile), 16, anchor="middle", bold=True),
            _caption(y + 30, words(key)),
        )
    if state.bridges:
        yield glow(len(state.bridges) != len(before.bridges), 33, 156, 62, 30)
        yield piece(
            "bridge",
            "stack",
            at(33, 156, crossing_tile(state.bridges[0]), scale=0.95),
            count=len(state.bridges),
        )
        yield _caption(181, words("left", count=len(state.bridges)))
    if state.gondolas:
        yield glow(state.gondolas != before.gondolas, 33, 210, 62, 24)
        yield piece(
            "gondola",
            "stack",
            at(33, 210, crossing_tile(GONDOLA, gondola=True)),
            count=state.gondolas,
        )
        yield _caption(235, words("left", count=state.gondolas))


def _caption(y: int, caption: str) -> Content:
    return label(33, y, caption, anchor="middle", width=66, fill=theme.MUTED)
