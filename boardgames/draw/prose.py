"""A sentence that shares the picture's signs: names in their colours, and cards with icons."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from markupsafe import Markup

from boardgames.core.language import Role, display_name, get_language
from boardgames.core.spec import find_spec
from boardgames.core.table import Table
from boardgames.draw import theme
from boardgames.draw.html import Content, join, tag
from boardgames.draw.layout import remembered

_ICON = "height:1.25em;width:auto;vertical-align:-.3em;margin:0 .15em 0 0;display:inline"


def mark_up(text: str, table: Table) -> Markup:
    return mark_up_names(text, table.ruleset.name, table.state.players)


def mark_up_names(text: str, game: str, players: Sequence[str] = ()) -> Markup:
    """`players` go by seat. The words are unchanged, and the styles are all inline."""
    return _mark_up(text, game, *players)


@remembered
def _mark_up(text: str, game: str, *players: str) -> Markup:
    colours = tuple(zip(map(display_name, players), seat_colours(players), strict=True))
    return join(_marked(text, game, colours))


def seat_colours(players: Sequence[str]) -> list[str]:
    return [theme.NEUTRAL if isinstance(p, Role) else theme.SEATS[n] for n, p in enumerate(players)]


def _marked(text: str, game: str, colours: tuple[tuple[str, str], ...]) -> Iterator[Content]:
    pattern, end, seen = _pattern(game, colours, get_language()), 0, set()
    for found in pattern.finditer(text):
        yield text[end : found.start()]
        words, end, card = found[0], found.end(), str(found.lastgroup)[1:]
        if not card:
            look = "color:#fff;font-weight:600;border-radius:.6em;padding:0 .35em"
            look += ";print-color-adjust:exact"
            yield tag("span", words, style=f"background-color:{dict(colours)[words]};{look}")
        elif card in seen:  # One icon is a help, and a row of them a clutter.
            yield words
        else:
            yield tag("span", _icon(game, card), words, style="white-space:nowrap")
        seen.add(card)
    yield text[end:]


@lru_cache(maxsize=64)
def _pattern(game: str, colours: tuple[tuple[str, str], ...], language: str) -> re.Pattern[str]:
    """A name that is only a number, or one letter, cannot be told from the words round it."""
    names = [n for n, _ in colours if any(map(str.isalpha, n)) and len(n.encode()) > 1]
    named = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    groups = {"": named, **find_spec(game).art().mentions()}
    options = "|".join(f"(?P<_{name}>{words})" for name, words in groups.items())
    return re.compile(f"(?<![A-Za-z0-9À-ž])(?:{options})(?![A-Za-z0-9À-ž])")


@lru_cache(maxsize=64)
def _icon(game: str, card: str) -> Content:
    icon = find_spec(game).art().icon
    return icon and icon(card).img(_ICON)
