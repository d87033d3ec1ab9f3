"""The review of a round, and going over its moves."""
