"""What is kept between runs: settings, games, analyses, and the statistics drawn from them."""
