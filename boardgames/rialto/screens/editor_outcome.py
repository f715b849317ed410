"""What the Rialto editor foresees: the stage played with the bids given, and final scoring."""

from contextlib import suppress
from typing import NamedTuple

from boardgames.core.errors import IllegalMove
from boardgames.core.events import Event
from boardgames.core.game import Game
from boardgames.core.language import display_name, say
from boardgames.draw.html import Content, grid, tag
from boardgames.rialto.engine.bids import all_bids, notation
from boardgames.rialto.engine.components import STAGES
from boardgames.rialto.engine.scoring import ranking
from boardgames.rialto.engine.state import Bid, Board, State
from boardgames.screens.editing.edits import EditedPosition


class Trial(NamedTuple):
    strengths: dict[str, int]
    refusals: dict[str, str]
    """Why a player's bid is not legal. They pass instead."""
    result: Event


def given_bid(edited: EditedPosition, seat: int) -> Bid:
    """The bid in the fields. Until a count is edited, it is all that the player can add."""
    stage, board = edited.start.table.state.stage, edited.start.table.state.boards[seat]
    given = edited.values["bids"][stage][seat]
    turned = {
        yellow: tuple(filter(None, given[yellow][: board.unused.count(yellow)]))
        for yellow in ("yellow2", "yellow4")
    }
    hand = list(board.hand)
    for card in (*turned["yellow2"], *turned["yellow4"]):
        with suppress(ValueError):
            hand.remove(card)
    plain = all_bids(stage, Board(hand=tuple(hand))).values()
    most = max(plain, key=lambda bid: bid.strength, default=Bid(stage))
    return Bid(
        stage,
        cards=most.cards if given["cards"] is None else given["cards"],
        jokers=most.jokers if given["jokers"] is None else given["jokers"],
        yellow2=turned["yellow2"],
        yellow3=min(given["yellow3"], board.unused.count("yellow3")),
        yellow4=turned["yellow4"],
    )


def try_stage(edited: EditedPosition) -> Trial | None:
    """Play the given bids through the engine. None outside the stages of bidding."""
    game, refusals = edited.start, {}
    if game.table.state.stage not in STAGES:
        return None
    for _ in game.players:
        state = game.table.state
        try:
            game = game.play(notation(given_bid(edited, state.mover)))
        except IllegalMove as refusal:
            refusals[state.players[state.mover]] = str(refusal)
            game = game.play("pass")
    step = next(step for step in game.last_steps if step.rule == "rialto.bonus")
    state = step.table.state
    strengths = {name: bid.strength for name, bid in zip(state.players, state.bids, strict=True)}
    return Trial(strengths, refusals, step.event)


def outcome(game: Game, edited: EditedPosition) -> Content:
    state = game.table.state
    points = [f"{name} {score}" for name, score in game.scores.items()]
    columns = [say(f"rialto.editor.{column}") for column in ("district", "worth", "pays")]
    return [
        _stage(edited),
        grid(columns, (_district(state, district) for district in state.districts)),
        tag(
            "p", tag("b", say("editor.scored-now")), " ", say("rialto.editor.totals", points=points)
        ),
    ]


def _stage(edited: EditedPosition) -> Content:
    trial, stage = try_stage(edited), edited.start.table.state.stage
    if trial is None:
        return None
    bids = [f"{display_name(name)} {strength}" for name, strength in trial.strengths.items()]
    heading = say("rialto.editor.trial", kind=stage, bids=bids)
    return [
        tag("p", tag("b", heading), " ", trial.result.text),
        [
            tag("p", say("rialto.editor.refused", who=who), class_="bg-error")
            for who in trial.refusals
        ],
    ]


def _district(state: State, district: str) -> list[Content]:
    paid = [
        f"{display_name(state.players[seat])} {'–' if seat == state.neutral else points}"
        for seat, points in ranking(state, district)
    ]
    return [say(f"rialto.name.{district}"), state.worth(district), " · ".join(paid) or "–"]
