"""Training the expert bots. Playing needs none of this: see `docs/speed.md`."""
