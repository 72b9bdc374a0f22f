"""State into drawing and wording, and input into actions. Knows no browser."""
