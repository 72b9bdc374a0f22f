"""Conquest's screen, and its battles on the game's own. It is empty, so that a battle loads only its flow."""
