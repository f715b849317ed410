import re
from base64 import b64decode
from functools import cache
from math import prod
from xml.etree import ElementTree

import pytest

from boardgames import play_out, rialto, rights, rules, scenario, set_language
from boardgames.analysis.teaching.examples import find_example
from boardgames.core.library import scenario_names
from boardgames.draw import theme
from boardgames.draw.art import draw_table
from boardgames.draw.figure import Figure
from boardgames.draw.svg import Spots, text_width
from boardgames.rialto.draw import legends
from boardgames.rights.draw import legends as rights_legends
from boardgames.screens.asking.outcomes import Outcomes

AWKWARD = ['<b>&"', "=1+1", "a.b", "王" * 40, "W" * 40]
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
EXTREMES = {
    "rights, printed": (rights, 5, {}),
    "rights, most": (
        rights,
        3,
        {
            "coins": 50,
            "fee": 5,
            "cards_to_end": 15,
            "taker_plays_next": False,
            "cards": dict.fromkeys("56789", 15),
        },
    ),
    "rights, least": (rights, 4, {"cards_to_end": 2, "cards": {"5": 0}}),
    "rialto, printed": (rialto, 5, {}),
    "rialto, most": (rialto, 4, {"row": 8, "hand_limit": 12, "payout": [100, 30]}),
    "rialto, least": (rialto, 2, {"row": 3, "neutral": True}),
}


@cache
def extreme(name):
    module, count, house_rules = EXTREMES[name]
    return play_out(module.new_game(NAMES[:count], seed=3, **house_rules), "random")


def test_every_kind_of_event_has_a_close_up():
    games = [
        *map(scenario, scenario_names()),
        *(find_example(rule)[0] for rule in rules.values()),
        play_out(rights.new_game(AWKWARD, 1, debt=True, tied_majority="pay-each"), "random"),
        play_out(rialto.new_game(AWKWARD, 1, blue3="rank"), "random"),
        play_out(rialto.new_game(AWKWARD[:2], 1, neutral=True), "random"),
        *(extreme(name) for name in ("rights, most", "rialto, most")),
    ]
    drawn = set()
    for game in dict.fromkeys(games):
        figure = Figure(game, viewer=game.players[0])
        for index, event in enumerate(game.events):
            assert figure.zones_of([index]), event.key
            if (event.key, game.players[0]) not in drawn:
                drawn.add((event.key, game.players[0]))
                assert ElementTree.fromstring(figure.html(index)).get("class") == "bg-figure"
    assert len({key for key, _ in drawn}) > 100


def pieces(markup):
    found = re.findall(r'data-piece="([^"]*)" data-place="([^"]*)"(?: data-count="(\d+)")?', markup)
    return [(kind, place) for kind, place, count in found for _ in range(int(count or 1))]


def labels(node, shapes, x=0.0, y=0.0, scale=1.0):
    """Each label's words and size, with its left end, right end and baseline. Tilts are slight."""
    transform = node.get("transform", "")
    for right, down in re.findall(r"translate\((\S+) ([-\d.]+)\)", transform):
        x, y = x + scale * float(right), y + scale * float(down)
    scale *= prod(map(float, re.findall(r"scale\(([\d.]+)", transform)))
    if node.tag in ("text", "use"):
        x, y = x + scale * float(node.get("x", 0)), y + scale * float(node.get("y", 0))
    if node.tag == "text":
        size = float(node.get("font-size", 16)) * scale
        width = text_width(node.text or "", size)
        left = x - width * {"start": 0, None: 0.5, "end": 1}[node.get("text-anchor")]
        yield node.text or "", size, left, left + width, y
    for child in [shapes[node.get("href")[1:]]] if node.tag == "use" else node:
        yield from labels(child, shapes, x, y, scale)


