"""Finding moments of real games to ask about, or to show a rule at work."""
