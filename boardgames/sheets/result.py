"""A score sheet, scored: from its file to the full working, and back out as CSV."""

import csv
import io
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.events import Event
from boardgames.core.fields import Field, fold
from boardgames.core.language import ENGLISH, any_games_key, display_name, say
from boardgames.core.language_choice import find_language
from boardgames.core.spec import find_spec
from boardgames.core.variant import Variant
from boardgames.sheets.cell import FORMULA_STARTS
from boardgames.sheets.formats import read_grids
from boardgames.sheets.grid import Grid
from boardgames.sheets.sheet import GAINED, Sheet
from boardgames.sheets.words import PLAYER

Rows = Sequence[Sequence[str | int]]

_MOST_NOTES = 5


class Part(Struct, frozen=True):
    """One part of the working, such as a pattern or a district: its events, and who gained what.

    `kind` is a key in the game's `[sheet.part]`, and `name` tells it from the others of its kind.
    """

    kind: str
    name: str
    gains: dict[str, int]
    events: tuple[Event, ...] = ()

    def title(self, language: str | None = None) -> str:
        return say(any_games_key(f"sheet.part.{self.kind}") or "", language, name=self.name)


class Result(Struct, frozen=True):
    """Who won, and why. Each player's gains over the `parts` add up to their score."""

    game: str
    scores: dict[str, int]
    winners: tuple[str, ...]
    parts: tuple[Part, ...]
    verdict: tuple[Event, ...]
    """The events that name the winner, with any tie-break."""
    entries: Rows
    """The sheet as it was understood: a header, then its rows."""
    doubts: tuple[Event, ...] = ()
    house_rules: dict[str, Any] = {}
    """As they were given."""

    @property
    def events(self) -> tuple[Event, ...]:
        return (*(event for part in self.parts for event in part.events), *self.verdict)

    @property
    def variant(self) -> Variant:
        return Variant.read(self.game, len(self.scores), self.house_rules)

    @property
    def warnings(self) -> tuple[str, ...]:
        """What was left out of the sheet or assumed, and what no whole game ends in."""
        return tuple(doubt.text for doubt in self.doubts)

    def to_csv(self) -> bytes:
        """The sheet, each player's gains and total, and the working. It can be scored again."""
        header, *body = self.entries
        parts = self.parts[1:]  # The first is what the sheet began with.
        gained = (f"{GAINED}{part.title(ENGLISH)}" for part in parts)
        rows: list[Sequence[str | int]] = [[*header, *gained, "total", "winner"]]
        for row in body:
            if (name := str(row[0])) in self.scores:
                gains = (part.gains.get(name, 0) for part in parts)
                row = [*row, *gains, self.scores[name], "yes" if name in self.winners else ""]
            rows.append(row)
        lines = (self.variant.text, *self.warnings, *map(str, self.events))
        rows += [[], *([line] for line in lines if line)]
        return csv_bytes(rows)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write `to_csv()`. An existing file is replaced whole or not at all."""
        files.save(path, self.to_csv(), ".csv")

    def __str__(self) -> str:
        scores = [f"{display_name(name)} {score}" for name, score in self.scores.items()]
        return say("sheet.result.summary", scores=scores, winners=self.winners)

    def __repr__(self) -> str:
        return f"<{self.game}: scores {self.scores}, winners {self.winners}>"

    def _repr_html_(self) -> str:
        from boardgames.draw.result import result_html

        return result_html(self)


def csv_bytes(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_defused, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles Chinese.


def _defused(cell: str | int) -> str | int:
    """A spreadsheet would run a name such as `=1+1`."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell


class Layout(Struct, frozen=True):
    """What a game supplies to have its sheets scored."""

    columns: tuple[str, ...]
    """Those that every sheet has, besides the players' names."""
    score: Callable[[Sheet, Field], Result]
    """From a sheet and the house rules."""
    sample: str
    footer: str = ""
    """The name of a last row that is no player's."""
    switches: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The house rules that bear on scoring: by a rule's id, the keywords that turn it on."""
    parameters: tuple[str, ...] = ()
    """The keys of all that bear on scoring, switches included."""

    def keywords(self, switched_on: Iterable[str]) -> dict[str, Any]:
        return {key: value for rule in switched_on for key, value in self.switches[rule].items()}


def sample_sheet(game: str, language: str = ENGLISH) -> Path:
    """The path of a filled-in score sheet, to read or to copy: in `language`, if it has one."""
    data, name = find_spec(game).data, find_spec(game).sheet().sample
    translated = data / "lang" / str(find_language(language)) / "sheets" / name
    return translated if translated.exists() else data / "sheets" / name


def score_grids(game: str, grids: Sequence[Grid], rules: Mapping[str, Any]) -> Result:
    layout = find_spec(game).sheet()
    context = [doubt for grid in grids[:1] for doubt in grid.doubts]
    try:
        sheet = Sheet(grids, (PLAYER, *layout.columns), layout.footer)
        context += sheet.left_out[:_MOST_NOTES]
        result = layout.score(sheet, Field(rules, "rules"))
    except InputError as error:
        raise error.with_context(context) from None
    result = replace(result, house_rules=dict(rules))
    notes = (*sheet.notes(), *_other_totals(sheet, layout, result))
    return replace(result, doubts=(*notes, *result.doubts))


def _other_totals(sheet: Sheet, layout: Layout, result: Result) -> Iterator[Event]:
    """If the sheet states other scores than ours: those, and the house rules that give them."""
    stated = {name: total for name, total in sheet.totals().items() if name in result.scores}
    if stated.items() <= result.scores.items():
        return
    facts = {"totals": [f"{name} {total}" for name, total in stated.items()]}
    switched = set(map(fold, layout.keywords(layout.switches)))
    numbers = {key: value for key, value in result.house_rules.items() if fold(key) not in switched}
    for count in range(len(layout.switches) + 1):
        for rules in combinations(layout.switches, count):
            tried = numbers | layout.keywords(rules) if rules else {}
            with suppress(InputError):  # The printed game may have fewer cards than the sheet.
                if stated.items() <= layout.score(sheet, Field(tried)).scores.items():
                    settings = [f"{key}={value}" for key, value in tried.items()]
                    kind = "other-rules" if rules else "usual-rules"
                    found = {**facts, "rules": rules, "settings": settings}
                    yield Event(f"sheet.note.{kind}", found)
                    return
    yield Event("sheet.note.other-totals", facts)


def score_content(
    game: str, content: bytes, file: object, rules: Mapping[str, Any], encoding: str | None = None
) -> Result:
    try:
        return score_grids(game, read_grids(content, encoding), rules)
    except InputError as error:
        is_the_files_fault = not error.place.startswith(("rules", "game", "encoding"))
        raise (error.in_file(file) if is_the_files_fault else error) from None


def score_sheet(
    game: str, path: str | os.PathLike[str], rules: Mapping[str, Any], encoding: str | None = None
) -> Result:
    return score_content(game, files.read_bytes(path), path, rules, encoding)
