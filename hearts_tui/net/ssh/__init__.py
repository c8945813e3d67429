"""The way in over SSH."""
