"""What everyone at the table knows: cards, seats, house rules, legality and scoring."""
