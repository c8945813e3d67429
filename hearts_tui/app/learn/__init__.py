"""The course: lessons, puzzles, drills, the guided hand and counting practice."""
