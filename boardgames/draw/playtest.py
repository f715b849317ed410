"""A playtest as one chart: for each measure, a bar for each variant beside the first."""

from collections.abc import Iterator, Sequence
from math import isfinite

from boardgames.analysis.playtest.measures import FIRST_SEAT, SHARES
from boardgames.analysis.playtest.result import Playtest
from boardgames.analysis.statistics.intervals import Estimate
from boardgames.core.language import say
from boardgames.draw.charts import ChartPicture, chart_picture
from boardgames.draw.estimates import LINE, TEXT, WIDTH, Bars, figures, heading, in_words
from boardgames.draw.svg import text_width

_LONGEST_NAME, _FIGURE = 160, 70


def draw_playtest(found: Playtest, measures: Sequence[str]) -> ChartPicture:
    """Each measure has its own scale, from 0. The dashed line is the first variant's value."""
    first, *later = found.variants
    left = min(max(text_width(name, TEXT) for name in found.variants), _LONGEST_NAME) + 6
    bars, y = Bars(), 8
    for measure in measures:
        y += bars.write(_label(found, measure), 0, y, WIDTH, "heading") + 4
        played = {name: own[measure] for name, own in found.values.items() if own[measure].n}
        most = max((e.high if isfinite(e.high) else e.value for e in played.values()), default=0)
        unit = (WIDTH - _FIGURE - left) / max(most, 0.5)  # A rare thing should look rare.
        for name, value in played.items():
            arrow = _arrow(found.changes[name][measure]) if name != first else ""
            middle, low, high = (left + unit * end for end in (value.value, value.low, value.high))
            mark = left + unit * played.get(first, value).value
            bars.bar(Estimate(middle, low, high, value.n), y, mark, bool(arrow), start=left)
            figure = figures(value, measure in SHARES)["value"]
            bars.write(arrow + figure, WIDTH, y, WIDTH, "figure" if arrow else "note")
            y += bars.write(name, 0, y, left) + 4
        y += 10
    for note in _notes(found):
        y += bars.write(note, 0, y, WIDTH * 1.08, "footnote")
    title = heading(*_titles(found), *[say("playtest.key", first=first)] * bool(later))
    chart = bars.chart(title, y - LINE, axis=None, scale={"domain": [0, WIDTH], "nice": False})
    return chart_picture(chart, describe_playtest(found, measures))


def describe_playtest(found: Playtest, measures: Sequence[str]) -> str:
    def figure(name: str, measure: str) -> str:
        words = in_words(found.values[name][measure], measure in SHARES)
        if name in found.changes and (change := found.changes[name][measure]).n:
            words = say("playtest.changed", words=words, change=in_words(change, measure in SHARES))
        return say("playtest.figure", variant=name, words=words)

    lines = (
        say("playtest.line", measure=_label(found, measure), figures="; ".join(said))
        for measure in measures
        if (said := [figure(name, measure) for name, own in found.values.items() if own[measure].n])
    )
    return "\n".join([*_titles(found), *lines, *_notes(found)])


def _label(found: Playtest, measure: str) -> str:
    return say(f"playtest.measure.{measure.replace(' ', '-')}", fair=1 / found.first.players)


def _arrow(change: Estimate) -> str:
    return "▲ " if change.low > 0 else "▼ " if change.high < 0 else ""


def _titles(found: Playtest) -> tuple[str, str]:
    played = found.games.dropna(subset=[FIRST_SEAT])["variant"].tolist()
    return (
        say("playtest.title", game=found.first.ruleset.name, players=found.first.players),
        say("playtest.evidence", bots=found.bots, games=min(map(played.count, found.variants))),
    )


def _notes(found: Playtest) -> Iterator[str]:
    changed = {name: each.changes for name, each in found.variants.items() if each.changes}
    for name, changes in changed.items():
        yield say("playtest.rules", variant=name, changes=[change.text for change in changes])
    if changed and "expert" in found.bots:
        yield say("playtest.untrained")
