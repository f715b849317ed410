"""The rules that one game is played by, and how they differ from the printed ones."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from boardgames.core.fields import Field
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.parameters import Counts, Parameter
from boardgames.core.rule import Rule
from boardgames.core.rulebook import rules
from boardgames.core.ruleset import Ruleset, find_ruleset


class Change(Struct, frozen=True):
    parameter: Parameter
    value: Any
    printed: Any

    @property
    def text(self) -> str:
        """Such as "Fee for each card: 4 (printed: 2)"."""
        each, values = self.parameter, (self.value, self.printed)
        if each.is_in_format_1:  # What it replaces may be our ruling, and so not printed.
            return each.label
        if isinstance(each, Counts):
            names = [name for name, count in self.value.items() if count != self.printed[name]]
            values = ({n: self.value[n] for n in names}, {n: self.printed[n] for n in names})
        value, printed = map(each.show, values)
        return say("common.house.change", label=each.label, value=value, printed=printed)

    def __hash__(self) -> int:
        return hash(self.text)


class Variant(Struct, frozen=True):
    ruleset: Ruleset
    players: int
    values: dict[str, Any]
    """Every parameter's value in force, by key."""

    @classmethod
    def read(cls, game: str, players: int, changes: Mapping[str, Any] | None) -> "Variant":
        """From `rules=`, where there is no game to ask."""
        ruleset, names = find_ruleset(game), tuple(map(str, range(players)))
        given = ruleset.read_rules(Field(changes, "rules"), names)
        values = {p.key: given.get(p.key, p.printed(players)) for p in ruleset.parameters}
        return cls(ruleset, players, values)

    @property
    def changes(self) -> tuple[Change, ...]:
        """The house rules. A way to play that the sources give, such as Neutral, is not one."""
        return tuple(
            Change(each, value, printed)
            for each in self.ruleset.parameters
            if (value := self.values[each.key]) != (printed := each.printed(self.players))
            and (not each.is_in_format_1 or rules[each.rule].source_id == "house")
        )

    @property
    def text(self) -> str:
        """The mark of a changed game, in one line. Empty under the printed rules."""
        changes = say("common.house.between").join(change.text for change in self.changes)
        return changes and say("common.house.line", changes=changes)

    def rule(self, rule_id: str) -> Rule:
        """The rule as it is played here. A changed one says what the printed game has."""
        own = (change for change in self.changes if rule_id in change.parameter.rules)
        if changes := tuple(change for change in own if not change.parameter.is_in_format_1):
            return replace(
                rules[rule_id], standing="house", source_id="house", url="", changes=changes
            )
        return rules[rule_id]

    def describe(self, move: str) -> str:
        """Such as "Offer the 9", for a move spelled as `legal_moves` spells it."""
        return self.ruleset.describe(Move(move), **self.values)

    def __hash__(self) -> int:
        return hash(repr(self.values))

    def __repr__(self) -> str:
        return f"<{self.ruleset.name}: {self.text or say('common.house.none')}>"
