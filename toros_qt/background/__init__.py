"""The solver's process, so that the window neither waits for it nor loads NumPy."""
