"""Play a friend: at one screen, or by sending a link after each move."""
