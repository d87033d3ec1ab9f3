"""Widgets that show the values they are given and emit what the player intends."""
