"""The ways in to a club or a hosted table, with the same limits and invitations for each."""
