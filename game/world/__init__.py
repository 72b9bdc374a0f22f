"""World at War & Peace: sixteen nations, their borders, and the days going by."""
