"""The fields of the Rialto editor."""

from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement
from typing import Any

from boardgames.core import limits
from boardgames.core.language import display_name, say
from boardgames.core.rulebook import rules
from boardgames.draw.html import Content, tag
from boardgames.draw.rules import standing_badge
from boardgames.rialto.engine.components import (
    BRIDGE_ENDS,
    BUILDINGS,
    DISTRICTS,
    GONDOLA,
    JOKER,
    KINDS,
    LETTERS,
    ROUNDS,
    SIDES,
    STAGES,
)
from boardgames.rialto.screens.editor_outcome import given_bid, outcome, try_stage
from boardgames.rialto.screens.editor_values import doge_order, pack, unpack
from boardgames.screens.editing.form import DIVIDER, MOST_PIECES, Form

__all__ = ["outcome", "pack", "tabs", "unpack"]


def _say(key: str, **facts: Any) -> str:
    return say(f"rialto.editor.{key}", **facts)


def _names(ids: Iterable[str]) -> dict[str, str]:
    return {id: say(f"rialto.name.{id}") for id in ids}


def tabs(form: Form) -> dict[str, tuple[str, Content]]:
    boards = {
        f"player-{seat}": (display_name(name), _board(form, seat, display_name(name)))
        for seat, name in enumerate(form["names"])
    }
    pages = {"round": _round, "bids": _bids, "map": _map, "stand-ins": _stand_ins}
    return boards | {tab: (_say(f"tab.{tab}"), rows(form)) for tab, rows in pages.items()}


def _board(form: Form, seat: int, name: str) -> Iterator[Content]:
    path = f"players.{seat}"
    has_board = "buildings" in form[path]  # Neutral has none.
    yield form.row(
        _say("hand"),
        form.counts(f"{path}.hand", _names(KINDS), name),
        has_board and _purse(form, path, name),
    )
    yield form.row(
        _say("councilmen"),
        form.counts(f"{path}.councilmen", _names(DISTRICTS), name),
        has_board and form.number(f"{path}.reserve", _say("reserve"), name),
    )
    if has_board:
        yield form.row(_say("buildings"), _buildings(form, f"{path}.buildings", name))


def _purse(form: Form, path: str, owner: str) -> Content:
    gold = form.number(f"{path}.gold", _say("gold"), owner)
    points = form.number(f"{path}.points", _say("points"), owner, low=-limits.NUMBER)
    return [DIVIDER, gold, points]


def _buildings(form: Form, path: str, owner: str) -> Content:
    tiles = form[path]

    def tile(index: int, building: str, used: bool) -> Content:
        before, after = tiles[:index], tiles[index + 1 :]

        def swap(other: str) -> list[Any]:
            return [*before, *([[other, used]] if other else []), *after]

        def use(on: bool) -> list[Any]:
            return [*before, [building, on], *after]

        options = {"": _say("remove"), **_names(BUILDINGS)}
        name = _say("building", who=owner, n=index + 1)
        return tag(
            "span",
            form.switch(path, f"{index}:used", _say("used"), used, use),
            form.select(path, index, name, "", options, building, swap),
            class_="bg-tile",
        )

    def add(building: str) -> list[Any]:
        return [*tiles, *([[building, False]] if building else [])]

    options = {"": _say("add"), **_names(BUILDINGS)}
    return form.field(
        path,
        (tile(index, *each) for index, each in enumerate(tiles)),
        form.select(path, "add", _say("add-to", who=owner), "", options, "", add),
    )


def _stage_choice(form: Form) -> Content:
    stages = {
        stage: _say("lettered", letter=LETTERS[stage], kind=stage)
        if stage in STAGES
        else _say(f"moment.{stage}")
        for stage in ("setup", "draft", *STAGES, "blue", "end")
    }
    return form.choice("stage", _say("stage"), stages)


def _round(form: Form) -> Iterator[Content]:
    rounds = {n: str(n) for n in range(1, ROUNDS + 1)}
    yield form.row(
        _say("now"),
        form["stage"] != "end" and form.choice("round", _say("round"), rounds),
        _stage_choice(form),
        form["stage"] in STAGES
        and form.choice("lead", _say("lead"), {name: display_name(name) for name in form["names"]}),
    )
    yield form.row(_say("doge"), _markers(form))
    captions = [_say("round-n", n=n) for n in rounds]
    yield form.row(_say("districts"), form.order("districts", captions, _names(DISTRICTS)))


