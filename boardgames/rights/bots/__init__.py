"""Who plays Rights: the heuristic, the expert, and the coach's reasons."""
