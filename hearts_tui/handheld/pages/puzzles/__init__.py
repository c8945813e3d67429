"""One position to answer, and then how the wrong answer goes wrong."""
