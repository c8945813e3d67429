"""Names, house rules and options."""
