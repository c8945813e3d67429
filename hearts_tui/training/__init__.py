"""Self-play training of the `hard` and `expert` players: `python -m hearts_tui.training`."""
