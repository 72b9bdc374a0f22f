"""Conquest's screen and its battles' flow. This file is empty, so that a battle loads only the flow."""
