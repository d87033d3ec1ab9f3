"""The whole game without a window. It takes intentions, saves, and then announces the change."""
