"""World at War & Peace in the page."""
