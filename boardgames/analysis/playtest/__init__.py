"""What a change of rules does to a game: variants played on the same deals, side by side."""

from boardgames.analysis.playtest.playing import load_playtest, playtest

__all__ = ["load_playtest", "playtest"]
