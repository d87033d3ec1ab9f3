"""Choosing the rules of practice, a duel or a challenge."""
