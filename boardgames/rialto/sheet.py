"""The end of a real game of Rialto: a row for each player, and one for the districts' values."""

from collections.abc import Iterator, Sequence

from boardgames.core.errors import InputError
from boardgames.core.events import Event, Journal
from boardgames.core.fields import Field, quote, read_names
from boardgames.core.limits import NUMBER
from boardgames.rialto.engine import components as box
from boardgames.rialto.engine.house_rules import read_payout, read_rules
from boardgames.rialto.engine.ruleset import RULESET
from boardgames.rialto.engine.scoring import District, Entry, Tally, settle
from boardgames.sheets.cell import Cell
from boardgames.sheets.result import Layout, Part, Result
from boardgames.sheets.sheet import Row, Sheet, check_players
from boardgames.sheets.words import PLAYER

RANK, VALUES = "doge rank", "district value"
COLUMNS = ("points", RANK, "gold", "reserve", "buildings")

_LINKS = 4
_TOP_WORTH = _LINKS * box.BRIDGE_ENDS[-1]
_TOP_BUILDINGS = box.ROOM * box.TOP_VALUE


def score(sheet: Sheet, house_rules: Field) -> Result:
    rows = sheet.rows
    seats = [row for row in rows if not row[PLAYER].means(VALUES)]
    entries = _read_entries(seats)
    rules = read_rules(house_rules, tuple(entry.name for entry in entries if not entry.neutral))
    if rules["neutral"] and not any(entry.neutral for entry in entries):
        raise house_rules.error("rialto.sheet.no-neutral")
    values = _district_values(sheet, [row for row in rows if row[PLAYER].means(VALUES)])
    for row, entry in zip(seats, entries, strict=True):
        _check_councilmen(row, entry, values)
    sheet.used.update(value.column for value in values)
    titles = (sheet.title(value) for value in values)
    districts = tuple(
        District(name, _read_worth(value), tuple(row[value.column].integer() for row in seats))
        for name, value in zip(read_names(titles), values, strict=True)
    )
    tally = Tally(entries, _read_doge_order(seats), districts, payout=read_payout(rules))
    journal = Journal()
    settled = settle(tally, journal.log)
    return Result(
        "rialto",
        settled.scores,
        (settled.winner,),
        parts=tuple(_parts(tally, journal.events)),
        verdict=journal.events[-1:],
        entries=list(_as_rows(tally)),
        doubts=() if any(e.points for e in entries) else (Event("rialto.sheet.no-points", {}),),
    )


def _read_entries(seats: Sequence[Row]) -> tuple[Entry, ...]:
    neutrals = [row for row in seats if row[PLAYER].means("neutral")]
    people = [row for row in seats if not row[PLAYER].means("neutral")]
    check_players("rialto", people, RULESET.player_counts)
    read_names(row[PLAYER] for row in people)
    if neutrals[1:]:
        raise neutrals[1][PLAYER].error("input.twice", value=quote(neutrals[1][PLAYER].value))
    if neutrals and len(people) != 2:
        raise neutrals[0][PLAYER].error("rialto.sheet.neutral-players", count=len(people))
    return tuple(_read_neutral(row) if row in neutrals else _read_player(row) for row in seats)


def _read_player(row: Row) -> Entry:
    points = row["points"].integer(-NUMBER)
    gold, reserve, buildings = (row[name].integer() for name in ("gold", "reserve", "buildings"))
    if buildings > _TOP_BUILDINGS:
        facts = {"room": box.ROOM, "limit": _TOP_BUILDINGS, "value": buildings}
        raise row["buildings"].error("rialto.sheet.buildings", **facts)
    return Entry(row[PLAYER].name(), points, gold, reserve, buildings)


def _read_neutral(row: Row) -> Entry:
    for column in COLUMNS:
        if column != RANK and row[column].integer(-NUMBER):
            raise row[column].error("rialto.sheet.neutral-has")
    return Entry(box.NEUTRAL, 0, 0, 0, 0, neutral=True)


