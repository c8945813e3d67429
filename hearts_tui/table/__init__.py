"""The table that runs every game, its seats, and the events that each seat is told."""
