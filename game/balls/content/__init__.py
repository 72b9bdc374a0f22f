"""Levels, missions and the General's versions. Once released, nothing changes under its number or id."""
