"""The editor's tab for a question's choices. Each control rewrites the one path `ask`."""

from collections.abc import Callable
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from boardgames.analysis.game_bots import bots_of
from boardgames.core.ask import MOST_CHOICES, Ask, Choice
from boardgames.core.errors import IllegalMove, InputError
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.draw.figure import Figure
from boardgames.draw.html import Content, tag
from boardgames.screens.asking.outcomes import Outcomes
from boardgames.screens.editing.form import Form
from boardgames.screens.parts import controls

_PATH = "ask"
_PREDICTION = "?"
_MOST_MOVES_LISTED = 40


def objection(game: Game) -> str:
    """Why the game's question could not be put to a reader, if it has one."""
    if not (ask := game.setup.ask):
        return ""
    try:
        Outcomes(game, ask)
    except InputError as error:
        return error.reason
    asked = _asked_of(game, ask)
    return next((_refusal(asked, c) for c in ask.choices if c.right and _refusal(asked, c)), "")


def _asked_of(game: Game, ask: Ask) -> Game:
    """The game that the choices are played on from."""
    figure = Figure(game)
    try:
        return game.at(figure.step(figure.find(ask.at, "ask.at")).move_number)
    except InputError:
        return game.at(0)


def _refusal(asked: Game, choice: Choice) -> str:
    try:
        asked.play(*choice.moves[:1])
    except IllegalMove as refusal:
        return str(refusal)
    return ""


class ChoicesTab:
    """`game` is what the editor would save."""

    def __init__(self, form: Form, game: Game) -> None:
        self._form, self._game = form, game
        self._ask = convert(form[_PATH] or {"choices": ()}, Ask)
        self._asked = _asked_of(game, self._ask)

    def rows(self) -> Content:
        form, choices = self._form, self._ask.choices
        is_ready = bool(choices) and not form.problems
        return [
            form.row(say("editor.question"), form.text("question", say("editor.question"))),
            (self._choice(index, choice) for index, choice in enumerate(choices)),
            # A reader is given the answer with the right choice's reason.
            bool(form["answer"])
            and form.row(say("editor.answer"), form.text("answer", say("editor.answer"))),
            form.row(
                say("editor.choices.title"),
                form.field(_PATH, self._adder(), bool(choices) and self._settings()),
                controls.button(
                    say("editor.choices.try"), "try", enabled=is_ready, class_="bg-wide"
                ),
            ),
        ]

    def _with(self, **changes: Any) -> dict[str, Any] | None:
        ask = replace(self._ask, **changes)
        return ask.to_dict() if ask.choices else None

    def _adder(self) -> Content:
        asked, choices = self._asked, self._ask.choices
        ruleset, used = asked.ruleset, {choice.moves[:1] for choice in choices}
        try:
            moves = asked.legal_moves
        except InputError:  # There are too many to list.
            moves = ()
        if len(moves) > _MOST_MOVES_LISTED:
            moves = bots_of(ruleset.name).candidates(asked.table.state)[:_MOST_MOVES_LISTED]
        options = {
            "": "…",
            **{str(move): asked.variant.describe(move) for move in moves if (move,) not in used},
            _PREDICTION: say("editor.choices.prediction"),
        }

        def add(move: str) -> object:
            words = say("editor.choices.numbered", number=len(choices) + 1)
            new = Choice(words) if move == _PREDICTION else Choice(moves=(move,))
            return self._with(choices=(*choices, new) if move else choices)

        return len(choices) < MOST_CHOICES and self._form.select(
            _PATH, "add", "", say("editor.choices.add"), options, "", add
        )

    def _settings(self) -> Content:
        form, ask, game = self._form, self._ask, self._game
        moments: dict[int | str, str] = {0: say("editor.choices.at-start")}
        for number in range(1, game.move_count + 2):
            moments[f"before move {number}"] = say("editor.choices.before", number=number)
        moments.setdefault(ask.at, str(ask.at))  # A file may name any step.
        eyes = {"": say("stepper.eyes.all")}
        eyes |= {name: say("stepper.eyes.player", who=name) for name in game.players}

        def setting(key: str, caption: str, options: dict[Any, str]) -> Content:
            chosen = getattr(ask, key)
            return form.select(
                _PATH, key, "", caption, options, chosen, lambda value: self._with(**{key: value})
            )

        return [
            setting("at", say("editor.choices.at"), moments),
            setting("viewer", say("editor.choices.viewer"), eyes),
        ]

    def _choice(self, index: int, choice: Choice) -> Content:
        form, choices = self._form, self._ask.choices
        title = say("editor.choices.numbered", number=index + 1)

        def becomes(*new: Choice) -> object:
            return self._with(choices=(*choices[:index], *new, *choices[index + 1 :]))

        def entry(key: str, text: str, read: Callable[[str], object] = str.strip) -> Content:
            def change(typed: str) -> object:
                return becomes(replace(choice, **{key: read(typed)}))

            caption = say(f"editor.choices.{key}")
            return form.entry(_PATH, f"{index}:{key}", title, caption, text, change)

        fields = [
            entry("label", choice.label),
            entry("moves", "; ".join(choice.moves), _split_moves),
            entry("reason", choice.reason),
            form.switch(
                _PATH,
                f"{index}:right",
                say("editor.choices.right"),
                choice.right,
                lambda right: becomes(replace(choice, right=right)),
            ),
            form.button(
                _PATH,
                f"{index}:remove",
                "×",
                becomes(),
                aria_label=say("editor.choices.remove", name=title),
            ),
        ]
        refusal = _refusal(self._asked, choice)
        note = bool(refusal) and tag("p", say("editor.choices.refused", reason=refusal))
        return form.row(title, tag("span", fields, class_="bg-field bg-choice-fields"), note)


def _split_moves(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.replace("；", ";").split(";"))))
