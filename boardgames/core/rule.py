"""A rule: its text, its standing and its source."""

from functools import cache
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from boardgames.core.language import ENGLISH, catalogue, say
from boardgames.core.paths import read_data

if TYPE_CHECKING:
    from boardgames.core.variant import Change

Standing = Literal["write-up", "other", "ruling", "stand-in", "house"]


class Rule(Struct, frozen=True):
    """One statement with one standing. A numbered rule's finer points share its number."""

    id: str
    number: int
    standing: Standing
    source_id: str
    url: str
    changes: "tuple[Change, ...]" = ()
    """The house rules that alter it, if it comes from a game's `variant`."""

    @property
    def game(self) -> str:
        return self.id.partition(".")[0]

    @property
    def title(self) -> str:
        return say(f"{self.id}.title")

    @property
    def text(self) -> str:
        if not self.changes:
            return say(f"{self.id}.text")
        # Where another number is not enough, the catalogue has other words.
        key = "changed" if f"{self.id}.changed" in catalogue(ENGLISH) else "text"
        words = say(f"{self.id}.{key}", **{c.parameter.key: c.value for c in self.changes})
        return say("common.house.rule", text=words, changes=[c.text for c in self.changes])

    @property
    def source(self) -> str:
        return f"{say(f'{self.game}.source.{self.source_id}')} {self.url}".strip()

    @property
    def is_assumed(self) -> bool:
        """Whether this project chose it, for want of a source, or the players did."""
        return self.standing in ("ruling", "stand-in", "house")

    @property
    def related(self) -> tuple["Rule", ...]:
        """The other statements under the same number."""
        others = (rule for rule in rules_of(self.game).values() if rule.id != self.id)
        return tuple(rule for rule in others if rule.number == self.number)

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


@cache
def rules_of(game: str) -> dict[str, Rule]:
    """By id, from the game's `rules.toml`."""
    data, found = read_data(game, "rules.toml"), {}
    for name, entry in data["rules"].items():
        standing = entry.get("standing", "write-up")
        source = entry.get("source", standing)
        url = data["sources"].get(source, "")
        found[f"{game}.{name}"] = Rule(f"{game}.{name}", entry["number"], standing, source, url)
    return found


def cite(rule_id: str, language: str | None = None) -> str:
    return rules_of(rule_id.partition(".")[0])[rule_id].cite(language)
