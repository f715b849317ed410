"""Reading a position as users write it. What it leaves out is as at set-up."""

from collections import Counter
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from boardgames.core import limits
from boardgames.core.events import Log
from boardgames.core.fields import Field
from boardgames.core.shuffle import shuffled
from boardgames.rialto.engine import components as box
from boardgames.rialto.engine.components import Box, Cards, Tile
from boardgames.rialto.engine.house_rules import exactly, make_box, read_once_each, read_tile
from boardgames.rialto.engine.play import begin_stage, run
from boardgames.rialto.engine.state import Board, Crossing, State, in_order

STAGES = ("setup", "draft", *box.STAGES, "blue", "end")
NEUTRAL_KEYS = ("hand", "doge", "councilmen")

_KEYS = (
    *("round", "stage", "lead", "districts", "doge_order", "bridges", "links"),
    *("side_bonuses", "deck", "discards", "players"),
)
_PLAYER_KEYS = ("hand", "gold", "points", "doge", "reserve", "buildings", "used", "councilmen")
_FURTHEST_SPACE = limits.NUMBER**2  # Doubling with blue3 can pass the usual limit.
_DECK_SHUFFLE, _DISTRICT_SHUFFLE, _BRIDGE_SHUFFLE = range(3)


def start(
    players: tuple[str, ...], seed: int, rules: dict[str, Any], position: Field, log: Log[State]
) -> State:
    state = _read_state(players, seed, make_box(rules), position)

    def open_table(log: Log[State]) -> State:
        if state.stage == "setup":
            _tell_setup(state, bool(position.value), log)
        return begin_stage(state, log)

    return run(open_table, log)


def _tell_setup(state: State, is_placed: bool, log: Log[State]) -> None:
    seats = sorted(state.players_in_order)
    log(
        state,
        "rialto.setup.placed" if is_placed else "rialto.setup.ready",
        districts=state.districts,
        players=[state.players[seat] for seat in seats],
        gold=[state.boards[seat].gold for seat in seats],
        start=box.STARTING_POINTS,
        reserve=box.STARTING_RESERVE,
        last=state.players[seats[-1]],
    )


def _read_state(names: tuple[str, ...], seed: int, rules: Box, position: Field) -> State:
    fields = position.table(_KEYS)
    players = (*names, box.NEUTRAL) if rules.neutral else names
    seats = list(fields["players"].table(players).values())
    boards = [*map(_read_board, seats, box.STARTING_GOLD[len(names)])]
    if rules.neutral:
        boards.append(_read_neutral(seats[-1]))
    _check_stock(fields["players"], boards)
    top, discards = _read_cards(fields["deck"]), _read_cards(fields["discards"])
    unplaced = _unplaced(position, [*(board.hand for board in boards), top, discards])
    stage = fields["stage"].default("setup").choice(STAGES)
    number = fields["round"].default(1).integer(1, box.ROUNDS)
    order = _read_doge_order(fields["doge_order"], players, boards, rules.neutral)
    lead = players.index(fields["lead"].default(players[order[0]]).choice(players))
    crossings = _read_crossings(fields["links"], rules)
    districts = fields["districts"].default(shuffled(box.DISTRICTS, seed, _DISTRICT_SHUFFLE))
    state = State(
        rules,
        players,
        tuple(boards),
        order,
        districts=read_once_each(exactly(box.ROUNDS, districts), box.DISTRICTS),
        crossings=crossings,
        bridges=_read_bridges(fields["bridges"], crossings, rules, seed),
        side_bonuses=read_once_each(fields["side_bonuses"].default(box.SIDES).items(), box.SIDES),
        deck=top + shuffled(unplaced, seed, _DECK_SHUFFLE),
        discards=discards,
        seed=seed,
        round=number,
        stage=stage,
        hand_limit=rules.hand_limit,
        lead=lead if stage in box.STAGES else None,
    )
    if stage == "end":
        return replace(state, round=box.ROUNDS, boards=tuple(replace(b, used=()) for b in boards))
    return state


def _read_board(seat: Field, starting_gold: int) -> Board:
    if not seat.given:
        return Board((), starting_gold, box.STARTING_POINTS, reserve=box.STARTING_RESERVE)
    fields = seat.table(_PLAYER_KEYS)
    board = Board(
        in_order(_read_cards(fields["hand"])),
        fields["gold"].default(starting_gold).integer(),
        fields["points"].default(box.STARTING_POINTS).integer(-limits.NUMBER),
        fields["doge"].default(0).integer(0, _FURTHEST_SPACE),
        fields["reserve"].default(box.STARTING_RESERVE).integer(),
        _read_buildings(fields["buildings"]),
        _read_buildings(fields["used"]),
        _read_councilmen(fields["councilmen"]),
    )
    if len(board.buildings) > box.ROOM:
        count = len(board.buildings)
        raise fields["buildings"].error("rialto.position.no-room", count=count, limit=box.ROOM)
    for building in Counter(board.used) - Counter(board.buildings):
        used, owned = board.used.count(building), board.buildings.count(building)
        raise fields["used"].error(
            "rialto.position.used", building=building, used=used, owned=owned
        )
    if board.supply < 0:
        placed = sum(board.councilmen)
        raise fields["councilmen" if placed else "reserve"].error(
            "rialto.position.councilmen",
            reserve=board.reserve,
            placed=placed,
            count=board.reserve + placed,
            limit=box.COUNCILMEN,
        )
    return board


