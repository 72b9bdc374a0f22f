"""World at War & Peace in the page."""

from game.world.page.game import Page

__all__ = ["Page"]
