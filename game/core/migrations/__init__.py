"""Reads the shared formats of older releases. Each game's own older formats are in its migrations.py."""
