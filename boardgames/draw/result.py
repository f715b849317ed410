"""A scored sheet, styled inline so that it shows in a notebook that is not yet trusted."""

from markupsafe import Markup

from boardgames.core.events import Event
from boardgames.core.language import display_name, say
from boardgames.core.result import Part, Result
from boardgames.core.rulebook import rules
from boardgames.draw import theme
from boardgames.draw.html import Content, join, tag

_PAPER = (
    f"background-color:{theme.PAPER};color:{theme.INK};border-radius:12px;padding:.7em 1em;"
    "max-width:1000px;box-sizing:border-box;font-size:15px;line-height:1.35;overflow-wrap:anywhere"
)
_CELL = f"padding:.3em .55em;color:{theme.INK};max-width:none;vertical-align:middle"


def result_html(result: Result) -> Markup:
    """The winner, where each score comes from, and the working behind it."""
    cited: set[str] = set()
    verdict = (_sentence(event, cited) for event in result.verdict)
    return tag(
        "div",
        tag("div", verdict, style="font-size:1.15em;font-weight:bold"),
        map(_warning, result.warnings),
        tag("div", _ledger(result), style="overflow-x:auto"),
        (_working(part, cited) for part in result.parts if part.events),
        style=_PAPER,
    )


def _warning(text: str) -> Markup:
    style = f"background-color:{theme.GLOW};border-radius:6px;padding:.25em .6em;margin:.4em 0"
    return tag("div", tag("b", say("sheet.result.check")), " ", text, style=style)


def _sentence(event: Event, cited: set[str]) -> Markup:
    """A sourced rule is named where it first applies; a ruling, wherever it does."""
    rule = rules[event.rule]
    style = f"color:{theme.MUTED};font-size:13px;font-weight:normal;display:inline-block"
    if rule.is_assumed:
        style += f";background-color:{theme.GLOW};border-radius:1em;padding:0 .5em"
    is_news = rule.is_assumed or rule.id not in cited
    cited.add(rule.id)
    citation = is_news and tag("span", rule.cite(), title=rule.text, style=style)
    return tag("div", event.text, " ", citation, style="margin:.15em 0")


def _working(part: Part, cited: set[str]) -> Markup:
    return tag(
        "div",
        tag("b", part.name or part.title(), style="width:6em;flex:none;margin:.15em .6em 0 0"),
        tag("div", (_sentence(event, cited) for event in part.events)),
        style=f"display:flex;border-bottom:1px solid {theme.LINE};padding:.25em 0",
    )


def _ledger(result: Result) -> Markup:
    def row(cells: Content, paper: str) -> Markup:
        return tag("tr", cells, style=f"background-color:{paper}")

    titles = (part.title() for part in result.parts)
    header = [
        _cell("th", say("sheet.result.player"), "left", scope="col"),
        *(_cell("th", title, "right", scope="col") for title in titles),
        _cell("th", say("sheet.result.total"), "left", scope="col"),
    ]
    # The winner first: a tie-break may put them above an equal score.
    ranked = sorted(result.scores, key=lambda n: (n not in result.winners, -result.scores[n]))
    return tag(
        "table",
        tag("thead", row(header, theme.PAPER)),
        tag("tbody", (row(_account(result, name), theme.WHITE) for name in ranked)),
        aria_label=say("sheet.result.caption", game=result.game),
        style="border-collapse:collapse;table-layout:auto;font-size:1em;width:100%;margin:.5em 0",
    )


def _account(result: Result, name: str) -> Content:
    opening, *gains = (part.gains.get(name, 0) for part in result.parts)
    score, best = result.scores[name], max(1, *result.scores.values())
    colour = theme.GOLD_EDGE if name in result.winners else theme.LINE
    bar = f"width:{max(score, 0) / best * 5:.2f}em;height:.8em;background-color:{colour}"
    total = join(
        tag("b", _figure(score), style="display:inline-block;min-width:1.9em"),
        tag("span", style=f"display:inline-block;border-radius:2px;{bar}"),
        name in result.winners and tag("b", " ", say("sheet.result.winner")),
    )
    return [
        _cell("th", display_name(name), "left", scope="row"),
        _cell("td", _figure(opening), "right"),
        *(_cell("td", _figure(gain, "+") if gain else "·", "right") for gain in gains),
        _cell("td", total, "left"),
    ]


def _figure(number: int, sign: str = "") -> str:
    return format(number, sign).replace("-", "−")


def _cell(kind: str, content: Content, align: str, scope: str | None = None) -> Markup:
    wrapping = "normal;overflow-wrap:break-word" if kind == "th" else "nowrap"
    style = (
        f"{_CELL};text-align:{align};border-bottom:1px solid {theme.LINE};white-space:{wrapping}"
    )
    return tag(kind, content, style=style, scope=scope)
