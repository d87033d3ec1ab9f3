"""What fills the window under its header, one module a page."""
