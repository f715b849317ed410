"""What the releases promised. Nothing in this folder changes to make a test pass.

Each has a folder: `lessons/` holds the code cells of its notebooks, and it wrote the other files.
"""

import ast
import hashlib
import inspect
import json
import pickle
import shutil
from pathlib import Path
from pkgutil import resolve_name

import pytest

import boardgames
from boardgames import rights, widgets
from boardgames.analysis import experiments
from boardgames.cli import cli
from boardgames.core.language import speaking
from boardgames.core.paths import NOTEBOOKS

FIRST, SECOND = RELEASES = [Path(__file__).parent / name for name in ("97d371a", "9bfa1d8")]
PLAYERS = ["Ann", "Bo", "Cy"]

NAMES = {
    "": "BotError Game IllegalMove InputError load loads play_out rules sample_sheet scenario"
    " set_language simulate rights.new_game rights.score_sheet rialto.new_game rialto.score_sheet"
    " bot tournament",
    ".Game": "to_move legal_moves play moves move_count notes at events steps view to_dict position"
    " is_over scores winners name players seed rules save last_steps frame picture table",
    ".widgets": "auction compare editor guided lookup picker quiz rulings scorer stepper table",
    ".analysis": "coach.advise coach.what_if review.review search.search summaries.difference"
    " summaries.summarize summaries.estimate experiments.load experiments.run experiments.main"
    " findings.averages findings.effects intervals.mean ladder.ladder_games"
    " rights.ownership_odds rights.solve_endgame rialto.solve_auction rialto.outbid_odds"
    " rights.trials.freedoms rialto.trials.bonus",
    ".rights": "analysis.ownership_odds analysis.solve_endgame analysis.trials.freedoms"
    " draw.closeups.draw_cards draw.closeups.draw_patterns draw.odds.draw_odds draw.tree.draw_tree",
    ".rialto": "analysis.outbid_odds analysis.solve_auction analysis.trials.bonus"
    " draw.auction.draw_auction draw.odds.draw_outbid_odds",
    ".rialto.draw.closeups": "draw_cards draw_kinds draw_buildings draw_building_list draw_map",
    ".analysis.trials": "deal altered meddled limited careless finish outcome seats compare",
    ".draw": "findings.draw_finding rights.odds.draw_odds rights.tree.draw_tree"
    " rights.closeups.draw_cards rialto.auction.draw_auction rialto.odds.draw_outbid_odds"
    " rialto.closeups.draw_buildings rialto.closeups.draw_cards rialto.closeups.draw_map"
    " charts.chart_picture folds.fold",
    ".core": "errors.IllegalMove game.replay setup.Setup ruleset.find_ruleset",
    ".lessons": "outputs.pre_save_hook export.export_lessons",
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
    "widgets.guided": "game bots",
    "widgets.rulings": "game",
    "widgets.auction": "start",
    "play_out": "game bot seed",
    "sample_sheet": "game language",
    "tournament": "game bots games seed seconds_per_move seats rules progress",
    "analysis.coach.advise": "view top playouts include seed stop",
    "analysis.coach.what_if": "game moves playouts seed stop",
    "analysis.review.review": "game player playouts",
    "analysis.search.search": "view legal_moves rng budget",
    "draw.findings.draw_finding": "finding title axis cases mark",
    "draw.charts.chart_picture": "chart alt_text",
    "lessons.export.export_lessons": "directory source language progress",
    "rialto.draw.closeups.draw_map": "table before",
}
FLAGS = {"lab": "", "present": "", "export": "--game --from", "replay": "", "rebuild": ""}
FLAGS |= {"score": "--json --rule --csv", "worksheets": "--roster --seed"}


def test_every_released_name_is_there():
    for module, names in NAMES.items():
        for name in names.split():
            assert resolve_name(f"boardgames{module}.{name}") is not None
    for name, arguments in ARGUMENTS.items():
        parameters = inspect.signature(resolve_name(f"boardgames.{name}")).parameters
        assert set(arguments.split()) <= set(parameters)
    for command, flags in FLAGS.items():
        options = {flag for option in cli.commands[command].params for flag in option.opts}
        assert {"--lang", *flags.split()} <= options


def test_the_stepper_takes_every_released_option():
    switches = dict.fromkeys(["public_notes", "hold_back", "whole_table", "ask", "charts"], False)
    game = rights.new_game(PLAYERS, 7).play("offer 10", "pay")
    options = {"first": 0, "last": "move 2", "start": "move 1", "key_steps": ["move 1"]}
    assert widgets.stepper(game, viewer="Cy", **options, **switches).game == game.at(1)


