"""Deals, hands and games, with every card known. The values are immutable, and there is no I/O."""
