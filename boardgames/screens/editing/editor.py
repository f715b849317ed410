"""The position editor: change a field, and see the table and the outcome follow."""

from ast import literal_eval
from dataclasses import replace
from typing import Any

from msgspec import structs

from boardgames.core.errors import InputError
from boardgames.core.fields import Field
from boardgames.core.game import Game, check_game
from boardgames.core.language import say
from boardgames.core.setup import TEXTS
from boardgames.core.spec import find_spec
from boardgames.draw.art import draw_table
from boardgames.draw.html import Content, join, tag
from boardgames.screens.editing.choices_tab import ChoicesTab, objection
from boardgames.screens.editing.edits import EditedPosition, starting_points
from boardgames.screens.editing.form import Form
from boardgames.screens.parts import controls, house_rules
from boardgames.screens.parts.control_group import ControlGroup
from boardgames.screens.parts.filebar import FileBar
from boardgames.screens.parts.requests import Compare, PlayOn, StepThrough
from boardgames.screens.parts.screen import Screen
from boardgames.screens.parts.work import Work, convert


class _Edits(Work, frozen=True):
    source: Game
    origin: int
    edits: dict[str, str]
    """Each value as Python writes it, since JSON cannot tell a tuple from a list."""
    keeps_answers: bool
    plays_on: bool

    @property
    def title(self) -> str:
        return say("editor.work", game=self.source.name, count=len(self.edits))


class _Origins(ControlGroup):
    """Asks before edits are left behind for another turn."""

    verb = "leave"


