"""What stays unloaded. import-linter holds the layers themselves."""

import json
import subprocess
import sys
from pathlib import Path

HEAVY = {"altair", "anywidget", "ipywidgets", "numpy", "pandas", "traitlets"}
PLAY = """
import boardgames
for game in (boardgames.rights, boardgames.rialto):
    boardgames.play_out(game.new_game(["Ann", "Bo", "Cy"])).events[-1].text
"""
RULES_ALONE = """
import json, sys
import boardgames
for game in (boardgames.rights, boardgames.rialto):
    game = game.new_game(["Ann", "Bo", "Cy"], 1)
    while not game.is_over:
        game = game.play(game.legal_moves[0])
    game.events[-1].text, game.view("Bo").to_dict(), game.scores
ours = [each for name, each in sys.modules.items() if name.split(".")[0] == "boardgames"]
print(json.dumps({each.__file__: each.__package__ for each in ours}))
"""
SCREENS = """
import importlib, pkgutil
for name in ("boardgames.screens", "boardgames.rights.screens", "boardgames.rialto.screens"):
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, f"{name}."):
        importlib.import_module(module.name)
"""


def loaded_by(code):
    script = f"{code}\nimport sys; print(*sys.modules)"
    names = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    return {part for name in names for part in name.split(".")}


def test_playing_loads_no_drawing_code():
    assert loaded_by(PLAY) & {*HEAVY, "draw", "screens", "widgets", "markupsafe"} == set()


def test_playing_loads_the_rules_alone_and_they_are_few_lines():
    packages = json.loads(subprocess.check_output([sys.executable, "-c", RULES_ALONE]))
    parts = ("", ".core", ".rights", ".rights.engine", ".rialto", ".rialto.engine")
    assert set(packages.values()) == {f"boardgames{part}" for part in parts}
    assert sum(Path(file).read_bytes().count(b"\n") for file in packages) <= 5500


def test_screens_load_no_widgets_and_no_charts():
    assert loaded_by(SCREENS) & HEAVY == set()
