"""The course: lessons, puzzles, drills and the guided hand."""
