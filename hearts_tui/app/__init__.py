"""What one person can do, for every front end: play a seat, review, learn and choose options."""