def check_fits(markup):
    """A unit is at least 1 px on the projector, and 0.75 px on a phone, which has room for 450."""
    root = ElementTree.fromstring(markup)
    across, down = map(float, re.findall(r"--(?:across|down):([\d.]+)", root.get("style")))
    shapes = {node.get("id"): node for node in root.iter()}
    for svg in root.iterfind(".//svg[@viewBox]"):
        start, _, width, height = map(float, svg.get("viewBox").split())
        assert width <= 450
        for words, size, left, right, y in labels(svg, shapes):
            assert size >= 16 and "…" not in words[1:-1], words
            assert start - 4 <= left <= right <= start + width + 4 and 0 < y < height, words
    assert across <= 1000
    return down


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("name", EXTREMES)
def test_every_label_is_whole_and_reads_on_a_phone_and_a_projector(language, name):
    set_language(language)
    for viewer in ("Ann", None):
        figure = Figure(extreme(name), viewer=viewer)
        for index in figure.indexes[:: 1 + len(figure.indexes) // 25]:
            state = figure.step(index).table.state
            has_two_lines = viewer and "rialto" in name and len(state.boards[0].hand) > 12
            assert check_fits(figure.html(index, whole=True)) <= 560 + 54 * bool(has_two_lines)
            assert check_fits(figure.html(index)) <= 560


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_legends_read_on_a_phone(language):
    set_language(language)
    for draw in (
        *(rights_legends.draw_cards, rights_legends.draw_patterns),
        *(legends.draw_cards, legends.draw_kinds, legends.draw_buildings, legends.draw_venice),
        lambda: legends.draw_map(extreme("rialto, printed")),
    ):
        check_fits(draw().live())


def test_a_close_up_keeps_its_size_through_a_question():
    for name in scenario_names():
        game = scenario(name)
        if game.setup.ask:
            outcomes = Outcomes(game, game.setup.ask)
            figures = outcomes.position, *outcomes.figures
            heights = {check_fits(each.html(index)) for each in figures for index in each.indexes}
            assert len(heights) == 1 and max(heights) <= 380, name


def test_the_track_is_there_to_guess_a_tie_by():
    figure = Figure(scenario("stage-a-tie"))
    last_bid = figure.find("rialto.bonus.tie", "step") - 1
    assert "Doge track" in figure.html(last_bid, so_far=True)
    assert "Doge track" not in figure.html(last_bid - 1, so_far=True)


def test_a_question_can_limit_the_stock_to_a_colour():
    figure = Figure(rialto.new_game(NAMES, 1))
    figure.zones = figure.zones_named(["stock", "stock yellow"])
    assert {kind for kind, _ in pieces(figure.html(0))} == {f"yellow{n}" for n in (1, 2, 3, 4)}


def test_a_bid_shows_cards_and_no_map():
    figure = Figure(scenario("joker-pair"))
    markup = figure.html(figure.find("rialto.joker-pair", "step"))
    assert pieces(markup).count(("card joker", "bid 0")) == 3
    assert "Castello" not in markup and "Castello" in figure.html(1, whole=True)


@pytest.mark.parametrize("name", ["rights, printed", "rialto, printed"])
def test_a_piece_has_one_name_near_and_far(name):
    figure = Figure(extreme(name))

    def names(markup):
        return set(re.findall(r'data-act="spot ([^"]+)"', markup))

    clickable = set()
    for index in figure.indexes[:80]:
        near = names(figure.html(index, spots=Spots()))
        far = names(draw_table(figure.step(index).table, spots=Spots()).live())
        # The middle of the whole table holds the rows or the stock only when they are in use.
        assert {spot for spot in near if not spot.startswith(("row", "stock"))} <= far
        clickable |= {spot.split()[0] for spot in near}
    assert {"hand", "deck"} < clickable


@pytest.mark.parametrize("name", [name for name in scenario_names() if "worked" not in name])
def test_every_close_up_is_described(name):
    figure = Figure(scenario(name))
    assert not [index for index in figure.indexes if 'aria-label=""' in figure.html(index)]


def test_a_still_is_images_alone_and_prints_on_pale_paper():
    figure = Figure(scenario("joker-pair"))
    for still, paper in ((figure.still(1), "#20476a"), (figure.for_print(1), theme.PAPER)):
        root = ElementTree.fromstring(still)
        assert {node.tag for node in root.iter()} == {"div", "img"}
        assert "Ann" in root.find(".//img").get("alt")
        for image in root.iterfind(".//img"):
            svg = ElementTree.fromstring(b64decode(image.get("src").partition(",")[2]))
            assert svg.find("{*}rect").get("fill") == paper


@pytest.mark.parametrize("name", ["rights, printed", "rialto, printed"])
def test_a_saved_picture_has_all_that_a_panel_shows(name):
    def drawn(markup):
        nodes = ElementTree.fromstring(markup).iter()
        return sorted(
            (node.get("href", ""), node.text or "")
            for node in nodes
            if node.tag.endswith(("use", "text"))
        )

    picture = extreme(name).at(20).picture()
    assert drawn(picture.svg) == drawn(picture.live())


def test_a_saved_picture_of_a_changed_game_says_so():
    game = rights.new_game(NAMES[:3], 1, fee=4)
    assert "House rules" in game.picture().svg and game.variant.text in game.picture().alt
    assert "House rules" not in rights.new_game(NAMES[:3], 1).picture().svg


@pytest.mark.parametrize("whole", [False, True])
def test_the_pieces_that_travel_are_the_same_whatever_is_hidden(whole):
    def marked(card):
        position = {"deck": [5, card], "players": {"Ann": {"hand": [5, 7, 7]}}}
        figure = Figure(
            rights.new_game(["Ann", "Bo", "Cy"], card, position=position).play("keep 5"),
            viewer="Ann",
        )
        return [figure.html(index, whole) for index in figure.indexes]

    assert marked(9) == marked(10)
    assert pieces(marked(9)[-1]).count(("card 0", "hand 1")) == 4