def is_only_shown(cell):
    """A cell that is one call, such as `stepper(...)`, leaves nothing for a later cell."""
    return [type(statement) for statement in ast.parse(cell).body] == [ast.Expr]


LESSONS = sorted({path.stem for release in RELEASES for path in release.glob("lessons/*")})
SIMULATING = ("06", "08", "09")


@pytest.mark.parametrize(
    "lesson",
    [pytest.param(n, marks=pytest.mark.slow if n.startswith(SIMULATING) else ()) for n in LESSONS],
)
def test_a_released_lesson_runs_and_its_asserts_hold(lesson, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(NOTEBOOKS / "11_make_your_own.ipynb", tmp_path)  # That lesson exports itself.
    shown = set()
    for path in filter(Path.exists, (each / "lessons" / f"{lesson}.txt" for each in RELEASES)):
        names = {"__name__": "__main__"}
        cells = path.read_text(encoding="utf-8").rstrip().split("\n# %%\n")
        with speaking("en"):
            for cell in cells:
                if cell not in shown:
                    exec(cell, names)
        shown.update(filter(is_only_shown, cells))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_released_files_and_pickles_open(release):
    game = rights.new_game(PLAYERS, 7).play("offer 10 # a note", "pay")
    neutral = boardgames.scenario("neutral-rival")
    assert [boardgames.load(FIRST / f"{each.name}.toml") for each in (game, neutral)] == [
        game,
        neutral,
    ]
    *played, refusal, result = pickle.loads((release / "objects.pickle").read_bytes())
    assert played == [game, game.view("Cy"), neutral, neutral.view(neutral.players[0])]
    assert played[0].notes == {1: "a note"}
    assert refusal.rule == "rights.pay" and "Cy" in str(refusal)
    assert result.scores == {"Ann": 18, "Bo": 0, "Cy": 15} and result.to_csv()


def test_an_experiment_may_name_its_trial_as_before(monkeypatch):
    entry = experiments.index()["rights-freedoms"] | {"trial": "rights.trials.freedoms", "deals": 1}
    monkeypatch.setattr(experiments, "index", lambda: {"mine": entry})
    assert set(experiments.run("mine").deal) == {entry["seed"]}


def test_a_format_2_file_opens_with_its_question():
    page = widgets.stepper(boardgames.load(SECOND / "question.toml")).page["html"]
    assert "Which costs you less" in page and page.count("data-choice") == 2


def test_a_saved_table_opens_in_its_seats():
    panel, content = widgets.table("rights"), (SECOND / "seated.toml").read_bytes()
    panel.session.receive({"act": "file upload", "file": "a.toml", "size": len(content)}, content)
    assert panel.game.moves == ("offer 5",) and panel.screen.live.bots == {"Cy": "random"}


def resumed(panel, name):
    record = json.loads((SECOND / "work.json").read_text(encoding="utf-8"))[name]
    panel.session.receive({"earlier": record})
    panel.act("kept resume")
    assert panel.screen.error == ""
    return panel


def test_a_browsers_record_of_work_is_taken_up():
    game = rights.new_game(PLAYERS, 1, position={"players": {"Ann": {"hand": [5, 7, 9]}}})
    table = resumed(widgets.table("rights"), "table")
    assert table.game == game.play("offer 5") and table.screen.live.bots == {"Cy": "random"}
    table.act("redo")
    assert table.game == game.play("offer 5", "pay")
    assert resumed(widgets.stepper(game), "branch").game == game.play("offer 9")
    links = resumed(widgets.editor(game), "editor").game.position()["links"]
    assert {"castello": 5, "san-marco": 5} in links
    assert "Zoë" in resumed(widgets.scorer("rights"), "scorer").page["html"]


@pytest.mark.parametrize("name", ["rights", "rialto"])
def test_all_four_bots_play_as_they_did(name):
    """Each case is a game, its number of players, their bots and a seed."""
    digests = json.loads((SECOND / "moves.json").read_text(encoding="utf-8"))
    for case in (case for case in digests if case.startswith(name)):
        _, players, bots, seed = case.split()
        start = getattr(boardgames, name).new_game(list("ABCDE"[: int(players)]), int(seed))
        end = boardgames.play_out(start, bots.split(",") if "," in bots else bots, int(seed))
        assert hashlib.sha256("\n".join(end.moves).encode()).hexdigest()[:12] == digests[case], case
