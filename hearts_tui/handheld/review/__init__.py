"""The picture of a finished hand, in which every card lies open."""
