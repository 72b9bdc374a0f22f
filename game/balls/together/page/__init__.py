"""The form of a match of two players, and its battles."""
