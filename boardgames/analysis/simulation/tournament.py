"""A class's bots against each other, at balanced tables on shared deals."""

import os
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from math import ceil
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import pandas as pd

from boardgames.analysis.bots import Bot, derive_seed, heuristic, play_seats, read_seed
from boardgames.analysis.simulation.plan import dealt, name_bots, read_start
from boardgames.analysis.simulation.progress import progress_bar
from boardgames.analysis.statistics.intervals import share
from boardgames.analysis.user_code.entrant import Entrant, ForfeitError
from boardgames.analysis.user_code.submissions import read_submissions
from boardgames.core.errors import InputError
from boardgames.core.fields import Field, quote
from boardgames.core.game import Game
from boardgames.core.language import say
from boardgames.core.moves import Move
from boardgames.core.ruleset import find_ruleset, game_names
from boardgames.core.table import View

_USUAL_SEATS = 3
_MOST_BOTS = 200
_MOST_SECONDS = 86_400


class _Result(NamedTuple):
    deal: int
    win: float
    reason: str


def tournament(
    game: str,
    bots: str | os.PathLike[str] | Mapping[str, Bot | str],
    games: int = 300,
    seed: int = 1,
    seconds_per_move: float = 1,
    *,
    seats: int | None = None,
    rules: Mapping[str, Any] | None = None,
    progress: bool = True,
) -> pd.DataFrame:
    """Standings, best first, for a dict of bots or a folder of .py files that each define `bot`.

    This runs their code with no sandbox. Every bot plays every deal once from each seat, so
    `games` is rounded up to a multiple of the number of bots. A bot that is slow, raises, exits,
    plays an illegal move or will not import forfeits that game, and the run goes on.
    """
    name, (sources, left_out) = Field(game, "game").choice(game_names()), _read_bots(bots)
    if left_out:
        lines = "".join(f"\n  {file}: {reason}" for file, reason in left_out.items())
        warnings.warn(say("tournament.left-out") + lines, stacklevel=2)
    counts, seed = find_ruleset(name).player_counts, read_seed(seed)
    usual = max(counts[0], min(_USUAL_SEATS, len(sources)))
    seats = Field(seats, "seats").default(usual).integer(counts[0], counts[-1])
    if not seats <= len(sources) <= _MOST_BOTS:
        raise InputError("tournament.count", n=len(sources), low=seats, high=_MOST_BOTS).at("bots")
    deals = ceil(Field(games, "games").integer(1) / len(sources))
    seconds = Field(seconds_per_move, "seconds_per_move").number()
    if not 0 < seconds <= _MOST_SECONDS:
        raise InputError("tournament.seconds", limit=_MOST_SECONDS).at("seconds_per_move")
    start, games = read_start(name, seats, None, None, rules), deals * len(sources)
    entrants = {bot: Entrant(source, seconds) for bot, source in sources.items()}
    results: dict[str, list[_Result]] = {bot: [] for bot in entrants}
    schedule, finished = tables(list(entrants), seats, deals, Random(derive_seed(seed))), 0
    with progress_bar(games, Field(progress, "progress").flag()) as advance, ExitStack() as stack:
        try:
            for entrant in entrants.values():
                stack.callback(entrant.stop)
                entrant.start()
            for deal, table in schedule:
                seated = [_Seat(bot, entrants[bot]) for bot in table]
                wins = _play(dealt(start, seed, deal), seated, derive_seed("game", seed, finished))
                for seat, win in zip(seated, wins, strict=True):
                    results[seat.name].append(_Result(deal, win, seat.reason))
                finished += 1
                advance(1)
        except KeyboardInterrupt:
            warnings.warn(say("bots.interrupted", finished=finished, games=games), stacklevel=2)
    standings = _standings(results)
    standings.attrs.update(interrupted=finished < games, left_out=left_out)
    return standings


def tables(
    names: Sequence[str], seats: int, deals: int, rng: Random
) -> Iterator[tuple[int, list[str]]]:
    """Each game's deal and bots, by seat.

    The bots stand in a ring. For each deal, one pattern of places is turned right round it, so that
    each bot has each seat once. The gaps in the pattern are those that have been used least, so
    that each pair of bots meets about equally often.
    """
    ring, size, used = rng.sample(names, len(names)), len(names), Counter[int]()
    for deal in range(deals):
        places = [0]
        while len(places) < seats:
            free = [place for place in rng.sample(range(size), size) if place not in places]
            new = min(free, key=lambda place: _crowding(used, _gaps(place, places, size)))
            used += _gaps(new, places, size)
            places.append(new)
        for turn in range(size):
            yield deal, [ring[(turn + place) % size] for place in places]


def _gaps(place: int, others: Sequence[int], size: int) -> Counter[int]:
    return Counter(way * (place - other) % size for other in others for way in (1, -1))


def _crowding(used: Counter[int], gaps: Counter[int]) -> int:
    """How much these gaps would add to the sum of the squares of each gap's uses."""
    return sum(more * (2 * used[gap] + more) for gap, more in gaps.items())


class _Seat:
    """An entrant for one game. Once it forfeits, `heuristic` plays on for the others' sake."""

    def __init__(self, name: str, entrant: Entrant) -> None:
        self.name, self._entrant, self.reason = name, entrant, ""
        try:
            entrant.sit_down()
        except ForfeitError as forfeit:
            self.reason = str(forfeit)

    def choose(self, view: View, legal_moves: Sequence[Move], rng: Random) -> Move:
        if not self.reason:
            try:
                return self._entrant.choose(view, legal_moves, rng)
            except ForfeitError as forfeit:
                self.reason = str(forfeit)
        return heuristic(view, legal_moves, rng)


def _play(start: Game, seated: Sequence[_Seat], seed: int) -> list[float]:
    """Each seat's share of the win, which goes to the best of those who did not forfeit."""
    end = play_seats(start, [(seat.name, seat.choose) for seat in seated], seed)
    scores, winners = end.scores, end.winners
    merits = {
        player: (player in winners, scores[player])
        for player, seat in zip(end.players, seated, strict=True)
        if not seat.reason
    }
    best = [player for player, merit in merits.items() if merit == max(merits.values())]
    return [1 / len(best) if player in best else 0.0 for player in end.players]


def _standings(results: Mapping[str, Sequence[_Result]]) -> pd.DataFrame:
    rows = []
    for bot, own in results.items():
        win = share([result.win for result in own], [result.deal for result in own])
        reasons = [result.reason for result in own if result.reason]
        rows.append((bot, len(own), win.value, win.low, win.high, len(reasons), [*reasons, ""][0]))
    frame = pd.DataFrame(rows, columns=["bot", "games", "win", "low", "high", "forfeits", "reason"])
    return frame.sort_values(["win", "forfeits"], ascending=[False, True], ignore_index=True)


def _read_bots(bots: object) -> tuple[Mapping[str, Path | Bot], dict[str, str]]:
    """Those that play, and why each of a folder's other files does not."""
    if isinstance(bots, Mapping):
        return dict(name_bots(bots)), {}
    if not isinstance(bots, str | os.PathLike):
        raise InputError("tournament.not-bots", value=quote(bots)).at("bots")
    return read_submissions(bots)
