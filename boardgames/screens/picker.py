"""The scenario picker: a question, its position, and the answer when you ask for it."""

from msgspec.structs import replace

from boardgames.core.fields import Field
from boardgames.core.game import Game, replay
from boardgames.core.language import say
from boardgames.core.library import scenario, scenario_names
from boardgames.draw.art import draw_table
from boardgames.draw.html import Content, tag
from boardgames.screens import controls
from boardgames.screens.question import Question
from boardgames.screens.requests import Edit, PlayOn, StepThrough
from boardgames.screens.screen import Screen


class Picker(Screen):
    question: Question

    def __init__(self, game: str | None = None, start: str | None = None) -> None:
        self.names = scenario_names(game)
        self.act_choose(self.names[0] if start is None else start)

    @property
    def game(self) -> Game:
        return scenario(self.name).at(0)

    def act_choose(self, name: str) -> None:
        self.name = Field(name, "scenario").choice(self.names)
        self.question = _question(self.game)

    def act_turn(self, by: str) -> None:
        self.act_choose(self.names[(self.names.index(self.name) + int(by)) % len(self.names)])

    def act_step(self) -> StepThrough:
        return StepThrough(scenario(self.name), first="before move 1")

    def act_play(self) -> PlayOn:
        return PlayOn(self.game, main_line=scenario(self.name))

    def act_edit(self) -> Edit:
        # The answer and the notes are about this position, and an edit would make them untrue.
        played = scenario(self.name)
        return Edit(replay(replace(played.setup, answer=""), played.moves), at=0)

    def render(self) -> Content:
        titles = {name: _listed(scenario(name)) for name in self.names}
        place = say("editor.picker.place", n=self.names.index(self.name) + 1, count=len(titles))
        reveal = controls.button(
            say("editor.picker.answer"),
            "reveal",
            aria_pressed=str(self.question.is_revealed).lower(),
        )
        ways = (
            controls.button(say(f"editor.picker.{act}"), act) for act in ("step", "play", "edit")
        )
        return tag(
            "div",
            controls.bar(
                _arrow("previous", -1, "ArrowLeft"),
                _arrow("next", 1, "ArrowRight"),
                controls.select(say("editor.picker.scenario"), "choose", titles, self.name),
                tag("span", place),
            ),
            tag("p", self.question.prompt, class_="bg-asked"),
            draw_table(self.game.table).svg,
            controls.bar(reveal, ways),
            tag("div", self.error or self.question.answer, class_="bg-answered"),
            class_="bg-picker",
        )

    def announcement(self) -> str:
        return self.game.setup.answer if self.question.is_revealed else self.game.setup.question

    def still(self) -> Content:
        others = [_asked(scenario(name)) for name in self.names if name != self.name]
        return [
            _asked(self.game, draw_table(self.game.table).img()),
            controls.folded(say("editor.picker.others", count=len(others)), others),
        ]

    def summary(self) -> str:
        return f"{self.game.title}: {self.game.setup.question}"


def _question(game: Game) -> Question:
    return Question(game.setup.question, tag("p", game.setup.answer))


def _arrow(word: str, by: int, key: str) -> Content:
    return controls.button(
        say(f"editor.picker.{word}"), f"turn {by}", data_keys=key, data_repeat=True
    )


def _listed(game: Game) -> str:
    return say("editor.picker.listed", game=game.name, title=game.title)


def _asked(game: Game, picture: Content = None) -> Content:
    answer = _question(game).folded(say("editor.picker.answer"))
    question = [tag("p", tag("b", game.title)), tag("p", game.setup.question)]
    return tag("div", question, picture, answer, style="margin:.8em 0")
