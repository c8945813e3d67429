"""The forms for names, house rules and options."""
