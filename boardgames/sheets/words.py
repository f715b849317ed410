"""The many ways in which people write a heading, in every language."""

import re
from collections.abc import Collection, Iterator
from functools import cache

from boardgames.core import limits
from boardgames.core.fields import fold
from boardgames.core.language import any_games_key, languages, say

PLAYER = "player"

# Three zeros after the point could as well be thousands.
WHOLE = re.compile(r"'?([+-]?\d{1,18})(?:[.,](?:0{0,2}|0{4,}))?")
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))
_ASIDE = re.compile(r"\([^()]*\)|[:*]")


def plain(text: str) -> str:
    """A heading without what people add to it, as in "Coins (before scoring):"."""
    if not text or len(text) > 2 * limits.NAME_LENGTH:
        return ""
    bare = _ASIDE.sub("", fold(text.translate(INVISIBLE)))
    return match[1] if (match := WHOLE.fullmatch(bare)) else bare


def _wordings(word: str) -> Iterator[list[str]]:
    """The ways to write a word in each language, the proper one first."""
    return (say(_word_key(word), language, n=word).split(", ") for language in languages())


def _word_key(word: str) -> str:
    shared = f"sheet.word.{'number' if word.isdigit() else word}"
    return any_games_key(shared) or shared


@cache
def spellings(word: str) -> Collection[str]:
    """In the catalogues' order."""
    return dict.fromkeys(fold(spelling) for wording in _wordings(word) for spelling in wording)


@cache
def proper_names(word: str) -> Collection[str]:
    return {fold(wording[0]) for wording in _wordings(word)}


def label(word: str) -> str:
    """A column's or a row's proper name in the reader's language."""
    return word if word.isdigit() else say(_word_key(word)).partition(", ")[0]
