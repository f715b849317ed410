"""A scenario's `[ask]`: where its question is put, and the choices that a reader has."""

from typing import Any

from msgspec import Struct, to_builtins

from boardgames.core.fields import Field

MOST_CHOICES = 8
ANSWERS: dict[str, Any] = {"answer": "", "ask": None}
"""What a set-up says of its own position, and what stands for each when it is left out."""


class Choice(Struct, frozen=True, omit_defaults=True):
    """With `moves` it is played out on a branch. Without, it predicts the game's own line."""

    label: str = ""
    """Left out, it is the first move in words."""
    moves: tuple[str, ...] = ()
    right: bool = False
    reason: str = ""
    """Left out, it is the engine's refusal, or else the scenario's answer."""


class Ask(Struct, frozen=True, omit_defaults=True):
    """`at` and `until` name steps as a stepper does."""

    choices: tuple[Choice, ...]
    at: int | str = "before move 1"
    until: str = ""
    """The last step played out. Left out, that is the last of the turn or stage."""
    viewer: str = ""
    """Whose eyes the reader looks through. Left out, all hands are open."""
    show: tuple[str, ...] = ()
    """Parts of the table to show besides those that the steps are about."""

    @classmethod
    def read(cls, ask: Field, players: tuple[str, ...]) -> "Ask":
        fields = ask.table(cls.__struct_fields__)
        choices = tuple(map(_read_choice, fields["choices"].items()))
        if not 2 <= len(choices) <= MOST_CHOICES or not any(each.right for each in choices):
            raise fields["choices"].error("input.bad-choices", limit=MOST_CHOICES)
        at = fields["at"].default("before move 1")
        return cls(
            choices,
            at.text() if isinstance(at.value, str) else at.integer(),
            fields["until"].default("").text(),
            fields["viewer"].choice(players) if fields["viewer"].given else "",
            _texts(fields["show"]),
        )

    def to_dict(self) -> dict[str, Any]:
        return dict(to_builtins(self))


def _read_choice(choice: Field) -> Choice:
    fields = choice.table(Choice.__struct_fields__)
    moves = _texts(fields["moves"])
    label = fields["label"].default("" if moves else None).text()
    if not (moves or label.strip()):
        raise fields["label"].error("stepper.blank-choice")
    return Choice(
        label, moves, fields["right"].default(False).flag(), fields["reason"].default("").text()
    )


def _texts(field: Field) -> tuple[str, ...]:
    """One text, or a list of them."""
    if isinstance(field.value, str):
        return (field.value,)
    return tuple(item.text() for item in field.default([]).items())
