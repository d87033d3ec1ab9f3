"""Duels with the bot."""
