"""What fills the window under its header."""
