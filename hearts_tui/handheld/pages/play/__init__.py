"""A game: its start, its scores, its end, and the games before it."""
