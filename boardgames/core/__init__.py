"""What every game shares: the game record, events, errors, the rulebook, language and files."""
