"""The picture of a finished game: who won, the story and the charts."""