class Editor(Screen):
    def __init__(self, game: Game, at: int | None = None) -> None:
        self.tab = ""
        self.files = FileBar(self._finished, self._open_file, self._unsaved)
        self.origins = _Origins(lambda: self.edited)
        self._given = check_game(game), at
        self._load(game, at)

    def arguments(self) -> dict[str, Any]:
        return {"game": self._given[0], "at": self._given[1]}

    @property
    def has_strayed(self) -> bool:
        return self.edited.source != self._given[0]

    def _open_file(self, game: Game) -> None:
        is_scenario = (game.setup.question or game.setup.answer) and not game.setup.ask
        self._load(game, 0 if is_scenario else None)
        self.plays_on = True

    def _load(self, game: Game, at: int | None = None) -> None:
        """A question with choices opens whole: they rest on its position and on its moves."""
        if at is None and game.setup.ask:
            at, self.tab = 0, "choices"
        reached = game.move_count if at is None else game.at(at).move_count
        self.points = starting_points(game)
        self.supplied = find_spec(game.name).editor()
        origin = max(number for number in self.points if number <= reached)
        self.history = [EditedPosition(game, self.supplied, origin)]
        self.plays_on = at is None or bool(game.setup.ask and not origin)
        """Whether the later moves are played in what is shown."""
        self._slip: dict[str, str] = {}

    @property
    def edited(self) -> EditedPosition:
        return self.history[-1]

    @property
    def game(self) -> Game:
        return self.edited.line.game if self.plays_on else self.edited.start

    @property
    def work(self) -> Work | None:
        edited = self.edited
        edits = {path: repr(value) for path, value in edited.edits.items()}
        work = _Edits(edited.source, edited.origin, edits, edited.keeps_answers, self.plays_on)
        return work if edits else None

    def resume(self, work: Any) -> None:
        made = convert(work, _Edits)
        self._load(made.source, made.origin)
        edited = replace(self.edited, keeps_answers=made.keeps_answers)
        for path, value in made.edits.items():
            edited = edited.with_edit(path, literal_eval(value))
        self._record(edited)
        self.plays_on = made.plays_on

    def _unsaved(self) -> EditedPosition | None:
        is_saved = self.game == self.files.saved and not self.edited.problems
        has_edits = any(edited.edits for edited in self.history)
        return self.edited if has_edits and not is_saved else None

    def _finished(self) -> Game:
        """The game, unless taking it away would leave an edit behind."""
        if problems := self._problems():
            path, reason = next(iter(problems.items()))
            key = "editor.choices.unfinished" if path == "ask" else "editor.unfinished"
            raise InputError(key, reason=reason)
        return self.game

    def _problems(self) -> dict[str, str]:
        unaskable = objection(self.game)
        return {"ask": unaskable} | self.edited.problems if unaskable else self.edited.problems

    # Acts

    def parts(self) -> list[ControlGroup]:
        return [self.files, self.origins]

    def act_edit(self, control: str, *sent: Any) -> None:
        if control not in self.form.changes:  # A click on what the last act took away.
            return
        path, change = self.form.changes[control]
        try:
            self._record(self.edited.with_edit(path, change(*sent)))
        except InputError as error:
            self._slip = {path: error.reason}

    def _record(self, edited: EditedPosition) -> None:
        if edited != self.edited:
            self.history.append(edited)

    def act_undo(self) -> None:
        if len(self.history) > 1:
            self.history.pop()

    def act_reset(self) -> None:
        self._record(replace(self.edited, edits={}))

    def act_origin(self, number: str) -> None:
        origin = int(Field(number).choice([str(point) for point in self.points]))

        def leave() -> None:
            self._record(replace(self.edited, origin=origin, edits={}))
            self.plays_on = False

        if self.edited.edits and self._unsaved():
            self.origins.confirm(say("editor.loses-edits", count=len(self.edited.edits)), leave)
        else:
            leave()

    def act_answers(self, are_kept: bool) -> None:
        self._record(replace(self.edited, keeps_answers=are_kept))

    def act_tab(self, tab: str) -> None:
        self.tab = tab

    def act_later(self, on: bool) -> None:
        self.plays_on = on

    def act_play(self) -> PlayOn:
        return PlayOn(self._finished())

    def act_try(self) -> StepThrough:
        return StepThrough(self._finished(), ask=True)

    def act_compare(self) -> Compare | None:
        self._finished()
        if not self.edited.is_changed:
            return None
        original, line = self.edited.unedited_line(), self.edited.line
        names = say("editor.original"), say("editor.edited")
        return Compare(original, line.game, names, level=True, news=line.text)

    # The page

    def render(self) -> Content:
        edited = self.edited
        self.form = Form(edited, self._problems() | self._slip)
        self._slip = {}
        unedited = edited.source if self.plays_on else edited.source.at(edited.origin)
        picture = draw_table(self.game.table, unedited.table if edited.is_changed else None)
        return tag(
            "div",
            self._toolbar(),
            tag("div", self.origins.is_asking and self.origins.notice()),
            tag("div", house_rules.mark(self.game.variant)),
            tag(
                "div",
                tag("div", picture.live()),
                tag("div", self._outcome(), class_="bg-outcome", tabindex=0),
                class_="bg-preview",
            ),
            self._status(),
            self._tabs(),
            tag("div", edited.is_outdated and self._outdated()),
            self.files.tucked_away(),
            class_="bg-editor",
        )

    def _outcome(self) -> Content:
        return self.supplied.outcome(self.game, self.edited)

    def _toolbar(self) -> Content:
        edited = self.edited
        points = {n: " · ".join(step.table.headings) for n, step in self.points.items()}
        is_sound = not edited.problems
        return controls.bar(
            len(points) > 1
            and controls.select(say("editor.origin"), "origin", points, edited.origin),
            controls.button(say("editor.undo"), "undo", enabled=len(self.history) > 1),
            controls.button(say("editor.reset"), "reset", enabled=bool(edited.edits)),
            controls.button(
                say("editor.compare"), "compare", enabled=is_sound and edited.is_changed
            ),
            controls.button(say("editor.play"), "play", enabled=is_sound, class_="bg-primary"),
        )

    def _status(self) -> Content:
        edited = self.edited
        later = len(edited.later_moves)
        return tag(
            "div",
            later > 0 and controls.switch(say("editor.later", count=later), "later", self.plays_on),
            tag("span", self.error or self._news(), tabindex=0),
            class_="bg-status bg-error" if self.error or edited.problems else "bg-status",
        )

    def _outdated(self) -> Content:
        keep = controls.switch(say("editor.keep-answers"), "answers", self.edited.keeps_answers)
        return controls.bar(tag("span", say("editor.outdated")), keep)

    def _news(self) -> str:
        edited = self.edited
        if self._problems().keys() == {"ask"}:
            return say("editor.choices.unfinished", reason="")
        if edited.problems:
            return say("editor.impossible", count=len(edited.problems))
        if edited.is_changed and edited.later_moves:
            line = edited.line
            cut = structs.replace(line, kept=0).text if line.refusal else ""
            return line.text if self.plays_on else f"{say('editor.later-left-out')} {cut}".strip()
        return say("editor.hint")

    def _tabs(self) -> Content:
        form = self.form
        texts = (
            form.row(say(f"editor.{key}"), form.text(key, say(f"editor.{key}"))) for key in TEXTS
        )
        tabs = self.supplied.tabs(form)
        tabs["rules"] = say("editor.house-rules"), form.house_rules()
        tabs["texts"] = say("editor.texts"), texts
        tabs["choices"] = say("editor.choices.title"), ChoicesTab(form, self.game).rows()
        pages = {tab: join(rows) for tab, (_, rows) in tabs.items()}
        shown = self.tab if self.tab in tabs else next(iter(tabs))
        buttons = (
            controls.button(
                title,
                f"tab {tab}",
                title=title,
                aria_pressed=str(tab == shown).lower(),
                class_="bg-wrong" if 'class="bg-field bg-wrong' in pages[tab] else None,
            )
            for tab, (title, _) in tabs.items()
        )
        return [tag("div", buttons, class_="bg-tabs"), tag("div", pages[shown], class_="bg-fields")]

    def announcement(self) -> str:
        return " ".join(self.form.problems.values()) or f"{self._scores()} {self._news()}"

    def _scores(self) -> str:
        scores = [f"{name} {score}" for name, score in self.game.scores.items()]
        return say("editor.scores", scores=scores)

    def still(self) -> Content:
        return [
            house_rules.mark(self.game.variant),
            draw_table(self.game.table).still(),
            self._outcome(),
            controls.live_only(say("editor.still")),
        ]

    def summary(self) -> str:
        return f"{self.game!r} {self._scores()}"
