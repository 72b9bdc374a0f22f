"""Bots that play Summits, and the measurements that the docs quote. The page does not load them."""
