"""A scored sheet, styled inline so that it shows in a notebook that is not yet trusted."""

from collections.abc import Callable, Iterable
from functools import partial

from markupsafe import Markup

from boardgames.core.events import Event
from boardgames.core.language import any_games_key, display_name, say
from boardgames.core.variant import Variant
from boardgames.draw import theme
from boardgames.draw.html import Content, tag
from boardgames.draw.numbers import signed
from boardgames.sheets.result import Part, Result

_PAPER = (
    f"background-color:{theme.PAPER};color:{theme.INK};border-radius:12px;padding:.7em 1em;"
    "max-width:720px;box-sizing:border-box;font-size:15px;line-height:1.35;overflow-wrap:break-word"
)
_CELL = (
    f"padding:.15em .5em;color:{theme.INK};border-bottom:1px solid {theme.LINE};"
    "text-align:center;vertical-align:middle;white-space:normal;max-width:none"
)
_BAND = f"background-color:{theme.INK};color:{theme.WHITE};padding:.35em .3em"
_BEST = "#fff5d6"


def result_html(result: Result) -> Markup:
    """The winner and where each score comes from, with the working folded below."""
    variant = result.variant
    sentence = partial(_sentence, variant, set())
    verdict = [sentence(event) for event in result.verdict]
    summary = tag("summary", say("common.working"), style="cursor:pointer;padding:.3em 0")
    return tag(
        "div",
        tag("div", verdict, style="font-size:1.15em;font-weight:bold"),
        variant.text and _banner(variant.text),
        (_banner(tag("b", say("sheet.result.check")), " ", text) for text in result.warnings),
        scrolling(_ledger(result)),
        tag("details", summary, (_working(part, sentence) for part in result.parts if part.events)),
        style=_PAPER,
    )


def scrolling(table: Markup) -> Markup:
    """On a narrow screen a table scrolls sideways, rather than break inside its words."""
    return tag("div", table, style="overflow-x:auto;overflow-wrap:normal;word-break:keep-all")


def _banner(*words: Content) -> Markup:
    style = f"background-color:{theme.GLOW};border-radius:6px;padding:.25em .6em;margin:.4em 0"
    return tag("div", words, style=style)


def _sentence(variant: Variant, cited: set[str], event: Event) -> Markup:
    """A sourced or changed rule is named where it first applies; a ruling, wherever it does."""
    rule = variant.rule(event.rule)
    style = f"color:{theme.MUTED};font-size:13px;font-weight:normal;display:inline-block"
    if rule.is_assumed:
        style += f";background-color:{theme.GLOW};border-radius:1em;padding:0 .5em"
    is_news = (rule.is_assumed and not rule.changes) or rule.id not in cited
    cited.add(rule.id)
    citation = is_news and tag("span", rule.cite(), title=rule.text, style=style)
    return tag("div", event.text, " ", citation, style="margin:.15em 0")


def _working(part: Part, sentence: Callable[[Event], Markup]) -> Markup:
    return tag(
        "div",
        tag("b", part.name or part.title(), style="width:7em;flex:none;margin:.15em .6em 0 0"),
        tag(
            "div",
            map(sentence, part.events),
            style="flex:1 1 16em;min-width:0",
        ),
        style=f"display:flex;flex-wrap:wrap;border-bottom:1px solid {theme.LINE};padding:.25em 0",
    )


def _ledger(result: Result) -> Markup:
    """A score pad: a column for each player, so that long names and many districts both fit."""
    names, (opening, *later) = list(result.scores), result.parts

    def row(title: Content, cells: Iterable[Markup]) -> Markup:
        heading = tag("th", title, scope="row", style=f"{_CELL};text-align:left;font-weight:normal")
        return tag("tr", heading, cells, style=f"background-color:{theme.WHITE}")

    def player(name: str) -> Markup:
        style = f"{_CELL};{_BAND};width:{68 // len(names)}%"
        return tag("th", display_name(name), scope="col", style=style)

    def total(name: str) -> Markup:
        has_won = name in result.winners
        mark = has_won and [" ", tag("small", say("sheet.result.winner"))]
        style = (
            f"{_CELL};font-size:1.2em;padding:.3em" + f";background-color:{theme.GOLD}" * has_won
        )
        return tag("td", tag("b", signed(result.scores[name])), mark, style=style)

    return tag(
        "table",
        tag("thead", tag("tr", tag("td", style=f"{_CELL};{_BAND}"), map(player, names))),
        tag(
            "tbody",
            row(opening.title(), (tag("td", signed(opening.gains[n]), style=_CELL) for n in names)),
            (row(_heading(part), (_gain(part, name) for name in names)) for part in later),
            row(tag("b", say("sheet.result.total")), map(total, names)),
        ),
        aria_label=say("sheet.result.caption", game=result.game),
        style="border-collapse:collapse;table-layout:auto;font-size:1em;width:100%;margin:.5em 0",
    )


def _heading(part: Part) -> Content:
    """With what the game says of such a part, such as a district's worth."""
    key = any_games_key(f"sheet.part.{part.kind}-detail")
    style = f"color:{theme.MUTED};white-space:nowrap"
    return part.title(), " ", key and tag("small", say(key, **part.events[0].facts), style=style)


def _gain(part: Part, name: str) -> Markup:
    """Whoever gains most from a part stands out."""
    gain = part.gains.get(name, 0)
    if 0 < gain == max(part.gains.values(), default=0):
        return tag("td", tag("b", signed(gain, "+")), style=f"{_CELL};background-color:{_BEST}")
    return tag("td", signed(gain, "+") if gain else "·", style=_CELL)