def _district_values(sheet: Sheet, rows: Sequence[Row]) -> list[Cell]:
    """The six cells that have a value, which is how a district's column is known."""
    count = len(box.DISTRICTS)
    if not rows:
        raise InputError("rialto.sheet.no-values", count=count)
    if rows[1:]:
        raise rows[1][PLAYER].error("input.twice", value=quote(rows[1][PLAYER].value))
    row, taken = rows[0], sheet.columns.values()
    width = max(len(sheet.header), len(list(row)))
    spare = [row[column] for column in range(width) if column not in taken]
    spare = [cell for cell in spare if not cell.is_under("total") and not cell.is_under("notes")]
    filled = [cell for cell in spare if cell.value]
    numbers = [cell for cell in filled if cell.is_number]
    shown = [cell for cell in numbers if not sheet.is_hidden(cell)]
    # Six cells, one of them mistyped, are still the districts: the message then names that cell.
    for cells in (shown, numbers, filled):
        if len(cells) == count:
            return cells
    facts = {"count": count, "found": len(numbers)}
    blanks = [cell for cell in spare if cell.heading and not cell.value]
    if blanks and len(blanks) + len(filled) == count:
        raise blanks[0].error("rialto.sheet.blank-value", **facts)
    names = [quote(sheet.title(cell).value) for cell in numbers[: 2 * count]]
    raise row[PLAYER].error("rialto.sheet.districts", names=names, **facts)


def _read_worth(cell: Cell) -> int:
    if (worth := cell.integer()) > _TOP_WORTH:
        raise cell.error("rialto.sheet.worth", links=_LINKS, limit=_TOP_WORTH, value=worth)
    return worth


def _check_councilmen(row: Row, entry: Entry, values: Sequence[Cell]) -> None:
    count = 0
    for cell in (row["reserve"], *(row[value.column] for value in values)):
        count += cell.integer()
        if count > box.COUNCILMEN and not entry.neutral:
            facts = {"who": entry.name, "count": count, "limit": box.COUNCILMEN}
            raise cell.error("rialto.sheet.councilmen", **facts)


def _read_doge_order(seats: Sequence[Row]) -> tuple[int, ...]:
    by_rank: dict[int, int] = {}
    for seat, row in enumerate(seats):
        rank = row[RANK].integer(-NUMBER)
        if not 1 <= rank <= len(seats):
            raise row[RANK].error("rialto.sheet.rank", count=len(seats))
        if rank in by_rank:
            other = seats[by_rank[rank]][PLAYER].name()
            raise row[RANK].error("rialto.sheet.same-rank", who=other, rank=rank)
        by_rank[rank] = seat
    return tuple(seat for _, seat in sorted(by_rank.items()))


def _parts(tally: Tally, events: Sequence[Event]) -> Iterator[Part]:
    def part(kind: str, name: str, fact: str, value: str) -> Part:
        own = tuple(event for event in events if event.facts.get(fact) == value)
        gains = {e.facts["who"]: e.facts["points"] for e in own if "points" in e.facts}
        return Part(kind, name, gains, own)

    yield Part("track", "", {e.name: e.points for e in tally.entries if not e.neutral})
    for source in ("leftovers", "buildings"):
        yield part(source, "", "source", source)
    for district in tally.districts:
        yield part("district", district.name, "district", district.name)


def _as_rows(tally: Tally) -> Iterator[list[str | int]]:
    districts = tally.districts
    yield [PLAYER, *COLUMNS, *(district.name for district in districts)]
    for seat, entry in enumerate(tally.entries):
        rank = tally.doge_order.index(seat) + 1
        held = [entry.points, rank, entry.gold, entry.reserve, entry.buildings]
        yield [entry.name, *held, *(district.councilmen[seat] for district in districts)]
    yield [VALUES, *[""] * len(COLUMNS), *(district.worth for district in districts)]


LAYOUT = Layout(COLUMNS, score, sample="rialto-2014.csv", footer=VALUES, parameters=("payout",))
