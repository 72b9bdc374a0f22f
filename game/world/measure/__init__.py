"""Stand-in players and the measurements that the docs quote. Never shipped to the page."""