def _read_neutral(seat: Field) -> Board:
    fields = seat.table(NEUTRAL_KEYS)
    return Board(
        in_order(_read_cards(fields["hand"])),
        doge=fields["doge"].default(0).integer(0, _FURTHEST_SPACE),
        councilmen=_read_councilmen(fields["councilmen"]),
    )


def _read_cards(cards: Field) -> Cards:
    return tuple(card.choice(box.KINDS) for card in cards.default([]).items())


def _read_buildings(tiles: Field) -> tuple[str, ...]:
    return in_order(tile.choice(box.BUILDINGS) for tile in tiles.default([]).items())


def _read_councilmen(counts: Field) -> tuple[int, ...]:
    return tuple(count.default(0).integer() for count in counts.table(box.DISTRICTS).values())


def _check_stock(players: Field, boards: list[Board]) -> None:
    for building, count in Counter(tile for board in boards for tile in board.buildings).items():
        if count > box.COPIES:
            key = "rialto.position.copies"
            raise players.error(key, building=building, count=count, limit=box.COPIES)


def _unplaced(position: Field, piles: list[Cards]) -> list[str]:
    placed = Counter(card for pile in piles for card in pile)
    for kind, count in placed.items():
        if count > box.CARDS_PER_KIND:
            key = "rialto.position.cards"
            raise position.error(key, kind=kind, count=count, limit=box.CARDS_PER_KIND)
    return list((Counter(box.CARDS) - placed).elements())


def _read_doge_order(
    field: Field, players: tuple[str, ...], boards: list[Board], neutral: bool
) -> tuple[int, ...]:
    seats = list(range(len(players)))
    if not field.given:
        from_start_player = seats[-1:] + seats[:-1] if neutral else seats
        return tuple(sorted(from_start_player, key=lambda seat: -boards[seat].doge))
    order = tuple(map(players.index, read_once_each(exactly(len(players), field), players)))
    for ahead, behind in pairwise(order):
        if boards[ahead].doge < boards[behind].doge:
            raise field.error(
                "rialto.position.doge-order",
                ahead=players[ahead],
                ahead_space=boards[ahead].doge,
                behind=players[behind],
                behind_space=boards[behind].doge,
            )
    return order


def _read_crossings(links: Field, rules: Box) -> tuple[Crossing, ...]:
    crossings: list[Crossing] = []
    for field in links.default([]).items():
        crossing = _read_crossing(field, rules)
        first, second = crossing.link
        if any(set(other.link) == {first, second} for other in crossings):
            raise field.error("rialto.position.link-twice", first=first, second=second)
        crossings.append(crossing)
    gondolas = sum(crossing.is_gondola for crossing in crossings)
    if gondolas > box.GONDOLAS:
        raise links.error("rialto.position.gondolas", count=gondolas, limit=box.GONDOLAS)
    if (bridges := len(crossings) - gondolas) > box.BRIDGES:
        raise links.error("rialto.position.bridges", count=bridges, limit=box.BRIDGES)
    return tuple(crossings)


def _read_crossing(field: Field, rules: Box) -> Crossing:
    ends = {name: end.integer() for name, end in field.table(box.DISTRICTS).items() if end.given}
    if len(ends) != 2:
        raise field.error("rialto.position.link-ends", count=len(ends))
    first, second = ends
    if (first, second) not in rules.links:
        raise field.error("rialto.map-layout.not-linked", first=first, second=second)
    crossing = Crossing((first, second), (ends[first], ends[second]))
    if not crossing.is_gondola and not all(end in box.BRIDGE_ENDS for end in crossing.ends):
        raise field.error("rialto.position.link-values", ends=crossing.ends)
    return crossing


def _read_bridges(
    field: Field, crossings: tuple[Crossing, ...], rules: Box, seed: int
) -> tuple[Tile, ...]:
    placed = Counter(crossing.tile for crossing in crossings if not crossing.is_gondola)
    if field.given:
        stack = tuple(map(read_tile, field.items()))
        if (count := len(stack) + placed.total()) > box.BRIDGES:
            raise field.error("rialto.position.bridges", count=count, limit=box.BRIDGES)
        return stack
    for low, high in placed - Counter(rules.bridge_tiles):
        raise field.error("rialto.position.stack-needed", low=low, high=high)
    return shuffled((Counter(rules.bridge_tiles) - placed).elements(), seed, _BRIDGE_SHUFFLE)
