"""Who plays Rialto: the heuristic, the expert, their prices, and the coach's reasons."""
