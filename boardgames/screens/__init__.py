"""What the widgets show and do, in plain Python: HTML out, acts in."""
