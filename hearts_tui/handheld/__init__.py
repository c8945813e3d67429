"""The handheld, which turns keys and taps into a grid of cells for any terminal or browser."""
