"""Everything that is kept between runs: settings, games, analyses and statistics."""
