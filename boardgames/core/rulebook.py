"""Every game's rules, by id."""

from collections.abc import Iterator, Mapping

from boardgames.core.errors import InputError
from boardgames.core.fields import Field, closest, quote
from boardgames.core.rule import Rule, rules_of
from boardgames.core.ruleset import game_names

__all__ = ["Rule", "rules"]


class UnknownRule(InputError, KeyError):
    """A `KeyError` too, as a mapping must raise."""


class Rulebook(Mapping[str, Rule]):
    def __getitem__(self, rule_id: str) -> Rule:
        game = str(rule_id).partition(".")[0]
        if isinstance(rule_id, str) and game in game_names() and rule_id in rules_of(game):
            return rules_of(game)[rule_id]
        if guess := closest(str(rule_id), self):
            raise UnknownRule("input.did-you-mean", value=quote(rule_id), guess=quote(guess))
        raise UnknownRule("input.no-such-rule", value=quote(rule_id), example=next(iter(self)))

    def __iter__(self) -> Iterator[str]:
        return (rule_id for game in game_names() for rule_id in rules_of(game))

    def __len__(self) -> int:
        return sum(len(rules_of(game)) for game in game_names())

    def __repr__(self) -> str:
        return f"<{len(self)} rules of {', '.join(game_names())}>"

    def search(self, words: str, game: str | None = None) -> tuple[Rule, ...]:
        """The rules that bear on a question in any language, best first. All, if it is blank."""
        from boardgames.core.rule_index import index_of  # Not for those who only play.

        name = "" if game is None else Field(game, "game").choice(game_names())
        ranked = index_of(game_names()).rank(Field(words, "words").text(), name)
        return tuple(self[rule_id] for rule_id in ranked)


rules = Rulebook()
