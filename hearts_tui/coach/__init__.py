"""Hints, grades and par. The coach judges only from what the player could know."""
