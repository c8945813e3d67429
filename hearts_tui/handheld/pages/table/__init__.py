"""The card table that every kind of game is shown on."""
