"""What a change of rules does to a game: variants played on the same deals, side by side."""
