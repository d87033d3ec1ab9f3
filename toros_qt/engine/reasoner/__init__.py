"""Proves what the replies make certain, by steps that a person can check."""
