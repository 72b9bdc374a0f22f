"""The world as drawing and wording. Knows no browser."""
