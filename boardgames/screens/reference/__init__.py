"""For a game at a real table: the scorer and the rule look-up."""
