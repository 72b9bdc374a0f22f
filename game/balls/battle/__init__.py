"""A battle that any screen can embed. docs/maintainers/battle-view.md shows how."""
