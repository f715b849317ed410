"""A whole game from outside the package, made as `docs/architecture.md` says."""

from pathlib import Path
from typing import NamedTuple

from boardgames import IllegalMove
from boardgames.analysis.game_bots import GameBots
from boardgames.core.moves import Move
from boardgames.core.ruleset import Moment, Ruleset
from boardgames.core.spec import GameSpec


class State(NamedTuple):
    players: tuple[str, ...]
    sticks: int = 7
    turn: int = 0


def start(players, seed, rules, position, log):
    state = State(players)
    log(state, "sticks.setup.laid", count=state.sticks)
    return state


def to_move(state):
    return state.players[state.turn % 2] if state.sticks else None


def legal_moves(state):
    return [Move(f"take {count}") for count in (1, 2) if count <= state.sticks]


def check(state, move):
    if move not in legal_moves(state):
        raise IllegalMove("sticks.take.refused")
    return move


def apply(state, move, log):
    count = int(move.args[0])
    after = State(state.players, state.sticks - count, state.turn + 1)
    log(after, "sticks.take.took", who=to_move(state), count=count)
    return after


def winners(state):
    return (state.players[(state.turn - 1) % 2],)


def art():
    from boardgames.draw.art import Art
    from boardgames.draw.svg import picture, rect

    def draw_table(table, before, spots):
        sticks = [rect(20 + 30 * n, 20, 8, 80) for n in range(table.state.sticks)]
        return picture(240, 120, f"{len(sticks)} left", sticks)

    return Art(draw_table)


RULESET = Ruleset(
    name="sticks",
    player_counts=range(2, 3),
    read_rules=lambda rules, players: {},
    start=start,
    to_move=to_move,
    legal_moves=legal_moves,
    check=check,
    apply=apply,
    scores=lambda state: {name: int(name in winners(state)) for name in state.players},
    winners=winners,
    report=lambda state: {"sticks": state.sticks, "players": {name: {} for name in state.players}},
    position=lambda state: None,
    moment=lambda state: Moment(turn=state.turn),
    headings=lambda state: (str(state.turn),),
    mask=lambda state, player: state,
    secrets={},
)
BOTS = GameBots(
    sampler=lambda state, player, events: lambda rng: state,
    heuristic=lambda state, moves, rng: rng.choice(moves),
    candidates=legal_moves,
)
SPEC = GameSpec(RULESET, lambda: BOTS, art, data=Path(__file__).parent / "data")
