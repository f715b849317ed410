"""A game as tidy DataFrames. They hold ids and numbers, so they are the same in every language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from boardgames.core.events import Event
from boardgames.core.fields import Field
from boardgames.core.ruleset import Ruleset, State

if TYPE_CHECKING:
    from pandas import DataFrame

Rows: TypeAlias = list[dict[str, Any]]


@dataclass(frozen=True)
class Frame(Generic[State]):
    """One of a game's own frames. Its charts call `rows` too, and so need no pandas."""

    columns: Mapping[str, type]
    rows: Callable[[Sequence[Event], State], Rows]
    """From the events so far and the state after them, either of which may be one player's."""


def make_frame(
    name: str,
    ruleset: Ruleset[State],
    own: Mapping[str, Frame[State]],
    events_by_move: Sequence[Sequence[Event]],
    states: Mapping[int, State],
) -> "DataFrame":
    """`states` are those known, by move number. The latest move's is among them."""
    name = Field(name, "frame").choice(["events", "scores", *own])
    if name == "events":
        return _events(events_by_move)
    if name == "scores":
        scores = (
            {"move": move, "player": player, "score": score}
            for move, state in states.items()
            for player, score in ruleset.scores(state).items()
        )
        return tidy(scores, {"move": int, "player": str, "score": int})
    events = [event for batch in events_by_move for event in batch]
    return tidy(own[name].rows(events, states[max(states)]), own[name].columns)


def tidy(rows: Iterable[Mapping[str, Any]], columns: Mapping[str, type]) -> "DataFrame":
    """With the same columns and types whether or not there are rows."""
    import pandas as pd  # Playing must not load it.

    values = [[kind(row[name]) for name, kind in columns.items()] for row in rows]
    return pd.DataFrame(values, columns=list(columns)).astype(columns)


def _events(events_by_move: Sequence[Sequence[Event]]) -> "DataFrame":
    """A column for each fact that is a single number or word. An event lacking it has a blank."""
    import pandas as pd

    numbered = [(move, event) for move, batch in enumerate(events_by_move) for event in batch]
    frame = tidy(
        (
            {"step": step, "move": move, "rule": event.rule, "key": event.key}
            for step, (move, event) in enumerate(numbered)
        ),
        {"step": int, "move": int, "rule": str, "key": str},
    )
    facts: dict[str, dict[int, Any]] = {"player": {}}
    for step, (_, event) in enumerate(numbered):
        for name, value in event.facts.items():
            if isinstance(value, str | int | float):
                column = "player" if name == "who" else f"fact_{name}" if name in frame else name
                facts.setdefault(column, {})[step] = str(value) if isinstance(value, str) else value
    columns = {
        name: pd.Series(values, dtype=object).convert_dtypes() for name, values in facts.items()
    }
    return frame.join(pd.DataFrame(columns, index=frame.index))
