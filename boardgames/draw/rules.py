"""A rule as the reader sees it: a ruling or a stand-in always wears a badge."""

from markupsafe import Markup

from boardgames.core.language import say
from boardgames.core.rulebook import Rule
from boardgames.draw import theme
from boardgames.draw.html import join, tag


def standing_badge(rule: Rule) -> Markup:
    if not rule.is_assumed:
        return Markup()
    return tag(
        "span",
        say(f"common.standing.{rule.standing}"),
        title=rule.source,
        style=f"background-color:{theme.GLOW};color:{theme.INK};border-radius:1em;"
        "padding:.05em .6em;font-size:.9em;white-space:nowrap",
    )


def rule_line(rule: Rule) -> Markup:
    """Number, title, standing and text, run in as one paragraph's content."""
    heading = say("common.cite.sourced", number=rule.number, title=rule.title)
    return join(tag("b", heading), " ", standing_badge(rule), " ", rule.text)


def rule_card(*rules: Rule) -> Markup:
    return tag(
        "div",
        (tag("p", rule_line(rule), style="margin:.35em 0") for rule in rules),
        style=f"border-left:4px solid {theme.GOLD};padding:.1em .8em;max-width:60em",
    )
