"""Final scoring. It runs on a tally of plain numbers, which a score sheet can also supply."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from boardgames.core.events import Log, ignore
from boardgames.rialto.engine.components import VALUE, Payout
from boardgames.rialto.engine.state import State, put


class Entry(Struct, frozen=True):
    name: str
    points: int = 0
    gold: int = 0
    reserve: int = 0
    buildings: int = 0
    """The sum of their values."""
    neutral: bool = False


class District(Struct, frozen=True):
    name: str
    worth: int
    councilmen: tuple[int, ...]
    """By entry."""
    ends: tuple[int, ...] | None = None
    """What makes up the worth. None on a score sheet, where the name is the user's own."""


class Tally(Struct, frozen=True):
    entries: tuple[Entry, ...]
    doge_order: tuple[int, ...]
    """Indexes into `entries`, first place first."""
    districts: tuple[District, ...]
    totals: tuple[int, ...] = ()
    """By entry, once `settle` has begun."""
    settling: str | None = None
    payout: Payout = None

    @property
    def scores(self) -> dict[str, int]:
        rows = zip(self.entries, self.totals, strict=True)
        return {entry.name: total for entry, total in rows if not entry.neutral}

    @property
    def leaders(self) -> list[str]:
        """Those with the most points, in Doge order."""
        scores = self.scores
        best = max(scores.values())
        ranked = (self.entries[index] for index in self.doge_order)
        return [entry.name for entry in ranked if not entry.neutral and scores[entry.name] == best]

    @property
    def winner(self) -> str:
        """Rule 35: most points; a tie goes by Doge order."""
        return self.leaders[0]


def tally(state: State) -> Tally:
    entries = tuple(
        Entry(
            name,
            board.points,
            board.gold,
            board.reserve,
            sum(map(VALUE.__getitem__, board.buildings)),
            seat == state.neutral,
        )
        for seat, (name, board) in enumerate(zip(state.players, state.boards, strict=True))
    )
    districts = []
    for name in state.districts:
        councilmen = tuple(board.present(name) for board in state.boards)
        districts.append(District(name, state.worth(name), councilmen, state.ends_facing(name)))
    return Tally(entries, state.doge_order, tuple(districts), payout=state.box.payout)


def share(worth: int, place: int, payout: Payout) -> int:
    """Rule 34: each place, counted from 0, scores half of the one before, or its percentage."""
    return worth // (1 << place) if payout is None else worth * _percent(place, payout) // 100


def _percent(place: int, payout: Sequence[int]) -> int:
    return payout[place] if place < len(payout) else 0


def payouts(
    worth: int, counts: Sequence[int], doge_order: Sequence[int], payout: Payout
) -> list[tuple[int, int]]:
    """Those present, best first, each with their points."""
    ranked = sorted(doge_order, key=counts.__getitem__, reverse=True)  # Ties keep their order.
    return [(seat, share(worth, n, payout)) for n, seat in enumerate(ranked) if counts[seat]]


def ranking(state: State, district: str) -> list[tuple[int, int]]:
    """Each seat present, and what the district would pay it now."""
    counts = [board.present(district) for board in state.boards]
    return payouts(state.worth(district), counts, state.doge_order, state.box.payout)


def settle(tally: Tally, log: Log[Tally] = ignore) -> Tally:
    tally = replace(tally, totals=tuple(entry.points for entry in tally.entries))
    log(tally, "rialto.leftovers.began")
    for index, entry in enumerate(tally.entries):
        if not entry.neutral:
            tally = _score_leftovers(tally, index, log)
    for district in tally.districts:
        tally = _score_district(replace(tally, settling=district.name), district, log)
    tally = replace(tally, settling=None)
    tied = tally.leaders
    key = "rialto.winner.tie" if len(tied) > 1 else "rialto.winner.most"
    log(tally, key, who=tied[0], total=tally.scores[tied[0]], tied=tied)
    return tally


def _score_leftovers(tally: Tally, index: int, log: Log[Tally]) -> Tally:
    """Rule 33: half of the gold and reserve, rounded up, and the value of each building."""
    entry = tally.entries[index]
    half = (entry.gold + entry.reserve + 1) // 2
    key = "rialto.leftovers.scored"
    tally = _add(tally, index, half, "leftovers", log, key, gold=entry.gold, reserve=entry.reserve)
    return _add(tally, index, entry.buildings, "buildings", log, "rialto.leftovers.buildings")


def _score_district(tally: Tally, district: District, log: Log[Tally]) -> Tally:
    name, worth, counts, ends = district.name, district.worth, district.councilmen, district.ends
    paid, entries = payouts(worth, counts, tally.doge_order, tally.payout), tally.entries
    places = [
        {
            "who": entries[index].name,
            "councilmen": counts[index],
            "points": 0 if entries[index].neutral else points,
        }
        for index, points in paid
    ]
    word = "valued" if ends is None else "worth" if ends else "bare"
    key = f"rialto.districts.{word}"
    present = [row["who"] for row in places]
    log(tally, key, district=name, worth=worth, ends=ends, ranking=places, present=present)
    for place, (index, points) in enumerate(paid, 1):
        count = counts[index]
        tied = [other for other, _ in paid if counts[other] == count]
        if len(tied) > 1 and index == tied[0]:
            names = [entries[other].name for other in tied]
            log(tally, "rialto.districts.tie", district=name, tied=names, councilmen=count)
        above = paid[place - 2][1] if place > 1 else None
        facts = {"district": name, "worth": worth, "place": place, "councilmen": count}
        if entries[index].neutral:
            log(tally, "rialto.neutral-rank.ranked", who=entries[index].name, share=points, **facts)
        elif tally.payout:
            key, percent = "rialto.districts.share", _percent(place - 1, tally.payout)
            tally = _add(tally, index, points, "district", log, key, percent=percent, **facts)
        else:
            key = "rialto.districts.next" if place > 1 else "rialto.districts.first"
            tally = _add(tally, index, points, "district", log, key, above=above, **facts)
    return tally


def _add(
    tally: Tally, index: int, points: int, source: str, log: Log[Tally], key: str, **facts: Any
) -> Tally:
    who, before = tally.entries[index].name, tally.totals[index]
    after = before + points
    tally = replace(tally, totals=put(tally.totals, index, after))
    log(tally, key, who=who, points=points, source=source, before=before, after=after, **facts)
    return tally


def score_game(state: State, log: Log[State]) -> State:
    def log_on_table(tally: Tally, key: str, /, **facts: Any) -> None:
        log(replace(state, totals=tally.totals, settling=tally.settling), key, **facts)

    return replace(
        state, totals=settle(tally(state), ignore if log is ignore else log_on_table).totals
    )


def scores(state: State) -> dict[str, int]:
    return _settled(state).scores


def winners(state: State) -> tuple[str, ...]:
    return (_settled(state).winner,)


@lru_cache(maxsize=1)
def _settled(state: State) -> Tally:
    """A playout asks for the scores and then for the winners."""
    return settle(tally(state))
