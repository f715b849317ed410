"""`python -m training.coach_estimate` fits `data/rialto/coach-estimate.toml` to experts' games.

Run it after training the Rialto expert. It ends by checking the fit on games that it has not seen.
"""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

import click
import numpy as np
import tomli_w
from numpy.typing import NDArray
from tqdm import tqdm

from boardgames import rialto
from boardgames.core.events import ignore
from boardgames.core.files import write_bytes
from boardgames.core.paths import DATA
from boardgames.core.setup import NAMES
from boardgames.rialto.bots.coach_estimate import coach_estimate, features, starts_round
from boardgames.rialto.bots.game_bots import BOTS
from boardgames.rialto.engine.components import ROUNDS
from boardgames.rialto.engine.ruleset import RULESET
from boardgames.rialto.engine.state import State

_TABLES = ((2, False), (2, True), (3, False), (3, False), (4, False), (5, False))
_SLIPS = (0.0, 0.0, 0.1, 0.3)
_RIDGE = 1.0
_SCALES = np.arange(1, 12, 0.1)


class Sample(NamedTuple):
    """The start of a round, and by seat how the game ended."""

    state: State
    scores: list[int]
    winner: int


def samples(rng: Random, games: int) -> Iterator[Sample]:
    """Some players slip in the early rounds, as people do. Only what follows is learnt from."""
    for number in tqdm(range(games), disable=None):
        count, neutral = _TABLES[number % len(_TABLES)]
        state = rialto.new_game(NAMES[:count], rng.getrandbits(62), neutral=neutral).table.state
        slips, careful_from = rng.choices(_SLIPS, k=count), rng.choice([2, 2, 2, 3, 4, 5])
        starts = []
        while moves := RULESET.legal_moves(state):
            if starts_round(state) and state.round >= careful_from:
                starts.append(state)
            errs = state.round < careful_from and rng.random() < slips[state.mover]
            move = rng.choice(moves) if errs else BOTS.expert(state, moves, rng)
            state = RULESET.apply(state, move, ignore)
        scores, winner = list(RULESET.scores(state).values()), RULESET.winners(state)[0]
        yield from (Sample(start, scores, NAMES.index(winner)) for start in starts)


def fit(known: list[Sample]) -> dict[str, Any]:
    """Least squares for each score, and for its lead over the table's average.

    A lead says more than a win does, so chances are fitted as those leads at one scale.
    """
    tables = [[own for _, own in sorted(features(sample.state).items())] for sample in known]
    names = list(tables[0][0])
    x = np.array([list(own.values()) for table in tables for own in table], float)
    game = np.repeat(range(len(tables)), [len(table) for table in tables])
    scores = np.array([score for sample in known for score in sample.scores], float)
    won = np.array([seat == s.winner for s in known for seat in range(len(s.scores))])

    def apart(column: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(column - (np.bincount(game, column) / np.bincount(game))[game])

    def surprise(pulls: NDArray[Any]) -> float:
        return float(np.log(np.bincount(game, np.exp(pulls))).sum() - pulls[won].sum())

    x_apart = np.stack([apart(column) for column in x.T], axis=1)
    for_score, for_lead = _least_squares(x, scores), _least_squares(x_apart, apart(scores))
    scale = min(_SCALES, key=lambda scale: surprise(x_apart @ for_lead / scale))
    return {
        "doubt": round(float(np.var(scores - x @ for_score)), 1),
        "score": dict(zip(names, for_score.round(3).tolist(), strict=True)),
        "win": dict(zip(names, (for_lead / scale).round(4).tolist(), strict=True)),
    }


def _least_squares(x: NDArray[Any], y: NDArray[Any]) -> NDArray[Any]:
    return np.linalg.solve(x.T @ x + _RIDGE * np.eye(x.shape[1]), x.T @ y)


def check(fresh: list[Sample]) -> None:
    """For each fifth of the range of chances: what was foretold, and what happened."""
    pairs = np.array(
        [
            (chance, name == NAMES[sample.winner])
            for sample in fresh
            if (found := coach_estimate(sample.state))
            for name, chance in found.wins.items()
        ]
    )
    bands = np.minimum(pairs[:, 0] * 5 // 1, 4)
    for band in np.unique(bands):
        said, won = pairs[bands == band].mean(axis=0)
        click.echo(f"foretold {said:.1%}, won {won:.1%}, of {sum(bands == band):,} estimates")


@click.command()
@click.option("--seed", default=1, show_default=True, help="The bundled weights are the default's.")
@click.option("--games", default=6000, show_default=True, help="A fifth as many check the fit.")
def main(seed: int, games: int) -> None:
    """Fit the Rialto coach's estimate of how a game will end."""
    rng = Random(seed)
    known = list(samples(rng, games))
    rounds = {
        f"round-{number}": fit([sample for sample in known if sample.state.round == number])
        for number in range(2, ROUNDS + 1)
    }
    header = f"# Written by `python -m training.coach_estimate --seed {seed} --games {games}`.\n"
    write_bytes(
        DATA / "rialto" / "coach-estimate.toml", (header + tomli_w.dumps(rounds)).encode("utf-8")
    )
    check(list(samples(rng, games // 5)))


if __name__ == "__main__":
    main()
