import itertools
import math
import re
from functools import cache
from xml.etree import ElementTree

import pytest

import boardgames
from boardgames import rialto
from boardgames.analysis.bots import play_out
from boardgames.draw import theme
from boardgames.draw.art import draw_table
from boardgames.draw.svg import Spots
from boardgames.rialto.draw import legends
from boardgames.rialto.draw.scene import initials
from boardgames.rialto.draw.track import shown_spaces
from boardgames.rialto.engine.components import BUILDINGS, DISTRICTS, KINDS

AWKWARD = ['<b>&"', "=1+1", "a.b", "王" * 40, "W" * 40]
NAMES = ["Ann", "Bo", "Cy"]


@cache
def played(count, neutral=False):
    return play_out(rialto.new_game(AWKWARD[:count], seed=count, neutral=neutral), "random")


def position(players, stage="doge", **rest):
    return rialto.new_game(NAMES, seed=1, position={"stage": stage, "players": players, **rest})


def texts(picture):
    return [node.text for node in ElementTree.fromstring(picture.svg).iterfind(".//{*}text")]


def spot_ids(table):
    return re.findall(r'data-act="spot ([^"]+)"', draw_table(table, spots=Spots()).svg)


def centres(node, x=0.0, y=0.0):
    """Each text and spot, and where it lies. Link halves are the only rotated spots."""
    if moved := re.fullmatch(r"translate\((\S+) ([-\d.]+)\)", node.get("transform", "")):
        x, y = x + float(moved[1]), y + float(moved[2])
    if node.tag.endswith("text"):
        yield node.text, (x + float(node.get("x")), y + float(node.get("y")))
    turned = re.fullmatch(r"rotate\((\S+)\)", node.get("transform", ""))
    angle = math.radians(float(turned[1])) if turned else 0
    for child in node:
        if act := child.get("data-act"):
            along = float(child[-1].get("x")) + float(child[-1].get("width")) / 2
            yield act, (x + along * math.cos(angle), y + along * math.sin(angle))
        yield from centres(child, x, y)


@pytest.mark.parametrize(("count", "neutral"), [(2, True), (5, False)])
@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.slow)])
def test_every_step_is_a_small_whole_svg_in_which_names_stay_text(count, neutral, stride):
    for before, step in [*itertools.pairwise(played(count, neutral).steps)][::-stride]:
        picture = draw_table(step.table, before.table)
        assert '<b>&"' in texts(picture)
        assert set(re.findall('href="#([^"]+)', picture.svg)) == set(
            re.findall(' id="([^"]+)', picture.svg)
        )
        assert len(picture.svg.encode("utf-8")) < 50_000


def test_a_view_does_not_change_when_hidden_cards_and_bridges_are_swapped():
    def deal(bo, deck, bridges):
        hands = {"Ann": {"hand": ["doge"]}, "Bo": {"hand": bo}}
        return position(hands, deck=deck, bridges=[[3, 4], *bridges, [4, 6], [5, 5], [5, 6]])

    one = deal(["joker", "gold"], ["bridge"], [[3, 6], [4, 5]])
    other = deal(["bridge", "gold"], ["joker"], [[4, 5], [3, 6]])
    assert draw_table(one.table) != draw_table(other.table)
    seen = draw_table(one.view("Ann"), spots=Spots())
    assert seen == draw_table(other.view("Ann"), spots=Spots())
    # Not even a careless caller's unmasked `before` gives a card away.
    assert seen == draw_table(one.view("Ann"), other.table, Spots())


def spots_needed(state, move):
    board, seat = state.boards[state.mover], state.mover

    def own(thing):
        if thing in KINDS:
            return f"hand {seat} {board.hand.index(thing)}"
        return f"building {seat} {board.buildings.index(thing)}"

    match move.replace(":", " ").split():
        case ["build", new, *returned]:
            return [f"stock {new}", *map(own, returned[1:])]
        case ["row", number]:
            return [f"row {number}"]
        case ["use", green, "take", card]:
            return [own(green), f"row {state.takers.index(None) + 1} {state.leftover.index(card)}"]
        case ["use", green, "draw"]:
            return [own(green), "deck"]
        case ["use" | "bid" | "discard", *things]:
            return map(own, things)
        case ["bridge" | "gondola", near, far]:
            return [f"link {near} {far}"]
        case ["send", source]:
            return [f"reserve {seat}" if source == "reserve" else f"district {source}"]
    assert move in ("pass", "done")
    return []


