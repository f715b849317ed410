"""Ranking the rules by a question, in a player's own words and in any language.

A text becomes words, the words become meanings, and BM25 weighs the meanings. An index is plain
data, so that an exported page can rank with it too: `lessons/rule_page.js` mirrors `Reader`
and `Index`. The vocabulary is in `data/lang/<language>/search/`.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import log
from typing import Any

from msgspec import Struct
from snowballstemmer.english_stemmer import EnglishStemmer

from boardgames.core.language import ENGLISH, languages, say
from boardgames.core.paths import read_data
from boardgames.core.rule import Rule, rules_of


class Limits(Struct, frozen=True):
    word: str = r"[0-9]+(?:s|st|nd|rd|th)(?![a-z])|[0-9]+|[a-z]+|[\u3400-\u9fff]"
    """Chinese has no spaces, so each of its characters is a word."""
    question: int = 500
    """How many characters are read."""
    start: int = 3
    """The fewest letters of an unfinished word that is completed."""
    slip: int = 6
    """The fewest letters of a mistyped word that is corrected."""
    cut_off: int = 3
    """A rule is dropped if the best one scores this many times as much."""


LIMITS = Limits()

_CLAUSE = re.compile(r"[;；。]|\.\s")
_FIELDS = {"title": 2.5, "asked": 1.0, "text": 0.7, "label": 0.5}
_K1, _B = 3.0, 0.35
_PAIR, _SPELLING = 0.5, 0.5
"""Beside a meaning, the worth of two in a row, and of the very word that was used for it."""
_FIGURE = 0.6
"""The worth of a figure on its own, which in a question is mostly just an example."""
_GAME, _NUMBER = 8.0, 40.0
"""For naming the rule's game, and for citing its number."""
_NAMED_VARIANT, _UNNAMED_VARIANT = 1.6, 0.6


class Reader(Struct, frozen=True):
    stems: dict[str, str]
    """For each form of each known word, shortest first."""
    phrases: dict[str, list[str]]
    """The meanings of stems in a row. An idle word has none."""
    longest: int

    def terms(self, words: Sequence[str]) -> Iterator[str]:
        """Each meaning, each two in a row, and each phrase as it was put."""
        stems = [self.stems.get(word, word) for word in words]
        before: list[str] = []
        while stems:
            runs = (" ".join(stems[:n]) for n in range(min(self.longest, len(stems)), 0, -1))
            phrase = next((run for run in runs if run in self.phrases), stems[0])
            del stems[: phrase.count(" ") + 1]
            if meanings := self.phrases.get(phrase, [phrase]):
                yield from meanings
                yield from (f"{one}+{other}" for one in before for other in meanings)
                yield from [f"={phrase}"] if phrase in self.phrases else ()
                before = meanings

    def known(self, word: str, is_last: bool) -> str:
        """The word or, if it is unknown, the first that it may be the start of or a slip for."""
        if word in self.stems or not word.isalpha():
            return word
        if is_last and len(word) >= LIMITS.start:
            word = next((form for form in self.stems if form.startswith(word)), word)
        if word not in self.stems and len(word) >= LIMITS.slip:
            near = _less_a_letter(word)
            alike = (form for form in self.stems if form[0] == word[0])
            word = next((form for form in alike if near & _less_a_letter(form)), word)
        return word


class Index(Struct, frozen=True):
    reader: Reader
    rules: list[str]
    numbers: dict[str, str]
    """Each rule's game and number, which several may share."""
    weights: dict[str, dict[int, int]]
    """By term, then by a rule's place. Whole numbers, which add up alike in any language."""

    def rank(self, question: str, game: str = "") -> list[str]:
        """The ids of the rules that bear on it, best first. All of them, if it is blank."""
        wanted = [rule for rule in self.rules if not game or rule.startswith(f"{game}.")]
        if not question.strip():
            return wanted
        if question.strip() in wanted:
            return [question.strip()]
        words = _words(question[: LIMITS.question])
        words = [self.reader.known(word, n == len(words)) for n, word in enumerate(words, 1)]
        scores: Counter[str] = Counter()
        for term in set(self.reader.terms(words)):
            for place, weight in self.weights.get(term, {}).items():
                scores[self.rules[place]] += weight
        wanted.sort(key=lambda rule: -scores[rule])
        found = [rule for rule in wanted if scores[rule] * LIMITS.cut_off > scores[wanted[0]]]
        return self.varied(found, scores)

    def varied(self, found: Sequence[str], scores: Mapping[str, int]) -> list[str]:
        """A number's second statement counts 2/3, its third 2/4, and so on, to let others in."""
        seen: Counter[str] = Counter()
        shares = {}
        for rule in found:
            shares[rule] = scores[rule] / (2 + seen[self.numbers[rule]])
            seen[self.numbers[rule]] += 1
        return sorted(found, key=lambda rule: -shares[rule])


def _words(text: str) -> list[str]:
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", text).lower())
    return re.findall(LIMITS.word, plain)


def _less_a_letter(word: str) -> set[str]:
    return {word, *(word[:n] + word[n + 1 :] for n in range(len(word)))}


