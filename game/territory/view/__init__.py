"""What the player sees and hears, as values. Knows no browser."""
