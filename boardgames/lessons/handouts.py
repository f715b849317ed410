"""Pages to print: a player aid, and a worksheet with its answer key, for each game."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from markupsafe import Markup

from boardgames.analysis.problems import Problem, deal_problem, topics
from boardgames.core.language import say
from boardgames.core.paths import read_data
from boardgames.core.rulebook import Rule, rules
from boardgames.core.ruleset import game_names
from boardgames.core.spec import find_spec
from boardgames.draw.art import draw_table
from boardgames.draw.html import Content, join, tag
from boardgames.draw.problems import solution
from boardgames.draw.rules import standing_badge

_STYLE = Markup(Path(__file__).with_suffix(".css").read_text(encoding="utf-8"))
_FIRST_SEED = 101
"""Far from the lessons' own, so that a class has not met these problems."""


def handouts() -> Iterator[tuple[str, str, Markup]]:
    """Each page's file stem, title and body, in the current language."""
    for game in game_names():
        problems = [
            deal_problem(game, topic, n) for n, topic in enumerate(topics(game), _FIRST_SEED)
        ]
        bodies = {"aid": _aid(game), "worksheet": _worksheet(problems), "answers": _key(problems)}
        for kind, body in bodies.items():
            title = say(f"handouts.title.{kind}", game=game)
            page = tag("article", tag("h1", title), body, class_=f"{kind} {game}")
            yield f"{game}-{kind}", title, join(tag("style", _STYLE), page)


def _aid(game: str) -> Content:
    def entry(rule: Rule) -> Markup:
        title = tag("b", say("handouts.rule", title=rule.title))
        badge = rule.is_assumed and [" ", standing_badge(rule)]
        return tag("p", title, badge, " ", rule.text, " ", tag("small", f"[{rule.number}]"))

    sections = (
        tag(
            "section",
            tag("h2", say(f"{game}.aid.{heading}")),
            (entry(rules[f"{game}.{name}"]) for name in names),
        )
        for heading, names in read_data(game, "rules.toml")["aid"].items()
    )
    return [
        tag("p", say(f"{game}.about.goal")),
        (cards := find_spec(game).art().cards) and cards().img(style=None),
        tag("div", sections, class_="columns"),
        tag("footer", say("handouts.footer")),
    ]


def _worksheet(problems: Sequence[Problem]) -> Content:
    def answer_space(problem: Problem) -> Content:
        boxes = [tag("span", option.label, class_="option") for option in problem.options]
        return tag("p", boxes or tag("span", say("quiz.your-answer"), class_="blank"))

    items = (
        tag(
            "li",
            tag("p", tag("b", problem.question)),
            draw_table(problem.table).img(style=None),
            answer_space(problem),
        )
        for problem in problems
    )
    return [tag("p", tag("span", say("handouts.name"), class_="blank")), tag("ol", items)]


def _key(problems: Sequence[Problem]) -> Content:
    items = (tag("li", tag("p", problem.question), solution(problem)) for problem in problems)
    return tag("ol", items)
