"""One run of the program, for either front end: settings, saved games, notices and review."""
