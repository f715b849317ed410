"""Score sheets in, results out."""
