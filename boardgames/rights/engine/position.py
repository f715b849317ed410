"""A position as users write it: read into a state, and reported from one."""

from collections import Counter
from functools import lru_cache
from typing import Any, NamedTuple

from boardgames.core.events import Log
from boardgames.core.fields import Field
from boardgames.core.shuffle import shuffled
from boardgames.rights.engine.house_rules import make_box
from boardgames.rights.engine.play import begin_turn
from boardgames.rights.engine.state import HAND_SIZE, HIDDEN, PATTERNS, Box, Cards, State, to_move


class _Placed(NamedTuple):
    """What a position pins down. A hand that is empty is still to be dealt."""

    hands: tuple[Cards, ...]
    tables: tuple[Cards, ...]
    coins: tuple[int, ...]
    top: Cards
    unplaced: Cards
    first: int


def start(
    players: tuple[str, ...], seed: int, rules: dict[str, Any], position: Field, log: Log[State]
) -> State:
    box = make_box(rules)
    is_given = position.value != {}
    placed = _read_position(players, box, position) if is_given else _set_up(players, box)
    hands, tables, first = list(placed.hands), placed.tables, placed.first
    rest = shuffled(placed.unplaced, seed, 0)
    for seat, hand in enumerate(hands):
        if not hand:
            hands[seat], rest = rest[:HAND_SIZE], rest[HAND_SIZE:]
    state = State(
        players,
        hands=tuple([tuple(sorted(hand)) for hand in hands]),
        tables=tables,
        coins=placed.coins,
        deck=placed.top + rest,
        mover=first,
        pay_each=rules["tied_majority"] == "pay-each",
        debt=rules["debt"],
        box=box,
    )
    is_fresh = not any(tables) and set(state.coins) == {box.coins}
    key = "rights.setup.dealt" if is_fresh else "rights.setup.placed"
    log(state, key, who=players[first], deck=len(state.deck), coins=box.coins, hand=HAND_SIZE)
    return begin_turn(state, first, log)


@lru_cache(maxsize=64)
def _set_up(players: tuple[str, ...], box: Box) -> _Placed:
    return _read_position(players, box, Field({}))


def _read_position(players: tuple[str, ...], box: Box, position: Field) -> _Placed:
    fields = position.table(("to_move", "deck", "players"))
    seats = [
        seat.table(("hand", "table", "coins")) for seat in fields["players"].table(players).values()
    ]
    hands = tuple(_read_hand(seat["hand"]) for seat in seats)
    tables = tuple(tuple(sorted(_read_cards(seat["table"]))) for seat in seats)
    top = _read_cards(fields["deck"])
    unplaced = _unplaced(position, box, [*hands, *tables, top])
    undealt = [seat["hand"] for seat in seats if not seat["hand"].given]
    enough, left = divmod(len(unplaced), HAND_SIZE)
    if len(undealt) > enough:
        raise undealt[enough].error("rights.position.cannot-deal", left=left)
    first = players.index(fields["to_move"].default(players[0]).choice(players))
    coins = tuple(seat["coins"].default(box.coins).integer() for seat in seats)
    return _Placed(hands, tables, coins, top, tuple(unplaced), first)


def _read_cards(cards: Field) -> Cards:
    return tuple(card.integer(PATTERNS[0], PATTERNS[-1]) for card in cards.default([]).items())


def _read_hand(hand: Field) -> Cards:
    cards = _read_cards(hand)
    if hand.given and len(cards) != HAND_SIZE:
        raise hand.error("rights.position.hand-size", count=len(cards), size=HAND_SIZE)
    return cards


def _unplaced(position: Field, box: Box, piles: list[Cards]) -> list[int]:
    placed = Counter(card for pile in piles for card in pile)
    for pattern in PATTERNS:
        if (count := placed[pattern]) > (limit := box.copies(pattern)):
            key = "rights.position.too-many"
            raise position.error(key, pattern=pattern, count=count, limit=limit)
    return list((Counter(box.deck) - placed).elements())


def _listed(cards: Cards) -> list[int] | int:
    return len(cards) if HIDDEN in cards else list(cards)


def report(state: State) -> dict[str, Any]:
    seats = zip(state.players, state.hands, state.tables, state.coins, strict=True)
    data: dict[str, Any] = {
        "to_move": to_move(state),
        "deck": len(state.deck) if state.masked else list(state.deck),
        "players": {
            name: {"hand": _listed(hand), "table": list(table), "coins": coins}
            for name, hand, table, coins in seats
        },
    }
    if state.offer:
        data["offer"] = {"card": state.offer.card, "coins": state.offer.coins}
    return data


def position(state: State) -> dict[str, Any] | None:
    data = report(state)
    if state.mover is None:
        del data["to_move"]
        return data
    if state.drawn is None:
        return None
    data["players"][to_move(state)]["hand"].remove(state.drawn)
    data["deck"].insert(0, state.drawn)
    return data
