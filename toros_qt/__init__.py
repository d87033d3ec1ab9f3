"""Toros y vacas: Bulls and Cows for the desktop."""

__version__ = "1.0.0"
