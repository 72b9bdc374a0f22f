"""Two people at one screen, against each other or allied against a rival."""
