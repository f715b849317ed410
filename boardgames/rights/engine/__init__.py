"""The rules of Rights, as pure functions over an immutable state."""
