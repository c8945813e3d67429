"""The web server: one small page, and a socket that carries cells and taps."""
