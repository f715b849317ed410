"""`python -m training GAME` trains a game's expert afresh, and writes `data/GAME/expert.toml`."""

import click
import tomli_w

from boardgames.core.files import write_bytes
from boardgames.core.paths import DATA
from training.evolution import train
from training.plans import PLANS


@click.command()
@click.argument("game", type=click.Choice(tuple(PLANS)))
@click.option("--seed", default=1, show_default=True, help="The bundled weights are the default's.")
def main(game: str, seed: int) -> None:
    """Train GAME's expert from the first guesses in expert-start.toml."""
    header = f"# Written by `python -m training {game} --seed {seed}`. See expert-start.toml.\n"
    text = header + tomli_w.dumps(train(PLANS[game], seed))
    write_bytes(DATA / game / "expert.toml", text.encode("utf-8"))


main()
