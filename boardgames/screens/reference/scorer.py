"""A form for the end of a real game, scored as it is typed."""

import os
from copy import deepcopy
from typing import Any

from msgspec import field

from boardgames.core import files
from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.language import display_name, say
from boardgames.core.spec import find_spec
from boardgames.draw.html import Content, grid, tag
from boardgames.draw.result import result_html, scrolling
from boardgames.screens.parts import house_rules
from boardgames.screens.parts.controls import bar, button, folded, message, upload
from boardgames.screens.parts.requests import Download
from boardgames.screens.parts.screen import Screen
from boardgames.screens.parts.work import Work, convert
from boardgames.sheets.cell import CellError
from boardgames.sheets.formats import read_grids
from boardgames.sheets.grid import Grid
from boardgames.sheets.result import Result, sample_sheet, score_content, score_grids
from boardgames.sheets.words import label

Form = list[list[str]]
"""The text of every cell: a header, a row for each seat, filled or not, and any footer."""


class _Typed(Work, frozen=True):
    game: str
    form: Form
    switched_on: list[str] = field(default_factory=list)
    """As a release wrote the house rules: by their ids."""
    rules: dict[str, Any] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return say("scorer.work", game=self.game)


class Scorer(Screen):
    def __init__(
        self,
        game: str,
        sheet: str | os.PathLike[str] | None = None,
        *,
        hold_back: bool = False,
        form: Form | None = None,
    ) -> None:
        """`hold_back` keeps the result behind a button. A `form` stands for a sheet's file."""
        spec = find_spec(game)
        self.name, self.layout = spec.ruleset.name, spec.sheet()
        self.seats = spec.ruleset.player_counts[-1]
        self.fixed_columns = 1 + len(self.layout.columns)
        bearing = self.layout.parameters
        self.parameters = {p.rule: p for p in spec.ruleset.parameters if p.key in bearing}
        self.rules: dict[str, Any] = {}
        """Those that are not as printed."""
        self.hold_back = hold_back
        self.replaced: list[tuple[Form, bytes | None]] = []
        self.result: Result | None = None
        """Of the last form that could be scored."""
        self.problem: InputError | None = None
        path = sample_sheet(game) if sheet is None else sheet
        self.source = None if form else files.read_bytes(path)
        """The file in the form, until that is edited. It has more to warn of than the form has."""
        self.form = form or self._as_form(score_content(game, self.source or b"", path, {}))
        self._score()
        self._given = deepcopy(self.form)

    def arguments(self) -> dict[str, Any]:
        return {"game": self.name, "hold_back": self.hold_back, "form": self.form}

    @property
    def work(self) -> Work | None:
        typed = _Typed(self.name, deepcopy(self.form), rules=self.rules)
        return None if self.form == self._given and not self.rules else typed

    def resume(self, work: Any) -> None:
        typed = convert(work, _Typed)
        Field(typed.game, "game").choice([self.name])
        switches = (self.parameters[rule] for rule in typed.switched_on)
        self.rules = typed.rules | {p.key: house_rules.chosen(p, p.default, True) for p in switches}
        self._replace(typed.form)

    @property
    def _values(self) -> dict[str, Any]:
        return {each.key: each.default for each in self.parameters.values()} | self.rules

    # Acts

    def act_cell(self, row: str, column: str, text: str) -> None:
        self.form[int(row)][int(column)] = text.replace("\n", " ")
        self.source = None
        self._score()

    def act_rule(self, rule: str, *sent: Any) -> None:
        parameter = self.parameters[rule]
        key = parameter.key
        self.rules = self.rules | {key: house_rules.chosen(parameter, self._values[key], *sent)}
        if self.rules[key] == parameter.default:
            del self.rules[key]
        self._score()

    def act_reveal(self) -> None:
        self.hold_back = False

    def act_upload(self, name: str, content: bytes) -> None:
        self._replace(self._as_form(score_content(self.name, content, name, {})), content)

    def act_example(self) -> None:
        sample = sample_sheet(self.name)
        self.act_upload(sample.name, files.read_bytes(sample))

    def act_clear(self) -> None:
        header, *body = self.form
        self._replace([header[:], *([""] * len(header) for _ in body)])

    def act_undo(self) -> None:
        if self.replaced:
            (self.form, self.source), self.result = self.replaced.pop(), None
            self._score()

    def act_download(self) -> Download | None:
        if self.result and not self.problem:
            return Download(f"{self.name}-scores.csv", self.result.to_csv())
        return None

    # Between the form and the sheet reader

    def _as_form(self, result: Result) -> Form:
        form = [
            [display_name(c) if isinstance(c, str) else str(c) for c in r] for r in result.entries
        ]
        end = len(form) - bool(self.layout.footer)
        form[end:end] = ([""] * len(form[0]) for _ in range(end, self.seats + 1))
        return form

    def _replace(self, form: Form, source: bytes | None = None) -> None:
        self.hold_back = False  # The guess was about another sheet.
        self.replaced.append((self.form, self.source))
        self.form, self.source, self.result = form, source, None
        self._score()

    def _as_grid(self) -> Grid:
        rows = {0: self.form[0]}
        for number, (_, *cells) in enumerate(self.form[1:], 1):
            blank = "" if number > self.seats else "0"  # The footer's numbers must be given.
            if (name := self._name(number)) or any(map(str.strip, cells)):
                rows[number] = [name, *(text.strip() or blank for text in cells)]
        return Grid(rows)

    def _score(self) -> None:
        grids = read_grids(self.source) if self.source else [self._as_grid()]
        try:
            self.result = score_grids(self.name, grids, self.rules)
            self.problem = None
        except InputError as error:
            self.problem = error

    # Showing it

    def render(self) -> Content:
        working: Content = self.result is not None and result_html(self.result)
        if self.hold_back:
            working = button(say("scoring.reveal"), "reveal", class_="bg-primary")
        return [
            bar(
                button(say("scorer.clear"), "clear"),
                button(say("scorer.example"), "example"),
                upload(say("scorer.upload"), "upload", ".csv,.tsv,.txt,.xlsx"),
                button(say("scorer.undo"), "undo", enabled=bool(self.replaced)),
                button(say("scorer.download"), "download", enabled=not self.problem),
            ),
            tag("p", say(f"{self.name}.sheet.hint")),
            scrolling(tag("table", map(self._row, range(len(self.form))), class_="bg-sheet")),
            folded(
                say("editor.house-rules"),
                house_rules.form(
                    self.parameters.values(), self._values, self.seats, lambda p: f"rule {p.rule}"
                ),
            ),
            message(self.error or self._complaint(), self.announcement()),
            # An outdated working stays, dimmed, so that the page does not jump at each keystroke.
            tag("div", working, class_="bg-outdated" if self.problem else None),
        ]

    def _row(self, row: int) -> Content:
        return tag("tr", (self._cell(row, column) for column in range(len(self.form[0]))))

    def _cell(self, row: int, column: int) -> Content:
        if column < self.fixed_columns:
            if row == 0:
                return tag("th", self._heading(column), scope="col")
            if row > self.seats:
                name = tag("th", self._name(row), scope="row", colspan=self.fixed_columns)
                return column == 0 and name
        is_wrong = isinstance(self.problem, CellError) and self.problem.cell == (row, column)
        text = self.form[row][column]
        wiring = {
            "data_act": f"cell {row} {column}",
            "data_eager": True,
            "aria_label": self._place(row, column),
            "aria_invalid": "true" if is_wrong else None,
            "autocomplete": "off",
        }
        if row == 0:  # Two lines, as "San Marco" and "San Polo" would be cut to the same one.
            return tag("th", tag("textarea", text, rows=2, cols=5, spellcheck="false", **wiring))
        return tag("td", tag("input", type="text", value=text, size=3, **wiring))

    def _name(self, row: int) -> str:
        return label(self.layout.footer) if row > self.seats else self.form[row][0].strip()

    def _heading(self, column: int) -> str:
        heading = self.form[0][column]
        return label(heading) if column < self.fixed_columns else heading

    def _place(self, row: int, column: int) -> str:
        if row == 0:
            return say("scorer.heading", number=column - self.fixed_columns + 1)
        who = (column and self._name(row)) or say("scorer.row", number=row)
        return say("scorer.place", row=who, column=self._heading(column))

    def _complaint(self) -> str:
        if isinstance(self.problem, CellError):
            place = self._place(*self.problem.cell)
            return say("scorer.problem", place=place, reason=self.problem.reason)
        return ""

    def announcement(self) -> str:
        if self.problem:
            return self._complaint() or say("scorer.go-on", reason=self.problem.reason)
        return say("scoring.guess") if self.hold_back else str(self.result)

    def still(self) -> Content:
        headings = [self._heading(column) for column in range(len(self.form[0]))]
        body = enumerate(self.form[1:], 1)
        rows = ([self._name(number), *row[1:]] for number, row in body if any(row))
        working = result_html(self.result) if self.result and not self.problem else None
        if working and self.hold_back:
            working = folded(say("scoring.reveal"), working)
        return [scrolling(grid(headings, rows)), working or self.announcement()]

    def summary(self) -> str:
        return self.announcement()
