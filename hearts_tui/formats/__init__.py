"""What other programs and people write: records, the bot protocol, spoken cards and names."""
