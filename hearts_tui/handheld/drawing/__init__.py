"""The canvas of cells, and the colours, text and pictures that are drawn on it."""
