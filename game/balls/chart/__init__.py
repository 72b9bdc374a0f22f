"""The screen that charts a battle after it has ended."""
