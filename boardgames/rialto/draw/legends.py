"""Parts of the table by themselves, for lessons. They are drawn with the table's own pieces."""

from itertools import zip_longest

from msgspec.structs import replace

from boardgames import rialto
from boardgames.core.errors import InputError
from boardgames.core.fields import quote
from boardgames.core.game import Game
from boardgames.core.rulebook import rules
from boardgames.core.table import Table
from boardgames.draw import theme
from boardgames.draw.html import Content
from boardgames.draw.layout import Block, Layout, above, beside, block, fused, paragraph
from boardgames.draw.svg import Picture, at, label, picture, shape
from boardgames.rialto.draw import venice
from boardgames.rialto.draw.scene import name_of, scene_of, words
from boardgames.rialto.draw.seat import place_of
from boardgames.rialto.draw.shapes import BAIZE, WATER, tile
from boardgames.rialto.engine.components import BUILDINGS, COLOUR, COLOURS, KINDS, LETTERS
from boardgames.rialto.engine.state import State

_ENTRY = 320


def _state(given: Game | Table, place: str) -> State:
    table = given.table if isinstance(given, Game) else given
    if not isinstance(table, Table) or table.ruleset.name != "rialto":
        error = InputError("input.not-made-by", source="rialto.new_game", value=quote(given))
        raise error.at(place)
    state: State = table.state
    return state


def draw_map(table: Game | Table, before: Game | Table | None = None) -> Picture:
    """With the players' names, as the key to their councilmen."""
    earlier = None if before is None else _state(before, "before")
    scene = scene_of(_state(table, "table"), earlier)
    seats = range(len(scene.players))
    names = beside(*(place_of(scene, n).heading(theme.NARROW // len(seats)) for n in seats))
    return Layout(fused(venice.draw_map(scene), names._replace(alt="")), WATER)


def draw_venice() -> Picture:
    """A game in its middle, with nothing on the map that needs a key."""
    players = {
        "Ann": {"councilmen": {"cannaregio": 2, "san-marco": 1, "dorsoduro": 1}},
        "Bo": {"councilmen": {"cannaregio": 1, "castello": 3, "san-polo": 1}},
        "Cy": {"councilmen": {"santa-croce": 2, "san-marco": 2, "san-polo": 1}},
    }
    links = [
        {"cannaregio": 6, "castello": 3},
        {"san-marco": 5, "san-polo": 4},
        {"santa-croce": 1, "dorsoduro": 1},
    ]
    position = {"round": 3, "players": players, "links": links}
    state = rialto.new_game(list(players), 1, position=position).table.state
    scene = scene_of(replace(state, stage="end", side_bonuses=()))
    unmarked = tuple(player._replace(initial="") for player in scene.players)
    city = venice.draw_map(scene._replace(players=unmarked))
    return Layout(city._replace(alt=words("alt.venice")), WATER)


def draw_kinds() -> Picture:
    """The seven kinds of card, by name alone."""
    cards = []
    for kind in KINDS:
        name = label(0, 104, f"{LETTERS.get(kind, '')} {name_of(kind)}".strip(), bold=True)
        cards.append(block(108, 118, shape(f"card-{kind}", 0, 47, 1.7), name, alt=name_of(kind)))
    return Layout(beside(beside(*cards[:4]), beside(*cards[4:])), BAIZE)


def _entry(name: str, drawn: Content, *texts: str) -> Block:
    """A piece, with its name and what it does."""
    title = paragraph(name_of(name), _ENTRY - 66, "start", bold=True)
    told = fused(title, *(paragraph(text, _ENTRY - 66, "start") for text in texts))
    alt = words("alt.piece", name=name, text=" ".join(texts))
    return block(
        _ENTRY,
        max(82, told.height + 8),
        at(33 - _ENTRY / 2, 39, drawn),
        at(33, 0, told.content),
        alt=alt,
    )


def _columns(*columns: list[Block]) -> Block:
    """With their rows level, so that they read across as well as down."""
    rows = zip_longest(*columns, fillvalue=block(0, 0))
    level = [[b._replace(height=max(b.height for b in row)) for b in row] for row in rows]
    return beside(*(fused(*column) for column in zip(*level, strict=True)))


def draw_cards() -> Picture:
    """The seven kinds of card, and what each does."""
    entries = []
    for kind in KINDS:
        texts = [words(f"card.{kind}"), *([words(f"bonus.{kind}")] if kind in LETTERS else [])]
        entries.append(_entry(kind, shape(f"card-{kind}", 0, 0, 1.45), *texts))
    return Layout(above(_columns(entries[:3], entries[3:6]), entries[6]))


def draw_buildings() -> Picture:
    """All 12 tiles and their effects: a column for each colour, which a narrow page stacks."""
    columns = {
        colour: [paragraph(words(f"when.{colour}"), _ENTRY, bold=True)] for colour in COLOURS
    }
    for name, colour in COLOUR.items():
        columns[colour].append(_entry(name, tile(name, 0, 0, 1.45), rules[f"rialto.{name}"].text))
    return Layout(above(_columns(*columns.values()), paragraph(words("cost"), theme.NARROW)))


draw_building_list = draw_buildings


def draw_cover() -> Picture:
    return picture(600, 400, words("alt.cover"), shape("rialto-cover"))


def mentions() -> dict[str, str]:
    return {name: words("mention", name=name) for name in (*BUILDINGS, *KINDS)}
