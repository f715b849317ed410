"""A playtest's games: each variant twice a deal, among equals and then among careless rivals."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any

import pandas as pd

from boardgames.analysis import experiments
from boardgames.analysis.bots import Bot, read_seed
from boardgames.analysis.experiments.trials import Rows, careless
from boardgames.analysis.playtest.measures import SKILL, SLIPS, measures_of
from boardgames.analysis.playtest.result import Playtest
from boardgames.analysis.simulation.plan import Plan, Row, dealt, name_bots, read_start
from boardgames.analysis.simulation.simulate import as_frame, play_all
from boardgames.analysis.user_code.watch import Watch
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, quote, read_names
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.ruleset import find_ruleset, game_names
from boardgames.core.variant import Variant

_USUAL_SEATS = 3
_Bots = Bot | str | Sequence[Bot | str] | Mapping[str, Bot | str]
_Variants = Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True)
class _Rota:
    """Plans that take turns, so that a run cut short has played each about as often."""

    plans: tuple[Plan, ...]
    variants: dict[str, Variant]

    @property
    def seats(self) -> int:
        return self.plans[0].seats

    @property
    def functions(self) -> list[Callable[..., Any]]:
        return [function for plan in self.plans for function in plan.functions]

    def play(self, numbers: range, watch: Watch | None = None) -> list[Row]:
        turns = (divmod(number, len(self.plans)) for number in numbers)
        return [row for n, turn in turns for row in self.plans[turn].play(range(n, n + 1), watch)]

    def measured(self, rows: pd.DataFrame) -> pd.DataFrame:
        """A row for each game: its `variant`, its `deal`, and what was measured in it."""
        game, careful = next(iter(self.variants.values())).ruleset.name, self.plans[0].bots[0][0]
        games = [
            {"variant": row["variant"], "deal": row["deal"]} | (row["found"] or {SKILL: row["win"]})
            for row in rows.to_dict("records")
            if row["found"] or (row["for_skill"] and row["bot"] == careful)
        ]
        return pd.DataFrame(games, columns=["deal", "variant", *measures_of(game), SKILL])

    def result(self, games: pd.DataFrame, interrupted: bool = False) -> Playtest:
        bots = tuple(dict.fromkeys(name for name, _ in self.plans[0].bots))
        return Playtest(games, self.variants, bots, interrupted)


def playtest(
    game: str,
    variants: _Variants,
    games: int = 400,
    seed: int = 1,
    players: int | Sequence[str] | None = None,
    bots: _Bots = "expert",
    executor: Executor | None = None,
    *,
    workers: int | None = None,
    progress: bool = True,
) -> Playtest:
    """Play each variant on the same deals, and set each beside the first.

    `variants` gives house rules by a name, as in `{"printed": {}, "dear fees": {"fee": 4}}`. Each
    plays `games` games, and as many again to measure skill. `bots` is one bot for every seat, or
    one for each. `players` is their number, or their names. The rest is as for `simulate`.
    """
    rota = _rota(game, variants, seed, players, bots)
    games = Field(games, "games").integer(1) * len(rota.plans)
    rows = play_all(rota, games, executor, workers, progress)
    return rota.result(rota.measured(rows), rows.attrs["interrupted"])


def trial(number: int, game: str, variants: _Variants, players: int, bot: str, run: int) -> Rows:
    """For a stored experiment: each variant's games of that number in `playtest(seed=run)`."""
    rota = _rota(game, variants, run, players, bot)
    turn = len(rota.plans)
    rows = as_frame(rota.play(range(number * turn, (number + 1) * turn)))
    for _, row in rota.measured(rows).iterrows():
        yield {"bot": bot} | {str(column): value for column, value in row.items()}


def load_playtest(name: str) -> Playtest:
    """One that is stored as an experiment."""
    stored = experiments.index()
    names = [key for key, entry in stored.items() if entry["trial"] == "playtest.playing.trial"]
    name = Field(name, "name").choice(names)
    rota = _rota(*(stored[name][key] for key in ("game", "variants", "run", "players", "bot")))
    return rota.result(experiments.load(name).drop(columns="bot"))


def _rota(
    game: str, variants: _Variants, seed: int, players: int | Sequence[str] | None, bots: _Bots
) -> _Rota:
    game, seed = Field(game, "game").choice(game_names()), read_seed(seed)
    counts = find_ruleset(game).player_counts
    names = players if isinstance(players, list | tuple) else None
    count = Field(players if names is None else len(names), "players")
    is_one_bot = isinstance(bots, str) or callable(bots)
    named = name_bots([bots] if is_one_bot else bots)  # type: ignore[arg-type, list-item]
    if is_one_bot:
        named *= count.default(_USUAL_SEATS).integer(counts[0], counts[-1])
    elif count.given and count.integer() != len(named):
        raise InputError("bots.one-each", bots=len(named), players=count.value).at("bots")
    read_start(game, len(named), names, None, None)  # So that no variant is blamed for these.
    name, bot = named[0]
    slipping = (say("playtest.careless", bot=name), careless(bot, SLIPS))
    unequal = (named[0], *[slipping] * (len(named) - 1))
    is_mixed, plans, played = any(other != bot for _, other in named), [], {}
    for variant, rules in _read_variants(variants).items():
        try:
            start = read_start(game, len(named), names, None, rules)
        except InputError as error:
            raise error.at(f"variants.{variant}{error.place.removeprefix('rules')}") from None
        played[variant] = dealt(start, seed, 0).variant
        plans += [
            Plan(start, named, seed, is_mixed, partial(_measure, variant, False)),
            Plan(start, unequal, seed, True, partial(_measure, variant, True)),
        ]
    return _Rota(tuple(plans), played)


def _read_variants(variants: object) -> dict[str, Mapping[str, Any]]:
    if not (
        isinstance(variants, Mapping)
        and variants
        and all(isinstance(rules, Mapping) for rules in variants.values())
    ):
        raise InputError("playtest.not-variants", value=quote(variants)).at("variants")
    names = read_names(Field(str(name), "variants") for name in variants)
    return dict(zip(names, variants.values(), strict=True))


def _measure(variant: str, for_skill: bool, end: Game, player: str) -> dict[str, Any]:
    """A game among equals is measured once, in its first seat's row."""
    measures = {} if for_skill or player != end.players[0] else measures_of(end.name)
    found = {name: read(end) for name, read in measures.items()}
    return {"variant": variant, "for_skill": for_skill, "found": found}
