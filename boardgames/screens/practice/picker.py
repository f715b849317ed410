"""The scenario picker: each scenario's question in turn, to answer or to step through."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from boardgames.core.errors import InputError
from boardgames.core.fields import Field, closest
from boardgames.core.game import Game, check_game, replay
from boardgames.core.language import say
from boardgames.core.library import scenario, scenario_files, scenario_names
from boardgames.core.ruleset import game_names
from boardgames.core.scenario import load
from boardgames.draw.html import Content, tag
from boardgames.screens.parts import controls
from boardgames.screens.parts.exhibit import Exhibiting, Share, afresh
from boardgames.screens.parts.requests import Edit, PlayOn, StepThrough
from boardgames.screens.stepping.steps import exhibit_of


class Picker(Exhibiting):
    def __init__(self, game: object = None, start: str | None = None) -> None:
        """`game` is a game's name, None for all the bundled scenarios, or a teacher's: files,
        or games by name."""
        self._open: Callable[[str], Game] = scenario
        if game is None or (isinstance(game, str) and _names_a_game(game)):
            self.names = scenario_names(game)
        else:
            if not isinstance(game, dict):
                game = {name: _opened(path) for name, path in scenario_files(game).items()}
            self.names, self._open = tuple(game), lambda name: check_game(game[name])
        self._given = game
        self.act_choose(self.names[0] if start is None else start)

    @property
    def game(self) -> Game:
        return self.shown.source.at(0)

    def arguments(self) -> dict[str, Any]:
        return {"game": self._given, "start": self.name}

    def act_choose(self, name: str) -> None:
        self.name = Field(name, "scenario").choice(self.names)
        self.shown = exhibit_of(self._open(self.name), first="before move 1")
        self.shown.subject = name

    def act_turn(self, by: str) -> None:
        self.act_choose(self.names[(self.names.index(self.name) + int(by)) % len(self.names)])

    def act_step(self) -> StepThrough:
        return StepThrough(self._open(self.name), first="before move 1", ask=True)

    def act_play(self) -> PlayOn:
        return PlayOn(self.game, main_line=self.shown.source)

    def act_edit(self) -> Edit:
        return Edit(self._open(self.name), at=0)

    def render(self, share: Share = afresh) -> Content:
        titles = {name: _listed(self._open(name)) for name in self.names}
        place = say("editor.picker.place", n=self.names.index(self.name) + 1, count=len(titles))
        reveal = not self.question and controls.button(say("editor.picker.answer"), "last")
        ways = (
            controls.button(say(f"editor.picker.{act}"), act) for act in ("step", "play", "edit")
        )
        return tag(
            "div",
            controls.bar(
                _arrow("previous", -1),
                _arrow("next", 1),
                controls.select(say("editor.picker.scenario"), "choose", titles, self.name),
                tag("span", place),
            ),
            self.shown.render(share),
            controls.bar(reveal, ways),
            bool(self.error) and controls.message(self.error),
            class_="bg-picker",
        )

    def still(self) -> Content:
        others = [_asked(self._open(name)) for name in self.names if name != self.name]
        return [
            tag("p", tag("b", self.shown.source.title)),
            self.shown.still(),
            controls.folded(say("editor.picker.others", count=len(others)), others),
        ]

    def summary(self) -> str:
        return f"{self.shown.source.title}: {self.shown.source.setup.question}"


def _names_a_game(word: str) -> bool:
    """A slip for one does too, unless a folder has that name."""
    meant = closest(word, game_names())
    return word == meant or bool(meant and word.isalpha() and not Path(word).exists())


def _opened(path: Path) -> Game:
    """Checked now, so that no file fails later in front of a class."""
    game = load(path)
    try:
        exhibit_of(game)
    except InputError as error:
        raise error.in_file(path) from None
    return (
        game if game.title else replay(replace(game.setup, title=path.stem), game.annotated_moves)
    )


def _arrow(word: str, by: int) -> Content:
    return controls.button(say(f"editor.picker.{word}"), f"turn {by}", data_repeat=True)


def _listed(game: Game) -> str:
    return say("editor.picker.listed", game=game.name, title=game.title)


def _asked(game: Game) -> Content:
    answer = controls.folded(say("editor.picker.answer"), tag("p", game.setup.answer))
    question = [tag("p", tag("b", game.title)), tag("p", game.setup.question)]
    return tag("div", question, answer, style="margin:.8em 0")
