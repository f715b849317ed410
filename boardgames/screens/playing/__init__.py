"""Playing by clicks: the table, its seats and settings, and the guided game."""
