"""The computer opponent, and the evaluation and search that it shares with the coach."""
