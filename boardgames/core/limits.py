"""Bounds on input, far above real use. Input past them is refused before any work is done."""

FILE_BYTES = 1_000_000
MOVES = 20_000
LEGAL_MOVES = 100_000
NAME_LENGTH = 40
NUMBER = 1_000_000_000
