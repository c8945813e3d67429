"""Matches between two players on duplicate deals."""
