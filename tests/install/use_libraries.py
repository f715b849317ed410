"""Reach each library that the commands do not. `try_install.py` runs this where it installs."""

import openpyxl

import boardgames
from boardgames import rights, widgets
from boardgames.analysis.statistics.findings import averages
from boardgames.draw.findings import draw_finding

game = boardgames.play_out(rights.new_game(["Ann", "Bo", "Cy"], 7))
game.save("played.toml")
assert boardgames.load("played.toml") == game
assert "<svg" in widgets.stepper(game).page["html"]
assert boardgames.rules.search("jokers alone")[0].id == "rialto.joker-pair"

book = openpyxl.Workbook()
for line in boardgames.sample_sheet("rights").read_text(encoding="utf-8").splitlines():
    book.active.append(line.split(","))
book.save("table.xlsx")
assert rights.score_sheet("table.xlsx").scores == {"Ann": 18, "Bo": 0, "Cy": 15}

bots = [lambda view, moves, rng: moves[0], "random", "heuristic"]
games = boardgames.simulate("rights", bots, games=30, seed=1, workers=2)
assert games.equals(boardgames.simulate("rights", bots, games=30, seed=1, workers=1))
assert "<svg" in draw_finding(averages(games, of="win", by="seat"), "Seats", "Games won").svg
