"""A Summit's words and drawing."""