def test_every_legal_move_has_its_spots_once():
    whole = played(4)
    game, decisions = whole.at(0), set()
    for move in whole.moves:
        view = game.view(game.to_move)
        ids = spot_ids(view)
        assert len(ids) == len(set(ids))
        assert {id for m in game.legal_moves for id in spots_needed(view.state, m)} <= set(ids)
        decisions.add(view.state.decision)
        game = game.play(move)
    assert decisions >= {"row", "green", "discard", "bid", "build", "bridge", "gondola", "blue"}


@pytest.mark.parametrize("partners", [*itertools.combinations(DISTRICTS[1:], 2)], ids="+".join)
def test_any_map_shows_each_end_nearest_to_the_district_it_faces(partners):
    blue = [DISTRICTS[0], *partners]
    sides = {"blue": blue, "orange": [name for name in DISTRICTS if name not in blue]}
    unlinked = [DISTRICTS[:2], DISTRICTS[2:4], DISTRICTS[4:]]
    links = [{"dorsoduro": 6, "castello": 3}]
    game = rialto.new_game(NAMES, 1, sides=sides, unlinked=unlinked, position={"links": links})
    placed = list(centres(ElementTree.fromstring(draw_table(game.table, spots=Spots()).svg)))
    where = dict(placed)
    for a, b in itertools.permutations(DISTRICTS, 2):
        if (a, b) in unlinked or (b, a) in unlinked:
            assert f"spot link {a} {b}" not in where
        else:
            near, far = where[f"spot link {a} {b}"], where[f"spot link {b} {a}"]
            island = where[f"spot district {a}"]
            assert math.dist(near, island) < math.dist(far, island)
    for half, value in (("dorsoduro castello", "6"), ("castello dorsoduro", "3")):
        numbers = [(math.dist(at, where[f"spot link {half}"]), text) for text, at in placed]
        assert min(pair for pair in numbers if pair[1].isdigit())[1] == value


def test_only_what_changed_is_highlighted():
    game = position({"Ann": {"hand": ["bridge"]}}, "bridge")
    bid = game.play("bid bridge")
    assert theme.CHANGED not in draw_table(bid.table).svg
    assert theme.CHANGED not in draw_table(bid.table, bid.table).svg
    # Ann's bid alone.
    assert draw_table(bid.table, game.table).svg.count(theme.CHANGED) == 1


def test_the_alt_text_tells_the_table_as_its_viewer_sees_it():
    players = {"Ann": {"hand": ["gold"], "doge": 200}, "Bo": {"hand": ["joker", "doge"]}}
    alt = draw_table(position(players).view("Ann")).alt
    for fact in ("Ann is to move", "hand: Gold.", "hand: 2 cards.", "Ann on 200, Bo on 0"):
        assert fact in alt
    assert "Joker" not in alt


def test_the_crown_waits_for_the_last_points():
    steps = [step for step in played(5).steps if step.stage == "end"]
    final = steps[-1].table.state.totals
    assert "#crown" in draw_table(steps[-1].table, steps[-2].table).svg
    early = [step for step in steps if step.table.state.totals != final]
    assert early and not any("#crown" in draw_table(step.table).svg for step in early)


def test_the_track_leaves_out_only_empty_stretches():
    assert shown_spaces({0}, 12) == list(range(12))
    cells = shown_spaces({3, 40, 200, 201, 12800}, 12)
    assert {3, 40, 200, 201, 12800} <= set(cells)
    assert all(None in pair or pair[1] == pair[0] + 1 for pair in itertools.pairwise(cells))


@pytest.mark.parametrize(
    ("names", "marks"),
    [
        (["Ann", "Bo"], "A B"),
        (["Ann", "Anna", "An", "A"], "A N 1 2"),
        (["小明", "小華", "阿B"], "小 華 阿"),
        (["1", "2"], "1 2"),
    ],
)
def test_every_seat_has_a_mark_of_its_own(names, marks):
    assert initials(names) == marks.split()


def test_the_building_sheet_quotes_the_rules():
    sheet = legends.draw_buildings()
    for name in BUILDINGS:
        assert boardgames.rules[f"rialto.{name}"].text in " ".join(texts(sheet))


def test_close_ups_of_a_game():
    players = {"Ann": {"hand": ["doge"]}, "Bo": {"hand": ["doge", "joker"]}}
    game = position(players).play("bid doge", "bid doge joker", "pass")
    assert {"Grand Canal", "San Marco", "Cy"} <= set(texts(legends.draw_map(game)))
    assert {"Doge", "Councilman", "Joker"} <= set(texts(legends.draw_cards()))
