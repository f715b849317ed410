"""Many games between bots: simulations and tournaments."""
