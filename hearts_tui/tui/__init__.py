"""The full-screen game. Pages draw on a canvas of cells, and one Textual widget shows it."""
