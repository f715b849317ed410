"""Between a Rialto position and the values that the editor's fields change."""

from collections import Counter
from itertools import chain, combinations

from boardgames.rialto.engine.components import (
    BRIDGES,
    CARDS,
    COPIES,
    DISTRICTS,
    GONDOLA,
    KINDS,
    NEUTRAL,
    SIDES,
    STAGES,
    Tile,
)
from boardgames.screens.editing.edits import Values, restock

_USUAL_BID = {
    "cards": None,
    "jokers": None,
    "yellow2": [""] * COPIES,
    "yellow3": 0,
    "yellow4": [""] * COPIES,
}


def unpack(position: Values, rules: Values) -> Values:
    """A link is `"a+b"`, with the ends that face a and b. A building is `[name, used]`."""
    links = {}
    for ends in position["links"]:
        link = sorted(ends, key=DISTRICTS.index)
        links["+".join(link)] = tuple(ends[district] for district in link)
    for pair in combinations(DISTRICTS, 2):
        links.setdefault("+".join(pair), ())
    names = list(position["players"])
    if rules["neutral"]:
        names[-1] = NEUTRAL  # So that it is shown in the reader's language.
    return {
        **position,
        "names": names,
        "players": [_unpack_board(board) for board in position["players"].values()],
        "links": links,
        "bids": {stage: [dict(_USUAL_BID) for _ in names] for stage in STAGES},
        "rules": {
            **rules,
            "bridge_tiles": [tuple(sorted(tile)) for tile in rules["bridge_tiles"]],
            "unlinked": list(chain(*rules["unlinked"])),
            "sides": [district for side in SIDES for district in rules["sides"][side]],
        },
    }


def _unpack_board(board: Values) -> Values:
    board = {**board, "hand": {kind: board["hand"].count(kind) for kind in KINDS}}
    board["councilmen"] = dict.fromkeys(DISTRICTS, 0) | board["councilmen"]
    if "buildings" in board:
        used: Counter[str] = Counter(board.pop("used"))
        tiles = []
        for building in board["buildings"]:
            tiles.append([building, used[building] > 0])
            used[building] -= 1
        board["buildings"] = tiles
    return board


def pack(values: Values, original: Values) -> tuple[Values, Values]:
    """The reverse of `unpack`, with the piles holding whatever is not on the table."""
    rules, boards = values["rules"], map(_pack_board, values["players"])
    position = {
        **{key: values[key] for key in ("round", "stage", "lead", "districts", "side_bonuses")},
        "doge_order": doge_order(values),
        "bridges": _stack(values, original),
        "links": [
            dict(zip(link.split("+"), ends, strict=True))
            for link, ends in values["links"].items()
            if ends
        ],
        **_piles(values),
        "players": dict(zip(values["names"], boards, strict=True)),
    }
    unlinked, sides = rules["unlinked"], rules["sides"]
    return position, {
        **rules,
        "unlinked": [unlinked[n : n + 2] for n in range(0, len(unlinked), 2)],
        "sides": dict(zip(SIDES, (sides[:3], sides[3:]), strict=True)),
    }


def _pack_board(board: Values) -> Values:
    board = {**board, "hand": list(Counter(board["hand"]).elements())}
    board["councilmen"] = {name: count for name, count in board["councilmen"].items() if count}
    if "buildings" in board:
        tiles = board["buildings"]
        board["buildings"] = [building for building, _ in tiles]
        board["used"] = [building for building, used in tiles if used]
    return board


def doge_order(values: Values) -> list[str]:
    """By space. Markers on one space keep the order that they had."""
    spaces = {
        name: board["doge"] for name, board in zip(values["names"], values["players"], strict=True)
    }
    return sorted(values["doge_order"], key=lambda name: -spaces[name])


def _piles(values: Values) -> Values:
    """The discards count as the bottom of the deck, so an edit spares the cards soon drawn."""
    held = sum((Counter(board["hand"]) for board in values["players"]), Counter[str]())
    cut = len(values["deck"])
    places = restock([*values["deck"], *values["discards"]], Counter(CARDS) - held)
    return {"deck": places[:cut], "discards": places[cut:]}


def _placed(values: Values) -> Counter[Tile]:
    bridges = (ends for ends in values["links"].values() if ends not in ((), GONDOLA))
    return Counter((min(ends), max(ends)) for ends in bridges)


def _stack(values: Values, original: Values) -> list[Tile]:
    stack: list[Tile] = [(min(tile), max(tile)) for tile in original["bridges"]]
    old, new = (Counter(each["rules"]["bridge_tiles"]) for each in (original, values))
    tiles = Counter(stack) + _placed(original) - (old - new) + (new - old)
    left = restock(stack, tiles - _placed(values))
    return left[: max(0, BRIDGES - _placed(values).total())]
