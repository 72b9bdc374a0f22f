"""Runs a hand-in's code again, for a mark or for a look at its battle."""
