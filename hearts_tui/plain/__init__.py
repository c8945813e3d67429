"""The same game as lines of text, for screen readers and terminals that cannot move a cursor."""