@cache
def index_of(games: tuple[str, ...]) -> Index:
    rules = [rule for game in games for rule in rules_of(game).values()]
    texts = [list(_texts(rule)) for rule in rules]
    files = [_vocabulary(language, name) for language in languages() for name in ("shared", *games)]
    reader = _reader(files, (text for each in texts for _, text in each))
    weights = _bm25([_counts(reader, each) for each in texts])
    for place, rule in enumerate(rules):
        weights[f"#{rule.game}"][place] = _GAME
        weights[f"#rule+#{rule.number}"][place] = weights[f"#rule+{rule.number}"][place] = _NUMBER
    rounded = {
        term: {n: round(1000 * weight * _share(rules[n], term)) for n, weight in each.items()}
        for term, each in weights.items()
    }
    numbers = {rule.id: f"{rule.game} {rule.number}" for rule in rules}
    return Index(reader, list(numbers), numbers, rounded)


def _share(rule: Rule, term: str) -> float:
    """A variant's rules, such as `<game>.<variant>-cards`, are seldom meant unless it is named."""
    variant = _vocabulary(ENGLISH, rule.game).get("variant")
    if not variant or not rule.id.startswith(f"{rule.game}.{variant}"):
        return 1
    if f"#{variant}" in term:
        return _NAMED_VARIANT
    return 1 if rule.id == f"{rule.game}.{variant}" else _UNNAMED_VARIANT


@cache
def _vocabulary(language: str, name: str) -> dict[str, Any]:
    return read_data("lang", language, "search", f"{name}.toml")


def _texts(rule: Rule) -> Iterator[tuple[str, str]]:
    """All that is said of a rule, each with its field."""
    name = rule.id.partition(".")[2]
    yield "label", name
    for language in languages():
        yield "title", say(f"{rule.id}.title", language)
        yield "text", say(f"{rule.id}.text", language)
        yield "asked", _vocabulary(language, rule.game).get("asked", {}).get(name, "")
        if rule.is_assumed:
            yield "label", say(f"common.standing.{rule.standing}", language)


def _reader(files: Sequence[Mapping[str, Any]], texts: Iterable[str]) -> Reader:
    def listed(key: str) -> list[str]:
        return [word for file in files for word in file.get(key, "").split()]

    same = [
        (name, _words(phrase))
        for file in files
        for name, phrases in file.get("same", {}).items()
        for phrase in phrases.split(", ")
    ]
    ignored = [_words(phrase) for phrase in listed("ignored")]
    known = {word for words in (*map(_words, texts), *(w for _, w in same)) for word in words}
    stems = _stems(filter(str.isascii, known), listed("endings"))
    # An idle word keeps apart from others of its stem, as "right" does from "rights".
    stems |= {word: f"_{word}" for word, *_ in ignored if word.isascii()}
    stems |= {word: word for word in listed("unstemmed")}
    stems |= {pair[0]: pair[1] for pair in listed("simplified")}

    def phrase(words: Iterable[str]) -> str:
        return " ".join(stems.get(word, word) for word in words)

    phrases: dict[str, list[str]] = {phrase(words): [] for words in ignored}
    for name, words in same:
        phrases[phrase(words)] = sorted({*phrases.get(phrase(words), ()), f"#{name}"})
    by_length = dict(sorted(stems.items(), key=lambda item: (len(item[0]), item[0])))
    return Reader(by_length, phrases, max((key.count(" ") + 1 for key in phrases), default=1))


def _stems(words: Iterable[str], endings: Sequence[str]) -> dict[str, str]:
    """Every inflection is stemmed beforehand, since an exported page has no stemmer."""
    stem_of, stems = cache(EnglishStemmer().stemWord), {}
    for word in words:
        stem = stems[word] = stem_of(word)
        if word.isalpha():
            bases = {word, stem, stem[:-1], stem + stem[-1]}
            forms = (base + ending for base in bases for ending in ("", "e", "y", *endings))
            stems |= {form: stem for form in forms if stem_of(form) == stem}
    return stems


def _counts(reader: Reader, texts: Iterable[tuple[str, str]]) -> dict[str, float]:
    counts: dict[str, float] = defaultdict(float)
    for field, text in texts:
        for clause in _CLAUSE.split(text):
            for term in reader.terms(_words(clause)):
                counts[term] += _FIELDS[field]
    return counts


def _worth(term: str) -> float:
    if term.removeprefix("#").isdigit():
        return _FIGURE
    return _PAIR if "+" in term else _SPELLING if term.startswith("=") else 1


def _bm25(documents: Sequence[Mapping[str, float]]) -> dict[str, dict[int, float]]:
    spread = Counter(term for counts in documents for term in counts)
    lengths = [sum(counts.values()) for counts in documents]
    weights: dict[str, dict[int, float]] = defaultdict(dict)
    for place, counts in enumerate(documents):
        damping = _K1 * (1 - _B + _B * lengths[place] * len(lengths) / sum(lengths))
        for term, count in counts.items():
            rarity = log(1 + (len(documents) - spread[term] + 0.5) / (spread[term] + 0.5))
            weights[term][place] = _worth(term) * rarity * count * (_K1 + 1) / (count + damping)
    return weights
