"""Making a question of a scenario, or of any step."""
