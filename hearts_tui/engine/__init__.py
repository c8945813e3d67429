"""The referee, who sees every card. Immutable values and pure functions, with no I/O."""
