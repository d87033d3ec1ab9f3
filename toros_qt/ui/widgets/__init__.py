"""Controls, tables and charts that know nothing of the game."""
