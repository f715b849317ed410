"""Every rule on one searchable page, for settling a dispute on a phone."""

from pathlib import Path

import msgspec
from markupsafe import Markup

from boardgames.core import rule_index
from boardgames.core.language import say
from boardgames.core.rulebook import Rule, rules
from boardgames.core.ruleset import game_names
from boardgames.draw.html import join, tag
from boardgames.draw.rules import standing_badge
from boardgames.screens.reference.lookup import games_to_search, numbered, source_of


def rule_page() -> tuple[str, str, Markup]:
    """Its file's stem, its title and its body, in the current language."""
    title = say("rule-page.title")
    body = join(
        tag("style", _beside(".css")),
        tag("h1", title),
        tag("p", say("rule-page.about"), class_="small"),
        _search_bar(),
        tag("p", id="said", role="status", data_none=say("lookup.none")),
        tag("div", map(_card, rules.values()), id="rules"),
        tag("script", _index(), type="application/json", id="index"),
        tag("script", _beside(".js"), type="module"),
    )
    return "rules", title, body


def _beside(suffix: str) -> Markup:
    return Markup(Path(__file__).with_suffix(suffix).read_text(encoding="utf-8"))


def _search_bar() -> Markup:
    options = (tag("option", title, value=name) for name, title in games_to_search().items())
    words = {"placeholder": say("lookup.hint"), "aria_label": say("lookup.find")}
    return tag(
        "div",
        tag("input", type="search", id="question", autocomplete="off", **words),
        tag("select", options, id="game", aria_label=say("rule-page.game")),
        role="search",
    )


def _card(rule: Rule) -> Markup:
    return tag(
        "article",
        tag("h2", rule.title),
        tag("div", tag("a", numbered(rule), href=f"#{rule.id}"), " ", standing_badge(rule)),
        tag("p", rule.text),
        tag("details", tag("summary", say("rule-page.source")), source_of(rule)),
        id=rule.id,
    )


def _index() -> Markup:
    data = {"index": rule_index.index_of(game_names()), "limits": rule_index.LIMITS}
    return Markup(msgspec.json.encode(data).decode("utf-8").replace("<", "\\u003c"))
