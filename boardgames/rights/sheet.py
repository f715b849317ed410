"""The end of a real game of Rights: each player's money, and their cards of each pattern."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgames.core.events import Event, Journal
from boardgames.core.fields import Field, read_names
from boardgames.rights.engine import scoring
from boardgames.rights.engine.house_rules import make_box, read_rules
from boardgames.rights.engine.ruleset import RULESET
from boardgames.rights.engine.state import HAND_SIZE, PATTERNS, Box, Cards, State
from boardgames.sheets.result import Layout, Part, Result
from boardgames.sheets.sheet import Row, Sheet, check_players
from boardgames.sheets.words import PLAYER

COLUMNS = ("coins", *map(str, PATTERNS))


def score(sheet: Sheet, house_rules: Field) -> Result:
    rows = sheet.rows
    check_players("rights", rows, RULESET.player_counts)
    players = read_names(row[PLAYER] for row in rows)
    rules = read_rules(house_rules, players)
    box = make_box(rules)
    state = State(
        players,
        hands=((),) * len(players),  # A sheet counts each hand in with the face-up cards.
        coins=tuple(row["coins"].integer() for row in rows),
        tables=tuple(_read_cards(rows, box)),
        deck=(),
        mover=None,
        pay_each=rules["tied_majority"] == "pay-each",
        debt=rules["debt"],
        box=box,
    )
    journal = Journal()
    scoring.score_game(state, journal.log)
    money = Part("money", "", dict(zip(players, state.coins, strict=True)))
    entries: list[list[str | int]] = [
        [name, state.coins[seat], *(state.holding(seat, pattern) for pattern in PATTERNS)]
        for seat, name in enumerate(players)
    ]
    return Result(
        "rights",
        scoring.scores(state),
        scoring.winners(state),
        parts=(money, *(_settlement(pattern, journal) for pattern in PATTERNS)),
        verdict=journal.events[-1:],
        entries=[[PLAYER, *COLUMNS], *entries],
        doubts=tuple(_doubts(state)),
    )


def _read_cards(rows: Sequence[Row], box: Box) -> Iterator[Cards]:
    seen: Counter[int] = Counter()
    for row in rows:
        held = Counter({pattern: row[str(pattern)].integer() for pattern in PATTERNS})
        seen += held
        for pattern in PATTERNS:
            if seen[pattern] > (limit := box.copies(pattern)):
                facts = {"pattern": pattern, "count": seen[pattern], "limit": limit}
                raise row[str(pattern)].error("rights.sheet.too-many", **facts)
        yield tuple(held.elements())


def _settlement(pattern: int, journal: Journal) -> Part:
    events = tuple(event for state, event in journal if state.pattern == pattern)
    gains: Counter[str] = Counter()
    for facts in (event.facts for event in events if "fee" in event.facts):
        gains[facts["who"]] -= facts["paid"]
        gains[facts["to"]] += facts["fee"]
    return Part("pattern", str(pattern), dict(gains), events)


def _doubts(state: State) -> Iterator[Event]:
    total, dealt = sum(state.coins), state.box.coins * len(state.players)
    if total != dealt:
        yield Event("rights.sheet.money", {"total": total, "dealt": dealt})
    for name, cards in zip(state.players, state.tables, strict=True):
        if len(cards) < HAND_SIZE:
            yield Event("rights.sheet.few-cards", {"who": name, "hand": HAND_SIZE})


LAYOUT = Layout(
    COLUMNS,
    score,
    sample="rights-example.csv",
    switches={"rights.pay-each": {"tied_majority": "pay-each"}, "rights.debt": {"debt": True}},
    parameters=("coins", "fee", "cards", "tied_majority", "debt"),
)
