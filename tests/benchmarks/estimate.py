"""How far the Rialto coach's chances lie from those of whole games between experts.

`python -m tests.benchmarks.estimate [POSITIONS]` takes a few seconds for each position.
"""

import sys
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, variance
from unittest.mock import patch

from boardgames import play_out, rialto
from boardgames.analysis.coach.advice import advise
from boardgames.analysis.coach.playouts import QuickRandom, play_each
from boardgames.analysis.game_bots import bots_of
from boardgames.analysis.search import complete, dealer

GAMES = 200
NO_ESTIMATE = replace(bots_of("rialto"), coach_estimate=lambda state: None)


def positions(count):
    """One real choice from each of some three-player games, before their last round."""
    for seed in range(count):
        game = play_out(rialto.new_game(["Ann", "Bo", "Cy"], 7_000_000 + seed), "expert")
        moments = [game.at(number) for number in range(game.move_count)]
        choices = [m for m in moments if len(m.legal_moves) > 1 and m.table.state.round < 6]
        moment = Random(seed).choice(choices)
        yield moment.view(moment.to_move)


def beyond_noise(pairs):
    """The root mean square of some gaps, less what sampling whole games adds to it."""
    return sqrt(max(fmean(gap**2 - noise for gap, noise in pairs), 0))


def main(count):
    levels, leads, verdicts, rng = [], [], [], QuickRandom(1)
    for view in positions(count):
        options = advise(view, top=2).options
        endings, deal = {option.move: [] for option in options}, dealer(view)
        with patch("boardgames.analysis.coach.playouts.bots_of", lambda game: NO_ESTIMATE):
            for _ in range(GAMES):
                complete(play_each(view.ruleset, deal(rng), endings.items(), rng))
        wins = [[end.wins[view.player] for end in ends] for ends in endings.values()]
        for option, won in zip(options, wins, strict=True):
            levels.append((option.win.value - fmean(won), variance(won) / GAMES))
        if len(options) == 2:
            gaps = [best - other for best, other in zip(*wins, strict=True)]
            said = options[0].win.value - options[1].win.value
            leads.append((said - fmean(gaps), variance(gaps) / GAMES))
            if not options[1].is_close:
                verdicts.append((said, fmean(gaps)))
    print(f"{count} positions, {GAMES} whole games a move")
    print(f"Error in a chance: {beyond_noise(levels):.1%}; in a lead: {beyond_noise(leads):.1%}")
    if not verdicts:
        return
    said, found = map(fmean, zip(*verdicts, strict=True))
    ahead = sum(lead > 0 for _, lead in verdicts)
    print(
        f"{len(verdicts)} moves called best, by {said:.1%}; whole games: {found:.1%}, {ahead} ahead"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
