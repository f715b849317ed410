"""Finding a rule by a question, and the list of all that this project had to assume."""

from typing import Any

from markupsafe import Markup

from boardgames.analysis.teaching.examples import find_example
from boardgames.core.fields import Field
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.rulebook import Rule, rules
from boardgames.core.ruleset import game_names
from boardgames.draw.figure import Figure, caption
from boardgames.draw.html import Content, Html, grid, join, tag
from boardgames.draw.rules import rule_line, standing_badge
from boardgames.screens.parts.controls import bar, button, entry, select
from boardgames.screens.parts.cursor import Cursor
from boardgames.screens.parts.screen import Screen

_STEPS_AROUND = 4
_CONTENDERS = 3
"""If the other game has this many of the best answers, the question was probably about it."""
_UNBROKEN = "white-space:nowrap"


def rulings(game: str | None = None) -> Html:
    """One table of every ruling and stand-in: all that no source settles."""
    name = _one_or_all(game)
    assumed = [rule for rule in rules.values() if rule.is_assumed and name in ("", rule.game)]
    header = [say(f"lookup.column.{column}") for column in ("rule", "text")]
    rows = (
        [
            join(tag("div", tag("span", numbered(rule), style=_UNBROKEN)), standing_badge(rule)),
            join(tag("div", tag("b", rule.title)), rule.text),
        ]
        for rule in assumed
    )
    return Html(grid(header, rows), say("lookup.assumed", count=len(assumed)))


def _one_or_all(game: str | None) -> str:
    game = Field(game, "game").default("").text()
    return Field(game, "game").choice(game_names()) if game else ""


def numbered(rule: Rule) -> str:
    return say("lookup.number", game=rule.game, number=rule.number)


def games_to_search() -> dict[str, str]:
    return {"": say("lookup.any-game")} | {n: say(f"{n}.about.title") for n in game_names()}


def source_of(rule: Rule) -> Content:
    link = bool(rule.url) and tag("a", rule.url, href=rule.url, target="_blank", rel="noreferrer")
    return [say(f"{rule.game}.source.{rule.source_id}"), " ", link]


class Lookup(Screen):
    cursor: Cursor

    def __init__(self, words: str = "", game: str | None = None) -> None:
        self.words, self.name = Field(words, "words").text(), _one_or_all(game)
        self._show(next(iter(self.found or rules.values())))

    def arguments(self) -> dict[str, Any]:
        return {"words": self.words, "game": self.name}

    @property
    def found(self) -> tuple[Rule, ...]:
        return rules.search(self.words, self.name or None)

    @property
    def game(self) -> Game:
        return self.figure.game.at(self.figure.step(self.cursor.index).move_number)

    def _show(self, rule: Rule) -> None:
        game, index = find_example(rule)
        last = min(index + _STEPS_AROUND, len(game.events) - 1)
        self.rule = rule
        self.figure = Figure(game, max(index - _STEPS_AROUND, 0), last)
        self.cursor = Cursor(self.figure.indexes, index)

    def _show_best(self) -> None:
        if (found := self.found) and found[0] != self.rule:
            self._show(found[0])

    def act_find(self, words: str) -> None:
        self.words = words
        self._show_best()

    def act_game(self, name: str) -> None:
        self.name = _one_or_all(name)
        self._show_best()

    def act_everywhere(self) -> None:
        self.act_game("")

    def act_rule(self, rule: str) -> None:
        self._show(rules[rule])

    def render(self) -> Content:
        found = self.found
        return [
            bar(
                entry(
                    say("lookup.find"),
                    "find",
                    self.words,
                    "search",
                    data_eager=True,
                    placeholder=say("lookup.hint"),
                ),
                select(say("lookup.game"), "game", games_to_search(), self.name),
                tag("span", self._count()),
            ),
            self._better_elsewhere(),
            tag(
                "div",
                tag("div", map(self._choice, found), class_="bg-found"),
                tag("div", bool(found) and [self._card(), self._see_also()], class_="bg-rule"),
                class_="bg-lookup",
            ),
            bool(found) and self._example(),
        ]

    def _better_elsewhere(self) -> Content:
        """A question about one game may be typed while the other is chosen."""
        best = rules.search(self.words)[:_CONTENDERS] if self.name and self.words.strip() else ()
        if not best or any(rule.game == self.name for rule in best):
            return None
        words = say("search.better-elsewhere", game=best[0].game, title=best[0].title)
        return bar(button(words, "everywhere"))

    def _count(self) -> str:
        count = len(self.found)
        return say("lookup.found", count=count) if count else say("lookup.none")

    def _choice(self, rule: Rule) -> Markup:
        words = [tag("small", numbered(rule)), " ", rule.title]
        return button(words, f"rule {rule.id}", aria_pressed=str(rule == self.rule).lower())

    def _card(self) -> Content:
        return [
            tag("p", rule_line(self.rule), style="font-size:1.1em"),
            tag("p", tag("b", say("lookup.source")), " ", source_of(self.rule)),
        ]

    def _see_also(self) -> Content:
        links = [button(rule.title, f"rule {rule.id}") for rule in self.rule.related]
        return bool(links) and bar(tag("b", say("lookup.see-also")), links)

    def _example(self) -> Markup:
        cursor, index = self.cursor, self.cursor.index
        controls = bar(
            cursor.button("back", say("lookup.back")),
            cursor.button("next", say("lookup.next")),
            tag("b", say("lookup.example", number=cursor.number, count=len(cursor.places))),
        )
        return tag(
            "div",
            tag("div", self.figure.html(index), class_="bg-board", data_subject=self.rule.id),
            tag(
                "div",
                tag("div", caption(self.figure.step(index)), class_="bg-caption"),
                tag("div", controls, class_="bg-controls"),
                class_="bg-dock",
            ),
            class_="bg-example bg-steps",
        )

    def still(self) -> Content:
        if not self.found:
            return self._count()
        picture = self.figure.still(self.cursor.index)
        return join(self._card(), caption(self.figure.step(self.cursor.index)), picture)

    def announcement(self) -> str:
        if not self.found:
            return self._count()
        return f"{self.rule.cite()}. {self.figure.step(self.cursor.index).text}"

    summary = announcement
