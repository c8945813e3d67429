"""The picture of the card table: where its parts go, how they are drawn and how they move."""
