"""Pages to print: a player aid, and a worksheet with its answer key, for each game."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from markupsafe import Markup

from boardgames.analysis.teaching.problems import deal_problem, topics
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.paths import read_data
from boardgames.core.rulebook import Rule, rules
from boardgames.core.ruleset import game_names
from boardgames.core.spec import find_spec
from boardgames.draw.html import Content, join, tag
from boardgames.draw.problems import on_paper, solution
from boardgames.draw.rules import standing_badge
from boardgames.lessons.recording import recording
from boardgames.screens.asking.outcomes import Outcomes
from boardgames.screens.stepping.steps import exhibit_of

_STYLE = Markup(Path(__file__).with_suffix(".css").read_text(encoding="utf-8"))
_FIRST_SEED = 101
"""Far from the lessons' own, so that a class has not met these problems."""


def handouts() -> Iterator[tuple[str, str, Markup]]:
    """Each page's file stem, title and body, in the current language."""
    for game in game_names():
        problems = one_of_each(game, _FIRST_SEED)
        bodies = {"aid": aid(game), "worksheet": worksheet(problems), "answers": _key(problems)}
        for kind, body in bodies.items():
            yield f"{game}-{kind}", *handout(game, kind, body)


def handout(game: str, kind: str, body: Content) -> tuple[str, Markup]:
    """A page's title, and its body under that title."""
    title = say(f"handouts.title.{kind}", game=game)
    article = tag("article", tag("h1", title), body, class_=f"{kind} {game}")
    return title, join(tag("style", _STYLE), article)


def one_of_each(game: str, first_seed: int) -> list[Game]:
    return [deal_problem(game, topic, n) for n, topic in enumerate(topics(game), first_seed)]


def played_out(problem: Game) -> Outcomes:
    assert problem.setup.ask
    return Outcomes(problem, problem.setup.ask)


def aid(game: str) -> Content:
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
    cards = find_spec(game).art().cards
    return [
        tag("p", say(f"{game}.about.goal")),
        tag("div", cards and cards().for_print().still(), sections, class_="columns"),
        tag("footer", say("handouts.footer")),
    ]


def worksheet(problems: Sequence[Game], name: str = "") -> Content:
    """On a screen each problem takes its answer. On paper, or with no script, it has boxes."""

    def item(problem: Game) -> Markup:
        outcomes = played_out(problem)
        paper = on_paper(problem.setup.question, outcomes.position, outcomes.question.choices)
        return tag("li", recording(exhibit_of(problem)), tag("div", paper, class_="paper"))

    owner = tag("p", tag("b", name)) if name else tag("p", say("handouts.name"), class_="blank")
    return [owner, tag("ol", map(item, problems))]


def _key(problems: Sequence[Game]) -> Content:
    items = (
        tag("li", solution(each.question.prompt, each.question.choices, each.figures))
        for each in map(played_out, problems)
    )
    return tag("ol", items)
