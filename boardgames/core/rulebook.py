"""Every game's rules, by id."""

from collections.abc import Iterator, Mapping

from boardgames.core.rule import Rule, rules_of
from boardgames.core.ruleset import game_names

__all__ = ["Rule", "rules"]


class Rulebook(Mapping[str, Rule]):
    def __getitem__(self, rule_id: str) -> Rule:
        game = str(rule_id).partition(".")[0]
        return (rules_of(game) if game in game_names() else {})[rule_id]

    def __iter__(self) -> Iterator[str]:
        return (rule_id for game in game_names() for rule_id in rules_of(game))

    def __len__(self) -> int:
        return sum(len(rules_of(game)) for game in game_names())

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


rules = Rulebook()
