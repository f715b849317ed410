"""What the first release promised. Nothing in this folder changes to make a test pass.

`lessons/` holds the code cells of its notebooks, and the other files were written by it.
"""

import inspect
import pickle
from pathlib import Path
from pkgutil import resolve_name

import pytest

import boardgames
from boardgames import rights
from boardgames.analysis import experiments
from boardgames.cli import cli

HERE = Path(__file__).parent

NAMES = {
    "": "BotError Game IllegalMove InputError load loads play_out rules sample_sheet scenario"
    " set_language simulate rights.new_game rights.score_sheet rialto.new_game rialto.score_sheet",
    ".Game": "to_move legal_moves play moves move_count notes at events steps view to_dict position"
    " is_over scores winners name players seed rules save",
    ".widgets": "auction compare editor guided lookup picker quiz rulings scorer stepper table",
    ".analysis": "coach.advise coach.what_if review.review search.search summaries.difference"
    " summaries.summarize summaries.estimate experiments.load experiments.run experiments.main"
    " findings.averages findings.effects intervals.mean ladder.ladder_games"
    " rights.ownership_odds rights.solve_endgame rialto.solve_auction rialto.outbid_odds"
    " rights.trials.freedoms rialto.trials.bonus",
    ".analysis.trials": "deal altered meddled limited careless finish outcome seats",
    ".draw": "findings.draw_finding rights.odds.draw_odds rights.tree.draw_tree"
    " rights.closeups.draw_cards rialto.auction.draw_auction rialto.odds.draw_outbid_odds"
    " rialto.closeups.draw_buildings rialto.closeups.draw_cards rialto.closeups.draw_map",
    ".core": "errors.IllegalMove game.replay setup.Setup ruleset.find_ruleset",
    ".lessons": "outputs.pre_save_hook",
}
ARGUMENTS = {
    "simulate": "bots games seed rotate rules start measure workers executor players progress",
    "widgets.table": "game bots open_hands",
    "widgets.compare": "a b names",
    "widgets.editor": "game at",
    "widgets.picker": "game start",
    "widgets.quiz": "game topic seed",
    "widgets.scorer": "game sheet",
    "widgets.lookup": "words game",
}
FLAGS = {"lab": "", "present": "", "export": "--game", "replay": "", "rebuild": ""}


def test_every_released_name_is_there():
    for module, names in NAMES.items():
        for name in names.split():
            assert resolve_name(f"boardgames{module}.{name}") is not None
    for name, arguments in ARGUMENTS.items():
        parameters = inspect.signature(resolve_name(f"boardgames.{name}")).parameters
        assert set(arguments.split()) <= set(parameters)
    for command, flags in (FLAGS | {"score": "--json --rule --csv"}).items():
        options = {flag for option in cli.commands[command].params for flag in option.opts}
        assert {"--lang", *flags.split()} <= options


@pytest.mark.parametrize("path", sorted(HERE.glob("lessons/*.txt")), ids=lambda path: path.stem)
def test_a_released_lesson_runs_and_its_asserts_hold(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for cell in path.read_text(encoding="utf-8").split("\n# %%\n"):
        exec(cell, names)


def test_released_files_and_pickles_open():
    game = rights.new_game(["Ann", "Bo", "Cy"], 7).play("offer 10 # a note", "pay")
    neutral = boardgames.scenario("neutral-rival")
    assert [boardgames.load(HERE / f"{each.name}.toml") for each in (game, neutral)] == [
        game,
        neutral,
    ]
    *played, refusal, result = pickle.loads((HERE / "objects.pickle").read_bytes())
    assert played == [game, game.view("Cy"), neutral, neutral.view(neutral.players[0])]
    assert played[0].notes == {1: "a note"}
    assert refusal.rule == "rights.pay" and "Cy" in str(refusal)
    assert result.scores == {"Ann": 18, "Bo": 0, "Cy": 15} and result.to_csv()


def test_an_experiment_may_name_its_trial_as_before(monkeypatch):
    entry = experiments.index()["rights-freedoms"] | {"trial": "rights.trials.freedoms", "deals": 1}
    monkeypatch.setattr(experiments, "index", lambda: {"mine": entry})
    assert set(experiments.run("mine").deal) == {entry["seed"]}
