"""Toros y vacas: Bulls and Cows for the desktop."""

__version__ = "2.0.0"
