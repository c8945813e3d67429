"""All the pictures: in blocks and letters for a terminal, and in fine dots for a browser."""
