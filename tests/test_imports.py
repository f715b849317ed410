"""What stays unloaded. import-linter holds the layers themselves."""

import subprocess
import sys

HEAVY = {"altair", "anywidget", "ipywidgets", "numpy", "pandas", "traitlets"}
PLAY = """
import boardgames
for game in (boardgames.rights, boardgames.rialto):
    boardgames.play_out(game.new_game(["Ann", "Bo", "Cy"])).events[-1].text
"""
SCREENS = """
import importlib, pkgutil
for name in ("boardgames.screens", "boardgames.rights.screens", "boardgames.rialto.screens"):
    for module in pkgutil.iter_modules(importlib.import_module(name).__path__):
        importlib.import_module(f"{name}.{module.name}")
"""


def loaded_by(code):
    script = f"{code}\nimport sys; print(*sys.modules)"
    names = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    return {part for name in names for part in name.split(".")}


def test_playing_loads_no_drawing_code():
    assert loaded_by(PLAY) & {*HEAVY, "draw", "screens", "widgets", "markupsafe"} == set()


def test_screens_load_no_widgets_and_no_charts():
    assert loaded_by(SCREENS) & HEAVY == set()
