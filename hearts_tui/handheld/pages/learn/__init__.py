"""The guided hand, lessons, puzzles and drills."""
