"""How scoring would go from any table, read off the events of a trial scoring."""

from collections import Counter
from collections.abc import Iterable

from boardgames.core.events import Event, Journal
from boardgames.rights.engine.scoring import score_game
from boardgames.rights.engine.state import State


def scoring_events(state: State) -> tuple[Event, ...]:
    """If the game ended now. Cards that a masked state hides count for nothing."""
    journal = Journal()
    score_game(state, journal.log)
    return journal.events


def owners(events: Iterable[Event]) -> dict[int, list[str]]:
    """Who holds most of each pattern: one owner, several who tie, or nobody."""
    return {e.facts["pattern"]: e.facts["owners"] for e in events if "owners" in e.facts}


def fees(events: Iterable[Event]) -> Counter[tuple[str, str]]:
    """What each payer owes each owner, over all patterns."""
    owed: Counter[tuple[str, str]] = Counter()
    for event in events:
        if "fee" in event.facts:
            owed[event.facts["who"], event.facts["to"]] += event.facts["fee"]
    return owed
