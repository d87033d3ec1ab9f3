"""Where the player can go, and what every page is given."""
