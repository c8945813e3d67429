"""The faces of the cast, and how a page introduces them."""
