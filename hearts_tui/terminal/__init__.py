"""The handheld in a local or remote terminal. No other package imports Textual."""
