"""What the interface needs of the computer: its files and its clipboard."""
