"""What "Guess first" asks about the next step of any game."""

from random import Random

from boardgames.analysis.game_bots import bots_of
from boardgames.core.ask import Choice
from boardgames.core.language import display_name, say
from boardgames.core.table import Step
from boardgames.draw.figure import Figure
from boardgames.screens.parts.question import Question

_MOST_MOVES = 4


def guess_after(figure: Figure, index: int) -> Question | None:
    """None if there is nothing worth guessing, or if the choices would show a hidden hand."""
    if index + 1 not in figure.indexes:
        return None
    if figure.awaits_move(index):
        return _which_move(figure, index)
    following = figure.step(index + 1)
    fact = figure.close_ups and figure.close_ups.guesses.get(following.event.key)
    return _which_value(following, fact) if fact else None


def _which_move(figure: Figure, index: int) -> Question | None:
    game, table = figure.game, figure.step(index).table
    who, played = table.to_move, figure.move_after(index)
    if figure.viewer not in (None, who):
        return None
    others = [move for move in bots_of(game.name).candidates(table.state) if move != played]
    if not others:
        return None
    moves = sorted([played, *Random(index).sample(others, min(len(others), _MOST_MOVES - 1))])
    labels = {move: game.variant.describe(move) for move in moves}
    choices = [
        Choice(
            label,
            right=move == played,
            reason=""
            if move == played
            else say("stepper.guess.other", who=who, move=label, played=labels[played]),
        )
        for move, label in labels.items()
    ]
    return Question(say("stepper.guess.move", who=who), choices, table)


def _which_value(step: Step, fact: str) -> Question:
    value = step.event.facts[fact]
    if isinstance(value, int):
        near = sorted({value // 2, value * 2, value + 1, value + 2, max(value - 1, 0)} - {value})
        values = sorted([value, *Random(step.move_number + value).sample(near, 2)])
        sides = {n: "high" if n > value else "low" for n in values if n != value}
        reasons = {
            str(n): say(f"stepper.guess.{sides[n]}", value=n) if n in sides else "" for n in values
        }
    else:
        names = step.table.state.players
        right = value if isinstance(value, list) else [value]
        reasons = {
            display_name(name): "" if name in right else say("stepper.guess.not-them", who=name)
            for name in names
        }
    choices = [Choice(label, right=not reason, reason=reason) for label, reason in reasons.items()]
    return Question(say(f"{step.event.key}-guess", **step.event.facts), choices, step.table)
