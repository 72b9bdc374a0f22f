"""A round robin and a knockout between bots, for the page and the command line."""
