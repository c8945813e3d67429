"""The computer players. Each decides from one seat's view; this package cannot reach a deal."""
