"""The game's words, in the player's language."""
