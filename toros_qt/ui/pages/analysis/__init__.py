"""The analysis board, for a game played elsewhere."""
