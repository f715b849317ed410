"""Parts of the table by themselves, for lessons. They are drawn with the table's own shapes."""

from markupsafe import Markup

from boardgames.core.errors import InputError
from boardgames.core.fields import quote
from boardgames.core.game import Game
from boardgames.core.rulebook import rules
from boardgames.core.table import Table
from boardgames.draw.html import Content, Html, join
from boardgames.draw.svg import Picture, at, label, wrap
from boardgames.draw.zones import zones_still
from boardgames.rialto.draw import describe, venice
from boardgames.rialto.draw.scene import Scene, name_of, words
from boardgames.rialto.draw.shapes import canvas, panel, shape
from boardgames.rialto.engine.components import (
    BUILDINGS,
    COLOURS,
    KINDS,
    LETTERS,
    STAGES,
    TOP_VALUE,
)

_MARGIN = 8


def _framed(width: float, height: float, scale: float, alt: str, content: Content) -> Picture:
    size = (round(side * scale) + 2 * _MARGIN for side in (width, height))
    return canvas(next(size), next(size), alt, at(_MARGIN, _MARGIN, content, scale=scale))


def _scene(now: Game | Table, before: Game | Table | None) -> Scene:
    return Scene(_table(now, "table"), None if before is None else _table(before, "before"))


def _table(given: Game | Table, place: str) -> Table:
    table = given.table if isinstance(given, Game) else given
    if not isinstance(table, Table) or table.ruleset.name != "rialto":
        raise InputError("input.not-made-by", source="rialto.new_game", value=quote(given)).at(
            place
        )
    return table


def _with_names(scene: Scene, width: int, height: int, alt: str, content: Content) -> Picture:
    """Away from the boards, the seats' initials need a key."""
    share = min(width // len(scene.names), 130)
    names = (
        at(
            share * seat,
            height + 19,
            scene.badge(seat, 15, 0),
            label(33, 0, name, width=share - 35, lines=2, height=28),
        )
        for seat, name in enumerate(scene.names)
    )
    return _framed(width, height + 32, 1.3, alt, (content, names))


def draw_map(table: Game | Table, before: Game | Table | None = None) -> Picture:
    scene = _scene(table, before)
    alt = describe.districts(scene.state)
    return _with_names(scene, venice.WIDTH, venice.HEIGHT, alt, venice.draw_map(scene))


def _paragraph(x: float, y: float, text: str, width: float, anchor: str = "start") -> Markup:
    lines = wrap(text, width, 15)
    return join(label(x, y + 19 * n, line, 15, anchor=anchor) for n, line in enumerate(lines))


def _depth(texts: list[str], width: float) -> int:
    return 19 * max(len(wrap(text, width, 15)) for text in texts)


def draw_kinds() -> Html:
    """The seven kinds of card, by name alone."""
    cards = [
        canvas(
            120,
            132,
            name_of(kind),
            shape(f"card-{kind}", 60, 54, 2.2),
            label(
                60,
                116,
                f"{LETTERS.get(kind, '')} {name_of(kind)}".strip(),
                17,
                anchor="middle",
                bold=True,
                width=116,
            ),
        )
        for kind in KINDS
    ]
    return Html(zones_still(cards), " ".join(card.alt for card in cards))


def draw_cards() -> Picture:
    """The seven kinds of card, and what each does."""
    effects = [words(f"card.{kind}") for kind in KINDS]
    bonuses = [words(f"bonus.{kind}") if kind in STAGES else "" for kind in KINDS]
    bonus_y = 172 + _depth(effects, 116)
    height = bonus_y + _depth(bonuses, 116)
    cards = (
        at(
            68 + 141 * n,
            0,
            panel(-68, 0, 136, height),
            shape(f"card-{kind}", 0, 64, 2.5),
            label(0, 138, name_of(kind), 18, anchor="middle", bold=True, width=130),
            _paragraph(0, 164, effects[n], 116, "middle"),
            bonuses[n] and _paragraph(0, bonus_y, bonuses[n], 116, "middle"),
        )
        for n, kind in enumerate(KINDS)
    )
    alt = " ".join(
        words("alt.piece", name=kind, text=f"{effect} {bonus}".strip())
        for kind, effect, bonus in zip(KINDS, effects, bonuses, strict=True)
    )
    return _framed(982, height, 1, alt, cards)


def _effect(building: str) -> str:
    return rules[f"rialto.{building}"].text


def _tile(building: str, width: int, height: int) -> Markup:
    return join(
        panel(0, 0, width, height),
        shape(building, 36, 38, 1.8),
        label(72, 19, name_of(building), 17, bold=True),
        _paragraph(72, 41, _effect(building), width - 80),
    )


def _tile_height(buildings: tuple[str, ...], width: int) -> int:
    return max(76, 40 + _depth([_effect(building) for building in buildings], width - 80))


def draw_buildings() -> Picture:
    """All 12 tiles and their effects: a column for each colour, a row for each value."""
    content = [
        label(330 * n + 162, 14, words(f"when.{colour}"), 17, anchor="middle", bold=True, width=320)
        for n, colour in enumerate(COLOURS)
    ]
    y = 32
    for value in range(TOP_VALUE):
        row = BUILDINGS[value::TOP_VALUE]
        height = _tile_height(row, 324)
        content += [at(330 * n, y, _tile(name, 324, height)) for n, name in enumerate(row)]
        y += height + 6
    alt = " ".join(words("alt.piece", name=name, text=_effect(name)) for name in BUILDINGS)
    content.append(label(492, y + 12, words("cost"), 16, anchor="middle"))
    return _framed(984, y + 24, 1, alt, content)


def draw_building_list() -> Html:
    """The same tiles one by one, so that a narrow page can stack them."""
    rows = [BUILDINGS[value::TOP_VALUE] for value in range(TOP_VALUE)]
    tiles = [
        [
            canvas(
                324,
                height,
                words("alt.piece", name=name, text=_effect(name)),
                _tile(name, 324, height),
            )
            for name in row
        ]
        for row in rows
        for height in [_tile_height(row, 324)]
    ]
    return Html(map(zones_still, tiles), words("cost"))
