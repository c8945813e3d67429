"""The pages that pose a puzzle, and that show how the wrong answer goes wrong."""