def _markers(form: Form) -> Iterator[Content]:
    order = doge_order(form.edited.values)
    spaces = {name: form[f"players.{seat}.doge"] for seat, name in enumerate(form["names"])}
    for seat, name in enumerate(form["names"]):
        place = order.index(name)
        is_covered = place > 0 and spaces[order[place - 1]] == spaces[name]
        caption = _say("marker", who=name, place=place + 1)
        yield form.number(f"players.{seat}.doge", caption, _say("doge"))
        yield form.button(
            "doge_order",
            seat,
            "↑",
            [name, *(other for other in order if other != name)],
            enabled=is_covered,
            title=_say("on-top", who=name),
            aria_label=_say("on-top", who=name),
        )


def _bids(form: Form) -> Iterator[Content]:
    trial = try_stage(form.edited)
    if trial is None:
        yield form.row(_say("now"), _stage_choice(form), tag("p", _say("no-bids")))
        return
    for seat, name in enumerate(form.edited.source.players):
        refusal = trial.refusals.get(name)
        yield form.row(
            name,
            _bid(form, seat, name),
            tag(
                "p",
                refusal or _say("strength", strength=trial.strengths[name]),
                class_="bg-problem bg-error" if refusal else None,
            ),
        )


def _bid(form: Form, seat: int, name: str) -> Iterator[Content]:
    bid = given_bid(form.edited, seat)
    unused = form.edited.start.table.state.boards[seat].unused
    path, owner = f"bids.{bid.kind}.{seat}", _say("owner-bid", who=name)
    words = _names((*KINDS, *BUILDINGS))

    def count(part: str, piece: str, number: int, most: int) -> Content:
        return form.counter(f"{path}.{part}", words[piece], owner, number, 0, most)

    yield count("cards", bid.kind, bid.cards, MOST_PIECES)
    yield count("jokers", JOKER, bid.jokers, MOST_PIECES)
    for yellow in ("yellow2", "yellow4"):
        captions = [_say("turns", building=yellow)] * unused.count(yellow)
        yield form.choices(f"{path}.{yellow}", captions, {"": "–", **_names(KINDS)}, owner)
    if "yellow3" in unused:
        yield count("yellow3", "yellow3", bid.yellow3, unused.count("yellow3"))


def _map(form: Form) -> Iterator[Content]:
    unlinked = form["rules.unlinked"]
    gaps = [{a, b} for a, b in zip(unlinked[::2], unlinked[1::2], strict=True)]
    yield form.row(
        _say("links"),
        (
            _link(form, a, b)
            for a, b in combinations(DISTRICTS, 2)
            if {a, b} not in gaps or form[f"links.{a}+{b}"]
        ),
    )
    left = form["side_bonuses"]

    def bonus(side: str) -> Content:
        def toggle(on: bool) -> list[str]:
            return [each for each in SIDES if (on if each == side else each in left)]

        return form.switch("side_bonuses", side, _say("bonus", side=side), side in left, toggle)

    yield form.row(_say("bonuses"), form.field("side_bonuses", map(bonus, SIDES)))


def _link(form: Form, a: str, b: str) -> Content:
    path = f"links.{a}+{b}"
    tiles = {*form["rules.bridge_tiles"], form[path]} - {(), GONDOLA}
    options: dict[Any, str] = {(): _say("free"), GONDOLA: _say("gondola")}
    for ends in sorted({*tiles, *(tile[::-1] for tile in tiles)}):
        options[ends] = _say("bridge", a=ends[0], b=ends[1])
    return form.choice(path, _say("link", a=a, b=b), options, look="bg-link")


def _stand_ins(form: Form) -> Iterator[Content]:
    districts = _names(DISTRICTS)
    tiles = {(a, b): f"{a} / {b}" for a, b in combinations_with_replacement(BRIDGE_ENDS, 2)}
    numbers = [_say("tile", n=n + 1) for n in range(len(form["rules.bridge_tiles"]))]
    pairs = [_say("pair", n=n // 2 + 1) for n in range(len(DISTRICTS))]
    sides = [say(f"rialto.editor.side.{side}") for side in SIDES for _ in range(3)]
    yield tag("p", standing_badge(rules["rialto.bridge-tiles"]), " ", _say("stand-ins"))
    yield form.row(_say("tiles"), form.choices("rules.bridge_tiles", numbers, tiles))
    yield form.row(_say("unlinked"), form.order("rules.unlinked", pairs, districts))
    yield form.row(_say("sides"), form.order("rules.sides", sides, districts))
