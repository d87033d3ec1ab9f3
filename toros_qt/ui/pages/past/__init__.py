"""Past rounds: a calendar of the last days, and a list of every round."""
