"""The handheld: it takes keys and taps, and gives cells. It knows no terminal and no browser."""
