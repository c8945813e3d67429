"""The list of things to learn, the guided hand and counting practice."""
