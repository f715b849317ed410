"""Every rule by id, with its text, its standing and its source."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct

from boardgames.core.language import say
from boardgames.core.paths import read_data
from boardgames.core.ruleset import game_names

Standing = Literal["write-up", "other", "ruling", "stand-in"]


class Rule(Struct, frozen=True):
    """One statement with one standing. A numbered rule's finer points share its number."""

    id: str
    number: int
    standing: Standing
    source_id: str
    url: str

    @property
    def game(self) -> str:
        return self.id.partition(".")[0]

    @property
    def title(self) -> str:
        return say(f"{self.id}.title")

    @property
    def text(self) -> str:
        return say(f"{self.id}.text")

    @property
    def source(self) -> str:
        return f"{say(f'{self.game}.source.{self.source_id}')} {self.url}".strip()

    @property
    def is_assumed(self) -> bool:
        """Whether this project chose it, for want of a source."""
        return self.standing in ("ruling", "stand-in")

    @property
    def related(self) -> tuple["Rule", ...]:
        """The other statements under the same number."""
        return tuple(
            rule
            for rule in rules.values()
            if (rule.game, rule.number) == (self.game, self.number) and rule != self
        )

    def cite(self, language: str | None = None) -> str:
        """Such as "Rule 6: Offer", with the standing when it is not a sourced rule."""
        key = "common.cite.assumed" if self.is_assumed else "common.cite.sourced"
        title = say(f"{self.id}.title", language)
        return say(key, language, number=self.number, title=title, standing=self.standing)

    def __repr__(self) -> str:
        return f"{self.cite()}. {self.text}"

    def _repr_html_(self) -> str:
        from boardgames.draw.rules import rule_card

        return rule_card(self)


class Rulebook(Mapping[str, Rule]):
    @cached_property
    def _rules(self) -> dict[str, Rule]:
        return {rule.id: rule for game in game_names() for rule in _read_rules(game)}

    def __getitem__(self, rule_id: str) -> Rule:
        return self._rules[rule_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def __repr__(self) -> str:
        return f"<{len(self)} rules of {', '.join(game_names())}>"

    def search(self, words: str) -> tuple[Rule, ...]:
        """The rules that mention every word, those with a word in their title first."""
        wanted = words.casefold().split()

        def mentions_all(rule: Rule) -> bool:
            wording = f"{rule.id} {rule.cite()} {rule.text}".casefold()
            return all(word in wording for word in wanted)

        def title_misses(rule: Rule) -> int:
            return sum(word not in rule.title.casefold() for word in wanted)

        return tuple(sorted(filter(mentions_all, self.values()), key=title_misses))


def _read_rules(game: str) -> Iterator[Rule]:
    data: dict[str, Any] = read_data(game, "rules.toml")
    for name, entry in data["rules"].items():
        standing = entry.get("standing", "write-up")
        source = entry.get("source", standing)
        url = data["sources"].get(source, "")
        yield Rule(f"{game}.{name}", entry["number"], standing, source, url)


rules = Rulebook()
