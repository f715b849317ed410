"""The rules of Rialto, as pure functions over an immutable state."""
