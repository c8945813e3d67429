"""Shows the handheld in a terminal, near or far. Nothing else imports Textual."""
