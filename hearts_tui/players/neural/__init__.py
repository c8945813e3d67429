"""The trained players. Everything that needs NumPy is in this package."""
