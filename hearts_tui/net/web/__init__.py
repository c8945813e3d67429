"""The way in for a browser: one small page, and a socket that carries cells and taps."""
