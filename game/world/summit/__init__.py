"""A Summit: two to eight teams each lead a nation on one screen."""
