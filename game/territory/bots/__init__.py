"""The computer: how it judges a position, looks ahead and chooses."""
