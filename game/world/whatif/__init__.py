"""What if compares two choices, with the game's own dice and with others. This is its engine."""
