"""Mines the puzzles from self-play. It needs no torch."""
